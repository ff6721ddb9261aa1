#include "density/bic.hpp"

#include <utility>

namespace density {

Work<BicChoice> choose_by_bic(Sample sample, FamilyPointer family, std::uint64_t seed, EmOptions options,
                              std::function<void(const BicChoice&)> report) {
  const Index most = sample.distinct_points(most_components_by_bic);
  BicChoice choice;
  auto& [bics, abandoned] = choice.scores;
  for (Index k = 1; k <= most; ++k) {
    const double to_beat = k == 1 || report ? infinity : bics[choice.k - 1];
    MixtureFit fit = co_await fit_mixture(sample, family, k, seed, options, {}, to_beat);
    if (fit.abandoned) abandoned.push_back(k);
    bics.conservativeResize(k);
    bics[k - 1] = fit.collapsed ? infinity : fit.end.bic;
    if (k == 1 || bics[k - 1] < bics[choice.k - 1]) {
      choice.k = k;
      choice.fit = std::move(fit);
    }
    choice.complete = k == most;
    if (report) report(choice);
  }
  co_return choice;
}

}  // namespace density
