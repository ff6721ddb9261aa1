#pragma once

#include <functional>

#include "density/kernel.hpp"
#include "density/metric.hpp"
#include "density/ties.hpp"

namespace density {

/// Throws unless h can be the width of a window.
void check_width(double h);

/// A point is inside a window if its z² is below this, as its z is then clearly less than 1.
inline constexpr double squared_edge = (1 - distance_tolerance) * (1 - distance_tolerance);

/// The width h(x) of the variable window: the distance to the (k + 1)-th nearest object. If not even the
/// nearest lies strictly inside that, it is the least distance beyond, or if there is none, twice it.
double variable_width(double nearest, double next_after_k, const std::function<double(double)>& least_beyond);

/// The bump that is laid on each point, in one of two forms:
///
///   round:       K(ρ(x, xᵢ) / h) / V(h), Mironov's (2.116);
///   per feature: Πⱼ K((xⱼ − xᵢⱼ) / hⱼ) / hⱼ.
struct Window {
  static Window round(Kernel kernel, Metric metric, double h, Index dimensions);
  static Window per_feature(Kernel kernel, const Vector& h);

  /// A round window of width 1 among objects that have distances but no coordinates. V(h) is unknown, and is
  /// taken as 1 at every size.
  static Window in_metric_space(Kernel kernel);

  /// The window with every width multiplied by `size`, and its `log_volume`.
  Window resized(double size) const;
  double log_volume_at(double size) const { return dimensions * std::log(size) + log_volume; }

  /// The half-width along each feature.
  Vector widths() const { return metric.scale.cwiseInverse(); }

  Kernel kernel = Kernel::gaussian;
  ScaledMetric metric;      ///< Measures z, so the window's edge is at distance 1.
  bool is_product = false;  ///< Whether K applies to each feature rather than to z.
  double log_peak = 0;      ///< ln K(0), or ln K(0)ᵈ for a product.
  double log_volume = 0;    ///< ln V(h), or ln Π hⱼ: what makes the bump integrate to 1.
  double dimensions = 0;    ///< The power of its size by which that volume grows.
};

/// The log of the estimate from `count` points whose kernels sum to exp(log_sum).
inline double log_average(double log_sum, double log_volume, Index count) {
  return count == 0 ? -infinity : log_sum - log_volume - std::log(real(count));
}

}  // namespace density
