#include "density/kernel.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "density/input_error.hpp"

namespace density {
namespace {

using std::numbers::pi;

/// Γ(n / 2), from Γ(½) = √π, Γ(1) = 1 and Γ(x + 1) = x Γ(x).
double gamma_of_half(Index n) {
  double gamma = n % 2 == 0 ? 1 : std::sqrt(pi);
  for (Index twice_x = 2 - n % 2; twice_x < n; twice_x += 2) gamma *= real(twice_x) / 2;
  return gamma;
}

double unit_ball_volume(Metric metric, Index d) {
  if (metric == Metric::euclidean) return std::pow(pi, real(d) / 2) / gamma_of_half(d + 2);
  const double cube = std::pow(2, real(d));
  return metric == Metric::chebyshev ? cube : cube / gamma_of_half(2 * d + 2);
}

/// ∫₀^∞ K(r) / K(0) · rᵈ⁻¹ dr
double radial_integral(Kernel kernel, Index dimensions) {
  const double d = real(dimensions);
  switch (kernel) {
    case Kernel::box:
      return 1 / d;
    case Kernel::triangular:
      return 1 / (d * (d + 1));
    case Kernel::epanechnikov:
      return 2 / (d * (d + 2));
    case Kernel::quartic:
      return 8 / (d * (d + 2) * (d + 4));
    default:
      return std::pow(2, d / 2 - 1) * gamma_of_half(dimensions);
  }
}

void check_width(double h) {
  require_option(h > 0, "h", "must be greater than 0");
  require_option(h >= 1e-300 && h <= 1e300, "h", "must lie between 1e-300 and 1e300");
}

}  // namespace

double kernel_peak(Kernel kernel) {
  constexpr std::array peaks{1. / 2, 1., 3. / 4, 15. / 16, std::numbers::inv_sqrtpi / std::numbers::sqrt2};
  return peaks[static_cast<int>(kernel)];
}

double kernel_deviation(Kernel kernel) {
  constexpr std::array variances{1. / 3, 1. / 6, 1. / 5, 1. / 7, 1.};
  return std::sqrt(variances[static_cast<int>(kernel)]);
}

Window Window::round(Kernel kernel, Metric metric, double h, Index dimensions) {
  check_width(h);
  // V(h) = hᵈ d B ∫₀^∞ K(r) rᵈ⁻¹ dr, where B is the volume of the unit ball.
  const double d = real(dimensions);
  const double unit_volume =
      d * unit_ball_volume(metric, dimensions) * kernel_peak(kernel) * radial_integral(kernel, dimensions);
  return {.kernel = kernel,
          .metric = {.kind = metric, .scale = Vector::Constant(dimensions, 1 / h)},
          .log_peak = std::log(kernel_peak(kernel)),
          .log_volume = d * std::log(h) + std::log(unit_volume)};
}

Window Window::per_feature(Kernel kernel, const Vector& h) {
  for (const double width : h) check_width(width);
  // A product of Gaussians is a Gaussian of the Euclidean distance. Any other product fills a box.
  const bool gaussian = kernel == Kernel::gaussian;
  return {.kernel = kernel,
          .metric = {.kind = gaussian ? Metric::euclidean : Metric::chebyshev, .scale = h.cwiseInverse()},
          .is_product = !gaussian,
          .log_peak = real(h.size()) * std::log(kernel_peak(kernel)),
          .log_volume = h.array().log().sum()};
}

}  // namespace density
