#pragma once

#include <cstdint>

#include "density/linear_algebra.hpp"

namespace density {

/// K(z). All but the Gaussian are zero for |z| ≥ 1; inside, they are ½, 1 − |z|, ¾ (1 − z²) and 15/16 (1 −
/// z²)².
enum class Kernel : std::uint8_t { box, triangular, epanechnikov, quartic, gaussian };

enum class Metric : std::uint8_t { euclidean, manhattan, chebyshev };

/// K(0)
double kernel_peak(Kernel kernel);

/// The standard deviation of K, taken as a density.
double kernel_deviation(Kernel kernel);

/// A metric with a scale for each feature: ρ(x, y) is the norm of (xⱼ − yⱼ) · scaleⱼ.
struct ScaledMetric {
  Metric kind = Metric::euclidean;
  Vector scale;
};

/// The bump that is laid on each point, in one of two forms:
///
///   round:       K(ρ(x, xᵢ) / h) / V(h), Mironov's (2.116);
///   per feature: Πⱼ K((xⱼ − xᵢⱼ) / hⱼ) / hⱼ.
struct Window {
  static Window round(Kernel kernel, Metric metric, double h, Index dimensions);
  static Window per_feature(Kernel kernel, const Vector& h);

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
