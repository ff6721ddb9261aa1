#include "density/weighted_fit.hpp"

namespace density {

Vector weighted_mean(const Sample& sample, const Weights& g) {
  Vector sum = Vector::Zero(sample.dimensions());
  for (Index i = 0; i < sample.size(); ++i) sum += g[i] * sample.points().row(i).transpose();
  return sample.clamp(sum / g.sum());
}

}  // namespace density
