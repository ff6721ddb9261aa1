#include "windows.hpp"

#include <cmath>
#include <type_traits>

#include "density/ties.hpp"
#include "exp.hpp"

namespace density::simd {
namespace {

constexpr Index leaf_size = PointTree::leaf_size;

/// Calls f with the function that takes z² to K(z) / K(0).
template <class Function>
auto with_profile(Kernel kernel, Function f) {
  return with_kernel(kernel, [&]<class K>(K /*type*/) {
    return f([](const Pack& z2) {
      constexpr double edge = (1 - distance_tolerance) * (1 - distance_tolerance);
      if constexpr (std::is_same_v<K, GaussianKernel>)
        return K::shape(z2);
      else
        return where_less(z2, Pack::of(edge), Pack::of(K::shape(z2)));
    });
  });
}

/// Folds the scaled offsets of each point into one number: `first` starts it, `next` adds each further
/// feature.
void fold_features(const double* leaf, const Vector& x, const Vector& scale, double* result, auto first,
                   auto next) {
  for (Index f = 0; f < x.size(); ++f, leaf += leaf_size) {
    const Pack centre = Pack::of(x[f]);
    const Pack factor = Pack::of(scale[f]);
    const auto offset = [&](Index i) { return (Pack::at(leaf + i) - centre) * factor; };
    if (f == 0)
      for (Index i = 0; i < leaf_size; i += Pack::size) store(result + i, first(offset(i)));
    else
      for (Index i = 0; i < leaf_size; i += Pack::size)
        store(result + i, next(Pack::at(result + i), first(offset(i))));
  }
}

}  // namespace

void squared_distances(const double* leaf, const Vector& x, const ScaledMetric& metric, double* result) {
  const auto squared = [](const Pack& z) { return square(z); };
  const auto plus = [](const Pack& a, const Pack& b) { return a + b; };
  switch (metric.kind) {
    case Metric::euclidean:
      fold_features(leaf, x, metric.scale, result, squared, plus);
      break;
    case Metric::chebyshev:
      fold_features(leaf, x, metric.scale, result, squared,
                    [](const Pack& a, const Pack& b) { return max(a, b); });
      break;
    case Metric::manhattan:
      fold_features(leaf, x, metric.scale, result, [](const Pack& z) { return abs(z); }, plus);
      for (Index i = 0; i < leaf_size; i += Pack::size) store(result + i, square(Pack::at(result + i)));
      break;
  }
}

double kernel_sum(Kernel kernel, const double* squares, Index count, double scale, double shift) {
  const auto sum_of = [=](auto profile, double factor) {
    Pack sums;
    for (Index i = 0; i < count; i += Pack::size) sums += profile((Pack::at(squares + i) - shift) * factor);
    return sum(sums);
  };
  // Most of the time goes on Gaussians, so their constants are folded into one, if that fits in a double.
  if (const double steps = -scale / 2 * steps_per_unit; kernel == Kernel::gaussian && std::isfinite(steps))
    return sum_of([](const Pack& x) { return map(exp_of_steps, x); }, steps);
  return with_profile(kernel, [=](auto profile) { return sum_of(profile, scale); });
}

void kernel_products(Kernel kernel, const double* leaf, const Vector& x, const Vector& scale,
                     double* result) {
  with_profile(kernel, [&](auto profile) {
    fold_features(
        leaf, x, scale, result, [=](const Pack& z) { return profile(square(z)); },
        [](const Pack& a, const Pack& b) { return a * b; });
  });
}

double least_above(const LeafValues& values, double bound) {
  const auto keep_above = [bound](Lanes x) { return x > bound ? x : broadcast(infinity); };
  Pack least = Pack::of(infinity);
  for (Index i = 0; i < leaf_size; i += Pack::size) least = min(least, map(keep_above, Pack::at(&values[i])));
  return -greatest(least * -1);
}

double total(const LeafValues& values) {
  Pack sums;
  for (Index i = 0; i < leaf_size; i += Pack::size) sums += Pack::at(&values[i]);
  return sum(sums);
}

}  // namespace density::simd
