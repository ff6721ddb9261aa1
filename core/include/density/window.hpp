#pragma once

#include "density/kernel.hpp"
#include "density/metric.hpp"

namespace density {

/// Throws unless h can be the width of a window.
void check_width(double h);

/// The bump that is laid on each point, in one of two forms:
///
///   round:       K(ρ(x, xᵢ) / h) / V(h), Mironov's (2.116);
///   per feature: Πⱼ K((xⱼ − xᵢⱼ) / hⱼ) / hⱼ.
struct Window {
  static Window round(Kernel kernel, Metric metric, double h, Index dimensions);
  static Window per_feature(Kernel kernel, const Vector& h);

  /// A round window among objects that have distances but no coordinates. V(h) is unknown, and is taken as 1.
  static Window in_metric_space(Kernel kernel, double h);

  /// The half-width along each feature.
  Vector widths() const { return metric.scale.cwiseInverse(); }

  /// The log of the estimate from `count` points whose kernels sum to exp(log_sum).
  double log_average(double log_sum, Index count) const {
    return count == 0 ? -infinity : log_sum - log_volume - std::log(real(count));
  }

  Kernel kernel = Kernel::gaussian;
  ScaledMetric metric;      ///< Measures z, so the window's edge is at distance 1.
  bool is_product = false;  ///< Whether K applies to each feature rather than to z.
  double log_peak = 0;      ///< ln K(0), or ln K(0)ᵈ for a product.
  double log_volume = 0;    ///< ln V(h), or ln Π hⱼ: what makes the bump integrate to 1.
};

}  // namespace density
