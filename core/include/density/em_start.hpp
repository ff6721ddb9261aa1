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
Mixture complete_start(const Sample& sample, const FamilyPointer& family, const GivenStart& given);

/// A start, and the last frame of EM from it.
struct MixtureFit {
  Mixture start;
  EmFrame end;
  bool collapsed = false;  ///< See ends_in_collapse().
};

using FrameReport = std::function<void(const EmFrame&)>;

/// EM from a start of its own. It makes a few starts by k-means, and if those will not do, many more from
/// random points. They are tried briefly on part of the sample, and the highest is run to its end; if that
/// collapses, the next. So the fit collapses only if they all do.
///
/// `report` is given every frame of each run on the whole sample, so that a caller need not make them again.
Work<MixtureFit> fit_mixture(Sample sample, FamilyPointer family, Index k, std::uint64_t seed,
                             EmOptions options = {}, FrameReport report = {});

/// Whether EM from this start collapses.
Work<bool> collapses(Sample sample, Mixture start, EmOptions options);

}  // namespace density
