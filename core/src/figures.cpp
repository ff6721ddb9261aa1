#include "density/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "density/input_error.hpp"

namespace density {
namespace {

/// The part of a convex polygon that is no farther from `own` than from `other`.
Points clip(const Points& polygon, const Vector& own, const Vector& other) {
  const Vector beyond = (polygon.rowwise() - (own + other).transpose() / 2).lazyProduct(other - own);
  Points kept(2 * polygon.rows(), 2);
  Index count = 0;
  for (Index a = 0; a < polygon.rows(); ++a) {
    const Index b = (a + 1) % polygon.rows();
    if (beyond[a] <= 0) kept.row(count++) = polygon.row(a);
    if ((beyond[a] <= 0) != (beyond[b] <= 0))
      kept.row(count++) =
          polygon.row(a) + beyond[a] / (beyond[a] - beyond[b]) * (polygon.row(b) - polygon.row(a));
  }
  return kept.topRows(count);
}

}  // namespace

Histogram histogram(const Sample& sample, Index feature) {
  check_features({feature}, sample.dimensions());
  const double m = real(sample.size());
  const auto values = sample.points().col(feature).array();
  const double range = sample.is_constant(feature) ? 0 : sample.greatest()[feature] - sample.least()[feature];
  const bool one_each = range == 0 || (range < 40 && (values == values.floor()).all());
  const auto bars = static_cast<Index>(one_each ? range + 1 : std::clamp(3 * std::cbrt(m), 1., 60.));
  const double from = sample.least()[feature] - (one_each ? 0.5 : 0);
  const double width = one_each ? 1 : range / real(bars);

  Vector counts = Vector::Zero(bars);
  for (const double x : sample.points().col(feature))
    ++counts[std::min(static_cast<Index>((x - from) / width), bars - 1)];
  return {.edges = Vector::LinSpaced(bars + 1, from, from + width * real(bars)),
          .densities = counts / (m * width)};
}

Points unit_circle(Metric metric) {
  if (metric == Metric::manhattan) return Points{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  if (metric == Metric::chebyshev) return Points{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  Points circle(60, 2);
  for (Index n = 0; n < circle.rows(); ++n) {
    const double angle = 2 * std::numbers::pi * real(n) / real(circle.rows());
    circle.row(n) << std::cos(angle), std::sin(angle);
  }
  return circle;
}

Points window_edge(Metric metric, const Vector& centre, const Vector& widths) {
  require_option(centre.size() == 2 && widths.size() == 2, "window", "must lie in the plane");
  return (unit_circle(metric) * widths.asDiagonal()).rowwise() + centre.transpose();
}

std::vector<Points> cells(const Points& means, const Points& frame) {
  check_points(means, 2);
  require_option(frame.cols() == 2, "frame", "must lie in the plane");
  std::vector<Points> result(means.rows(), frame);
  for (Index j = 0; j < means.rows(); ++j) {
    for (Index other = 0; other < means.rows(); ++other) {
      if (means.row(other) != means.row(j))
        result[j] = clip(result[j], means.row(j), means.row(other));
      else if (other < j)
        result[j].resize(0, 2);  // A tie goes to the first.
    }
  }
  return result;
}

}  // namespace density
