#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "density/em.hpp"

namespace density {

/// A start as the caller describes it. Missing weights are equal, and missing spreads are those of a
/// one-component fit.
struct GivenStart {
  Points means;
  std::optional<Vector> weights{};
  std::optional<std::vector<Matrix>> spreads{};
};

/// Checks a given start, and fills in what it leaves out.
Work<Mixture> complete_start(Sample sample, FamilyPointer family, GivenStart given);

/// A start, and the last frame of EM from it.
struct MixtureFit {
  Mixture start;
  EmFrame end;
  bool collapsed = false;  ///< See ends_in_collapse().
  bool abandoned = false;  ///< Whether the run was cut short, as too slow to reach the BIC to beat
};

using FrameReport = std::function<void(const EmFrame&)>;

/// EM from a start of its own. It makes a few starts by k-means, and if those will not do, many more from
/// random points. They are tried briefly on part of the sample, and the highest is run to its end; if that
/// collapses, the next. So the fit collapses only if they all do.
///
/// `report` is given every frame of each run on the whole sample, so that a caller need not make them again.
/// A run is abandoned if, at its pace, the iterations that it has left would not get it under `bic_to_beat`.
Work<MixtureFit> fit_mixture(Sample sample, FamilyPointer family, Index k, std::uint64_t seed,
                             EmOptions options = {}, FrameReport report = {}, double bic_to_beat = infinity);

/// Whether EM from this start collapses.
Work<bool> collapses(Sample sample, Mixture start, EmOptions options);

}  // namespace density
