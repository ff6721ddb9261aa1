#include "neighbourhood.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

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

/// ln Σᵢ Πⱼ K(zᵢⱼ), with each product taken in logs.
double log_product_sum_in_logs(const PointTree& tree, const Vector& x, const Window& window, bool leave_out) {
  double log_sum = -infinity;
  tree.search(x, window.metric, 1, [&](const double* leaf) {
    const Eigen::Map<const Points> points(leaf, PointTree::leaf_size, x.size());
    for (Index i = 0; i < points.rows(); ++i) {
      const Vector z = (points.row(i).transpose() - x).cwiseProduct(window.metric.scale);
      if (z.isZero(0) && std::exchange(leave_out, false)) continue;
      if (z.cwiseAbs().maxCoeff() < 1)
        log_sum = log_add(log_sum, logarithms(kernel_values(window.kernel, z, 1)).sum());
    }
  });
  return log_sum;
}

/// Some values of z², as the widest of the windows measures it.
struct Leaf {
  simd::LeafValues squares;
  double nearest;
};

const Window& widest_of(const std::vector<Window>& windows) {
  return *std::ranges::min_element(windows, {}, [](const Window& window) { return window.metric.scale[0]; });
}

Vector log_sums_over(const std::vector<Leaf>& leaves, const std::vector<Window>& windows) {
  const Window& widest = widest_of(windows);
  const bool gaussian = !has_edge(widest.kernel);
  double nearest = infinity;
  for (const Leaf& leaf : leaves) nearest = std::min(nearest, leaf.nearest);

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

}  // namespace

double log_product_sum(const PointTree& tree, const Vector& x, const Window& window, bool leave_out) {
  double sum = 0;
  bool to_drop = leave_out;
  simd::LeafValues products;
  tree.search(x, window.metric, 1, [&](const double* leaf) {
    simd::kernel_products(window.kernel, leaf, x, window.metric.scale, products.data());
    drop_once(products, 1, 0, to_drop);
    sum += simd::total(products);
  });
  // Inside the edge no factor is below 1e-18, so it takes more than 16 of them to underflow.
  if (sum < 1e-290 && x.size() > 16) return log_product_sum_in_logs(tree, x, window, leave_out);
  return window.log_peak + std::log(sum);
}

Vector log_kernel_sums(const PointTree& tree, const Vector& x, const std::vector<Window>& windows,
                       bool leave_out) {
  if (windows.front().is_product)
    return Vector::NullaryExpr(std::ssize(windows),
                               [&](Index c) { return log_product_sum(tree, x, windows[c], leave_out); });

  const Window& widest = widest_of(windows);
  const bool gaussian = !has_edge(widest.kernel);
  std::vector<Leaf> leaves;
  double reach = gaussian ? infinity : 1;
  tree.search(x, widest.metric, reach, [&](const double* points) {
    Leaf& leaf = leaves.emplace_back();
    simd::squared_distances(points, x, widest.metric, leaf.squares.data());
    drop_once(leaf.squares, 0, infinity, leave_out);
    leaf.nearest = simd::least_above(leaf.squares, -1);
    if (gaussian) reach = std::min(reach, leaf.nearest + gaussian_reach);
  });
  return log_sums_over(leaves, windows);
}

Vector log_kernel_sums(const Vector& distances, const std::vector<Window>& windows) {
  const double scale = widest_of(windows).metric.scale[0];
  const double reach = has_edge(windows.front().kernel) ? 1 : infinity;
  std::vector<Leaf> leaves;
  Index filled = 0;
  for (const double distance : std::span(distances.data(), distances.size())) {
    const double z = distance * scale;
    if (z >= reach) continue;
    if (filled % PointTree::leaf_size == 0) leaves.emplace_back().squares.fill(infinity);
    leaves.back().squares[filled++ % PointTree::leaf_size] = z * z;
  }
  for (Leaf& leaf : leaves) leaf.nearest = simd::least_above(leaf.squares, -1);
  return log_sums_over(leaves, windows);
}

}  // namespace density
