#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "density/linear_algebra.hpp"

// A kernel K(z) is a density on the line, even about 0. Each is one type, with
//
//   peak, variance:     K(0), and ∫ z² K(z) dz;
//   shape(z²):          K(z) / K(0), for a double or for a vector of them;
//   radial_integral(d): ∫₀^∞ K(r) / K(0) · rᵈ⁻¹ dr, from which the volume of a window follows.
//
// All but the Gaussian have an edge: they are 0 for |z| ≥ 1, and shape() is what they are inside.

namespace density {

struct BoxKernel {
  static constexpr double peak = 1. / 2;
  static constexpr double variance = 1. / 3;
  static double shape(const auto& /*z2*/) { return 1; }
  static double radial_integral(double d) { return 1 / d; }
};

struct TriangularKernel {
  static constexpr double peak = 1;
  static constexpr double variance = 1. / 6;
  static auto shape(const auto& z2) {
    using std::sqrt;
    return 1 - sqrt(z2);
  }
  static double radial_integral(double d) { return 1 / (d * (d + 1)); }
};

struct EpanechnikovKernel {
  static constexpr double peak = 3. / 4;
  static constexpr double variance = 1. / 5;
  static auto shape(const auto& z2) { return 1 - z2; }
  static double radial_integral(double d) { return 2 / (d * (d + 2)); }
};

struct QuarticKernel {
  static constexpr double peak = 15. / 16;
  static constexpr double variance = 1. / 7;
  static auto shape(const auto& z2) { return (1 - z2) * (1 - z2); }
  static double radial_integral(double d) { return 8 / (d * (d + 2) * (d + 4)); }
};

struct GaussianKernel {
  static constexpr double peak = std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  static constexpr double variance = 1;
  static auto shape(const auto& z2) {
    using std::exp;
    return exp(z2 * -0.5);
  }
  static double radial_integral(double d) { return std::pow(2, d / 2 - 1) * std::tgamma(d / 2); }
};

enum class Kernel : std::uint8_t { box, triangular, epanechnikov, quartic, gaussian };

constexpr bool has_edge(Kernel kernel) { return kernel != Kernel::gaussian; }

/// Calls f with the kernel's type, so that a loop inside f is compiled for that kernel alone.
template <class Function>
auto with_kernel(Kernel kernel, Function f) {
  switch (kernel) {
    case Kernel::box:
      return f(BoxKernel{});
    case Kernel::triangular:
      return f(TriangularKernel{});
    case Kernel::epanechnikov:
      return f(EpanechnikovKernel{});
    case Kernel::quartic:
      return f(QuarticKernel{});
    case Kernel::gaussian:
      break;
  }
  return f(GaussianKernel{});
}

/// K(z)
double kernel_at(Kernel kernel, double z);

/// K(ρ / h) for each of some distances ρ.
Vector kernel_values(Kernel kernel, const Vector& distances, double h);

/// The standard deviation of K.
double kernel_deviation(Kernel kernel);

/// The window sum Σᵢ K(ρ(x, xᵢ) / h), given the distances ρ(x, xᵢ). Divided by m V(h), it is the Parzen
/// estimate (2.116).
double window_sum(Kernel kernel, const Vector& distances, double h);

}  // namespace density
