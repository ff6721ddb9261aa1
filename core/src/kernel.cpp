#include "density/kernel.hpp"

#include "density/ties.hpp"

namespace density {

double kernel_at(Kernel kernel, double z) {
  if (has_edge(kernel) && !clearly_less(std::abs(z), 1)) return 0;
  return with_kernel(kernel, [z](auto k) { return k.peak * k.shape(z * z); });
}

Vector kernel_values(Kernel kernel, const Vector& distances, double h) {
  return distances.unaryExpr([&](double distance) { return kernel_at(kernel, distance / h); });
}

double kernel_deviation(Kernel kernel) {
  return std::sqrt(with_kernel(kernel, [](auto k) { return k.variance; }));
}

double window_sum(Kernel kernel, const Vector& distances, double h) {
  double sum = 0;
  for (const double distance : distances) sum += kernel_at(kernel, distance / h);
  return sum;
}

}  // namespace density
