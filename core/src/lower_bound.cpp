#include "density/lower_bound.hpp"

#include <cmath>
#include <optional>

namespace density {
namespace {

std::optional<Mixture> between(const Sample& sample, const Mixture& before, const Mixture& after, double t) {
  Mixture mixture = before;
  mixture.weights += t * (after.weights - before.weights);
  const Points means = before.means() + t * (after.means() - before.means());
  if (!allows_means(*mixture.family, means)) return {};
  for (Index j = 0; j < mixture.size(); ++j) {
    const Component& from = before.components[j];
    const Matrix spread = from.spread + t * (after.components[j].spread - from.spread);
    mixture.components[j] = mixture.family->component(means.row(j), spread, sample);
    if (mixture.weights[j] <= 0 || mixture.components[j].flat_directions > from.flat_directions) return {};
  }
  return mixture;
}

double bound(const Sample& sample, const Mixture& mixture, const Matrix& g) {
  double total = 0;
  for (Index j = 0; j < mixture.size(); ++j) {
    const Vector log_densities =
        Mixture::of(mixture.family, mixture.components[j]).log_density(sample.points());
    for (Index i = 0; i < sample.size(); ++i)
      if (g(i, j) > 0) total += g(i, j) * (log_densities[i] + std::log(mixture.weights[j] / g(i, j)));
  }
  return total;
}

}  // namespace

Work<Matrix> lower_bound_profile(Sample sample, Mixture before, Mixture after, Vector places) {
  const Matrix g = before.responsibilities(sample.points());
  Matrix rows(places.size(), 3);
  Index count = 0;
  for (const double t : places) {
    if (const std::optional<Mixture> mixture = between(sample, before, after, t))
      rows.row(count++) << t, mixture->log_density(sample.points()).sum(), bound(sample, *mixture, g);
    co_yield real(count) / real(places.size());
  }
  co_return rows.topRows(count);
}

}  // namespace density
