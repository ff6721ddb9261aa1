#include "density/window.hpp"

#include <cmath>

#include "density/input_error.hpp"

namespace density {

void check_width(double h) {
  require_option(h > 0, "h", "must be greater than 0");
  require_option(h >= 1e-300 && h <= 1e300, "h", "must lie between 1e-300 and 1e300");
}

double variable_width(double nearest, double next_after_k,
                      const std::function<double(double)>& least_beyond) {
  const double h = next_after_k;
  if (clearly_less(nearest, h)) return h;
  if (const double beyond = least_beyond(h / (1 - distance_tolerance)); beyond < infinity) return beyond;
  if (h == 0)
    throw InputError(ErrorCode::too_few_points,
                     "Every point equals the query, so a variable window has no width.", "k");
  return 2 * h;
}

Window Window::round(Kernel kernel, Metric metric, double h, Index dimensions) {
  check_width(h);
  // V(h) = hᵈ d B ∫₀^∞ K(r) rᵈ⁻¹ dr, where B is the volume of the unit ball.
  const double d = real(dimensions);
  const double integral = with_kernel(kernel, [d](auto k) { return k.peak * k.radial_integral(d); });
  return {.kernel = kernel,
          .metric = {.kind = metric, .scale = Vector::Constant(dimensions, 1 / h)},
          .log_peak = std::log(kernel_at(kernel, 0)),
          .log_volume = d * std::log(h) + std::log(d * unit_ball_volume(metric, dimensions) * integral),
          .dimensions = d};
}

Window Window::per_feature(Kernel kernel, const Vector& h) {
  for (const double width : h) check_width(width);
  // A product of Gaussians is a Gaussian of the Euclidean distance. A product of kernels with edges fills a
  // box.
  return {
      .kernel = kernel,
      .metric = {.kind = has_edge(kernel) ? Metric::chebyshev : Metric::euclidean, .scale = h.cwiseInverse()},
      .is_product = has_edge(kernel),
      .log_peak = real(h.size()) * std::log(kernel_at(kernel, 0)),
      .log_volume = h.array().log().sum(),
      .dimensions = real(h.size())};
}

Window Window::in_metric_space(Kernel kernel) {
  return {.kernel = kernel, .metric = {.scale = Vector::Ones(1)}, .log_peak = std::log(kernel_at(kernel, 0))};
}

Window Window::resized(double size) const {
  Window result = *this;
  result.metric.scale /= size;
  result.log_volume = log_volume_at(size);
  return result;
}

}  // namespace density
