#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "density/em.hpp"

namespace density {

/// A start as the caller describes it. Missing weights are equal, and missing spreads are those of a
/// one-component fit.
struct GivenStart {
  Points means;
  std::optional<Vector> weights;
  std::optional<std::vector<Matrix>> spreads;
};

/// Checks a given start, and fills in what it leaves out.
Mixture complete_start(const Sample& sample, Family family, const GivenStart& given);

/// A start that is likely to end well. It makes a few, each by k-means on standardised data and a fit to
/// each cluster, tries them briefly on part of the sample, and takes the best that does not collapse.
Work<Mixture> best_em_start(Sample sample, Family family, Index k, std::uint64_t seed);

/// The last frame of EM from that start.
Work<EmFrame> fit_mixture(Sample sample, Family family, Index k, std::uint64_t seed, EmOptions options = {});

/// The index of the fit with the lowest BIC, among those that did not collapse.
Index lowest_bic(const std::vector<EmFrame>& fits);

inline constexpr Index most_components_by_bic = 9;

/// Of the fits with k = 1…9, the one that lowest_bic() picks.
Work<EmFrame> fit_mixture_by_bic(Sample sample, Family family, std::uint64_t seed, EmOptions options = {});

}  // namespace density
