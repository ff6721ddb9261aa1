#include "neighbourhood.hpp"

#include <algorithm>
#include <cmath>

#include "density/input_error.hpp"
#include "simd/windows.hpp"

namespace density {
namespace {

/// Replaces the first value that equals `own`, unless that was done already.
void drop_once(simd::LeafValues& values, double own, double replacement, bool& to_drop) {
  if (!to_drop) return;
  if (auto* const at = std::ranges::find(values.data(), values.data() + values.size(), own);
      at != values.data() + values.size()) {
    *at = replacement;
    to_drop = false;
  }
}

/// A product of kernels does not depend on a distance, so there is nothing to reuse.
double log_product_sum(const PointTree& tree, const Vector& x, const Window& window, bool leave_out) {
  double sum = 0;
  simd::LeafValues products;
  tree.search(x, window.metric, 1, [&](const double* leaf) {
    simd::kernel_products(window.kernel, leaf, x, window.metric.scale, products.data());
    drop_once(products, 1, 0, leave_out);
    sum += simd::total(products);
  });
  return window.log_peak + std::log(sum);
}

struct Leaf {
  simd::LeafValues squares;
  double nearest;
};

}  // namespace

Vector log_kernel_sums(const PointTree& tree, const Vector& x, const std::vector<Window>& windows,
                       bool leave_out) {
  if (windows.front().is_product)
    return Vector::NullaryExpr(std::ssize(windows),
                               [&](Index c) { return log_product_sum(tree, x, windows[c], leave_out); });

  // Measure once, with the widest window's metric.
  const Window& widest =
      *std::ranges::min_element(windows, {}, [](const Window& window) { return window.metric.scale[0]; });
  const bool gaussian = widest.kernel == Kernel::gaussian;
  std::vector<Leaf> leaves;
  double nearest = infinity;
  double reach = gaussian ? infinity : 1;
  tree.search(x, widest.metric, reach, [&](const double* points) {
    Leaf& leaf = leaves.emplace_back();
    simd::squared_distances(points, x, widest.metric, leaf.squares.data());
    drop_once(leaf.squares, 0, infinity, leave_out);
    leaf.nearest = simd::least_above(leaf.squares, -1);
    nearest = std::min(nearest, leaf.nearest);
    if (gaussian) reach = nearest + gaussian_reach;
  });

  Vector result = Vector::Constant(std::ssize(windows), -infinity);
  for (Index c = 0; c < result.size() && nearest < infinity; ++c) {
    const double scale = std::pow(windows[c].metric.scale[0] / widest.metric.scale[0], 2);
    require_option(std::isfinite(scale), "h", "must not differ by a factor of more than 1e150");
    const double shift = gaussian ? nearest : 0;
    double sum = 0;
    for (const Leaf& leaf : leaves)
      if ((leaf.nearest - shift) * scale <= (gaussian ? gaussian_reach : 1))
        sum += simd::kernel_sum(widest.kernel, leaf.squares.data(), PointTree::leaf_size, scale, shift);
    result[c] = widest.log_peak - shift * scale / 2 + std::log(sum);
  }
  return result;
}

}  // namespace density
