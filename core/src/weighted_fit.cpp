#include "density/weighted_fit.hpp"

namespace density {

Vector weighted_mean(const Sample& sample, const Weights& g) {
  Vector sum = Vector::Zero(sample.dimensions());
  for (Index i = 0; i < sample.size(); ++i) sum += g[i] * sample.points().row(i).transpose();
  return sample.clamp(sum / g.sum());
}

double weighted_median(const Sample& sample, Index feature, const Weights& g, double mass) {
  const double half = mass / 2 * (1 - 1e-12);
  const double* const weights = g.data();
  double below = 0;
  for (const Index i : sample.order(feature)) {
    below += weights[i];
    if (below >= half) return sample.points()(i, feature);
  }
  return sample.greatest()[feature];
}

}  // namespace density
