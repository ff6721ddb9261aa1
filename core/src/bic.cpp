#include "density/bic.hpp"

#include <utility>

namespace density {

Work<BicChoice> choose_by_bic(Sample sample, FamilyPointer family, std::uint64_t seed, EmOptions options,
                              std::function<void(const BicChoice&)> report) {
  const Index most = sample.distinct_points(most_components_by_bic);
  BicChoice choice;
  for (Index k = 1; k <= most; ++k) {
    MixtureFit fit = co_await fit_mixture(sample, family, k, seed, options);
    choice.scores.conservativeResize(k);
    choice.scores[k - 1] = fit.collapsed ? infinity : fit.end.bic;
    if (k == 1 || choice.scores[k - 1] < choice.scores[choice.k - 1]) {
      choice.k = k;
      choice.fit = std::move(fit);
    }
    choice.complete = k == most;
    if (report) report(choice);
  }
  co_return choice;
}

}  // namespace density
