#include "density/metric.hpp"

#include <cmath>
#include <numbers>

namespace density {

Vector distances_to(const Points& points, const Vector& x, Metric metric) {
  const Points offsets = (points.rowwise() - x.transpose()).cwiseAbs();
  switch (metric) {
    case Metric::manhattan:
      return offsets.rowwise().sum();
    case Metric::chebyshev:
      return offsets.rowwise().maxCoeff();
    case Metric::euclidean:
      break;
  }
  return offsets.rowwise().norm();
}

double unit_ball_volume(Metric metric, Index d) {
  switch (metric) {
    case Metric::manhattan:
      return std::pow(2, real(d)) / std::tgamma(real(d) + 1);
    case Metric::chebyshev:
      return std::pow(2, real(d));
    case Metric::euclidean:
      break;
  }
  return std::pow(std::numbers::pi, real(d) / 2) / std::tgamma(real(d) / 2 + 1);
}

}  // namespace density
