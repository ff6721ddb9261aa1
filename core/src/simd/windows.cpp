#include "windows.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <type_traits>

#include "density/input_error.hpp"
#include "density/ties.hpp"
#include "exp.hpp"

namespace density::simd {
namespace {

/// A Gaussian passes over the points whose z² exceeds the nearest one's by this much: a million of them would
/// add less than 2⁻⁵⁵ of its term.
constexpr double gaussian_reach = 105;

/// K(z) / K(0) from z², for a kernel with an edge.
[[gnu::always_inline]] inline Pack profile(Kernel kernel, const Pack& z2) {
  const Pack inside = with_kernel(kernel, [&]<class K>(K /*type*/) {
    if constexpr (std::is_same_v<K, GaussianKernel>)
      return Pack();
    else
      return Pack::of(K::shape(z2));
  });
  return where_less(z2, Pack::of(squared_edge), inside);
}

/// Σ K(z) / K(0) over z² = square · scale.
double edged_sum(Kernel kernel, const Leaf& leaf, double scale) {
  Pack sums;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += Pack::size)
    sums += profile(kernel, Pack::at(&leaf.squares[i]) * scale);
  return sum(sums);
}

/// Σ exp(−z² / 2) over z² = (square − shift) · scale.
double gaussian_sum(const Leaf& leaf, double scale, double shift) {
  const double steps = scale * (-steps_per_unit / 2);
  Pack sums;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += Pack::size)
    sums += map(exp_of_steps, (Pack::at(&leaf.squares[i]) - shift) * steps);
  return sum(sums);
}

}  // namespace

WindowSums::WindowSums(const Window& unit, const Vector& sizes)
    : unit_(unit), metric_(unit.metric), sums_(sizes.size()) {
  const double widest = *std::max_element(sizes.data(), sizes.data() + sizes.size());
  for (double& scale : std::span(metric_.scale.data(), metric_.scale.size())) scale /= widest;
  for (Index c = 0; c < sizes.size(); ++c) {
    const double ratio = widest / sizes[c];
    if (ratio > 1e150 && !unit.is_product)
      require_option(false, "h", "must not differ by a factor of more than 1e150");
    sums_[c] = {.size = sizes[c], .scale = ratio * ratio};
  }
}

double WindowSums::reach() const { return has_edge(unit_.kernel) ? 1 : nearest_ + gaussian_reach; }

void WindowSums::add(const LeafSearch& search) {
  if (!unit_.is_product) {
    add_round(search.leaf());
    return;
  }
  for (Sum& sum : sums_)
    if (!(search.leaf().least * sum.scale > 1)) add_products(search, sum);
}

bool WindowSums::add_some(LeafSearch& search) {
  constexpr Index cost_between_pauses = 40'000;
  for (; cost_ < cost_between_pauses; cost_ += metric_.scale.size() + 4 * std::ssize(sums_)) {
    if (!search.next(reach())) return false;
    add(search);
  }
  cost_ = 0;
  return true;
}

void WindowSums::add(const Vector& distances, const Indices& objects) {
  const double scale = metric_.scale[0];
  const double* distance = distances.data();
  for (auto next = objects.begin(); next != objects.end();) {
    Leaf leaf;
    leaf.squares.fill(infinity);
    const double most = reach();
    for (Index n = 0; n < PointTree::leaf_size && next != objects.end(); ++next) {
      const double z = distance[*next] * scale;
      leaf.squares[n] = z * z;
      n += static_cast<int>(z * z <= most);
    }
    leaf.least = leaf.least_above(-1);
    if (leaf.least < infinity) add_round(leaf);
  }
}

void WindowSums::add_round(const Leaf& leaf) {
  if (has_edge(unit_.kernel)) {
    for (Sum& sum : sums_)
      if (leaf.least * sum.scale < 1) sum.total += edged_sum(unit_.kernel, leaf, sum.scale);
    return;
  }
  const double nearest = std::min(nearest_, leaf.least);
  for (Sum& sum : sums_) {
    if (nearest < nearest_ && sum.total > 0) sum.total *= std::exp((nearest - nearest_) * sum.scale / 2);
    if ((leaf.least - nearest) * sum.scale <= gaussian_reach)
      sum.total += gaussian_sum(leaf, sum.scale, nearest);
  }
  nearest_ = nearest;
}

void WindowSums::add_products(const LeafSearch& search, Sum& sum) const {
  const Vector& x = search.x();
  const Index d = x.size();
  const Vector& scale = unit_.metric.scale;
  const double per_size = 1 / sum.size;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += Pack::size) {
    const double* squares = &search.leaf().squares[i];
    const double* values = search.panels() + i / PointTree::panel_size * PointTree::panel_size * d;
    values += i % PointTree::panel_size;
    Pack products = where_less(Pack::at(squares), Pack::of(1), Pack::of(1));
    if (simd::sum(products) == 0) continue;
    for (Index f = 0; f < d; ++f) {
      const Pack z = (Pack::at(values + f * PointTree::panel_size) - x[f]) * (scale[f] * per_size);
      products = products * profile(unit_.kernel, square(z));
    }
    // Inside the edge no factor is below 1e-18, so it takes more than 16 of them to underflow.
    const double total = simd::sum(products);
    if (d <= 16 || sum.total + total > 1e-270) {
      sum.total += total;
      continue;
    }
#pragma GCC unroll 1
    for (Index n = 0; n < Pack::size; ++n) {
      if (squares[n] >= 1) continue;
      double log_product = 0;
      for (Index f = 0; f < d && log_product > -infinity; ++f) {
        const double z = (values[f * PointTree::panel_size + n] - x[f]) * (scale[f] * per_size);
        log_product += std::log(kernel_at(unit_.kernel, z));
      }
      sum.log_tiny = log_add(sum.log_tiny, log_product);
    }
  }
}

double WindowSums::log_sum(Index c) const {
  const Sum& sum = sums_[c];
  if (has_edge(unit_.kernel)) return log_add(unit_.log_peak + std::log(sum.total), sum.log_tiny);
  return unit_.log_peak - nearest_ * sum.scale / 2 + std::log(sum.total);
}

void WindowSums::take_logs(double* logs) {
  for (Index c = 0; c < std::ssize(sums_); ++c) logs[c] = log_sum(c);
  nearest_ = infinity;
  for (Sum& sum : sums_) sum = {.size = sum.size, .scale = sum.scale};
}

void average_by_class(Matrix& log_sums, const Window& unit, const Vector& sizes, const Labelling& objects,
                      Index left_out) {
  for (Index c = 0; c < log_sums.rows(); ++c) {
    const double log_volume = unit.log_volume_at(sizes[c]);
    for (Index y = 0; y < log_sums.cols(); ++y) log_sums(c, y) -= log_volume;
  }
  for (Index y = 0; y < log_sums.cols(); ++y) {
    const bool has_lost_one = left_out != no_row && objects.labels[left_out] == y;
    const double log_share = log_average(0, 0, std::ssize(objects.members[y]) - (has_lost_one ? 1 : 0));
    for (Index c = 0; c < log_sums.rows(); ++c) log_sums(c, y) += log_share;
  }
}

}  // namespace density::simd
