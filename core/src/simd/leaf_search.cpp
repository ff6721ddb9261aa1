#include "leaf_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "density/ties.hpp"
#include "lanes.hpp"

namespace density::simd {
namespace {

/// Takes one more feature's offset into a distance.
template <Metric Kind, class Values>
[[gnu::always_inline]] inline Values fold(const Values& total, const Values& offset) {
  if constexpr (Kind == Metric::euclidean) return total + offset * offset;
  if constexpr (Kind == Metric::manhattan) return total + abs(offset);
  return max(total, offset * offset);
}

template <Metric Kind, class Values>
[[gnu::always_inline]] inline Values squared(const Values& total) {
  return Kind == Metric::manhattan ? total * total : total;
}

[[gnu::always_inline]] inline Lanes least_lanes(const Pack& a) {
  return min(min(a.parts[0], a.parts[1]), min(a.parts[2], a.parts[3]));
}

double least_of(Lanes x) { return std::min(x[0], x[1]); }

/// ρ² from x to the boxes of a node's two children.
template <Metric Kind>
Lanes squares_to_boxes(const double* box, const double* x, const double* scale, Index d) {
  Lanes total{};
  for (Index f = 0; f < d; ++f, box += 4) {
    const Lanes at = broadcast(x[f]);
    total = fold<Kind>(total, (min(max(at, load(box)), load(box + 2)) - at) * scale[f]);
  }
  return squared<Kind>(total);
}

/// The scale that all the features have, if it is so moderate that it can be applied last. Otherwise 0.
double common_scale(const Vector& scale) {
  const double first = scale[0];
#pragma GCC unroll 1
  for (Index f = 1; f < scale.size(); ++f)
    if (scale[f] != first) return 0;
  return first > 1e-50 && first < 1e50 ? first : 0;
}

/// ρ² from x to the points of a leaf. `scale` is one number, or one for each feature. A distance only grows
/// with each feature, so under a metric that has no sieve, a panel is given up as soon as all its points are
/// out of reach.
template <Metric Kind, class Scale>
void measure(const double* panels, const double* x, Scale scale, Index d, double reach, Leaf& leaf) {
  constexpr bool is_common = std::is_same_v<Scale, double>;
  const auto offsets = [&](const double* values, Index f) {
    if constexpr (is_common)
      return Pack::at(values) - x[f];
    else
      return (Pack::at(values) - x[f]) * scale[f];
  };
  constexpr Index features_between_checks = 8;
  Lanes least = broadcast(infinity);
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += PointTree::panel_size) {
    const double* values = panels + i * d;
    bool is_near = true;
    Pack low;
    Pack high;
    for (Index f = 0; f < d && is_near;) {
      const Index end = Kind == Metric::euclidean ? d : std::min(d, f + features_between_checks);
#pragma GCC unroll 1
      for (; f < end; ++f, values += PointTree::panel_size) {
        low = fold<Kind>(low, offsets(values, f));
        high = fold<Kind>(high, offsets(values + Pack::size, f));
      }
      is_near = f == d || least_of(squared<Kind>(least_lanes(min(low, high)))) <= reach;
    }
    if (!is_near) low = high = Pack::of(infinity);
    low = squared<Kind>(low);
    high = squared<Kind>(high);
    if constexpr (is_common) {
      low = low * (scale * scale);
      high = high * (scale * scale);
    }
    store(&leaf.squares[i], low);
    store(&leaf.squares[i + Pack::size], high);
    least = min(least, least_lanes(min(low, high)));
  }
  leaf.least = least_of(least);
}

}  // namespace

double Leaf::least_above(double bound) const {
  Lanes found = broadcast(infinity);
#pragma GCC unroll 2
  for (Index i = 0; i < PointTree::leaf_size; i += lane_count) {
    const Lanes x = load(&squares[i]);
    found = min(found, x > bound ? x : broadcast(infinity));
  }
  return least_of(found);
}

double Leaf::bound_for(Index count) const {
  // Counting is so quick that bisection beats selection. Each fourth square is enough to tell the range.
  double high = 0;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += 4)
    high = std::max(high, squares[i] < infinity ? squares[i] : 0);
  Lanes bound = broadcast(infinity);
  Lanes middle = broadcast((least + high) / 2);
  Lanes step = broadcast((high - least) / 4);
#pragma GCC unroll 1
  for (int round = 0; round < 5; ++round, step *= 0.5) {
    auto below = Lanes{} < Lanes{};  // Zeros, to which a true comparison adds −1
#pragma GCC unroll 8
    for (Index i = 0; i < PointTree::leaf_size; i += lane_count) below -= load(&squares[i]) < middle;
    const auto is_enough = below + __builtin_shufflevector(below, below, 1, 0) >= count;
    bound = is_enough ? middle : bound;
    middle += is_enough ? -step : step;
  }
  return bound[0];
}

LeafSearch::LeafSearch(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Terms& terms)
    : tree_(tree),
      x_(x),
      metric_(metric),
      terms_(terms),
      sieve_(tree, x, metric),
      common_scale_(common_scale(metric.scale)) {
  if (tree.size > 0) pending_[depth_++] = {.node = tree.root(), .square = 0};
  if (!terms.without_copies) return;
  for (Index f = 0; f < x.size(); ++f)
    copy_reach_ += 8 * std::numeric_limits<double>::epsilon() * std::abs(x[f]) * metric.scale[f];
  copy_reach_ *= copy_reach_;
}

/// Returns whether any of its points is in reach.
template <Metric Kind>
bool LeafSearch::measure_leaf(double reach) {
  constexpr bool is_euclidean = Kind == Metric::euclidean;
  const Index passed = is_euclidean ? sieve_.sift(first_, reach) : PointTree::leaf_size;
  if (passed == 0) return false;
  if (passed <= Sieve::few)
    measure_passed();
  else if (is_euclidean && common_scale_ > 0)
    measure<Metric::euclidean>(panels(), x_.data(), common_scale_, tree_.dimensions, reach, leaf_);
  else
    measure<Kind>(panels(), x_.data(), metric_.scale.data(), tree_.dimensions, reach, leaf_);
  return leaf_.least <= reach;
}

template <Metric Kind>
bool LeafSearch::advance(double reach) {
  const double* x = x_.data();
  const double* scale = metric_.scale.data();
  const Index d = tree_.dimensions;
  // With many features, it is quicker to sift a few leaves than to measure their boxes.
  const Index few_leaves = Kind == Metric::euclidean ? std::min<Index>(4, d / 8) : 0;
  while (depth_ > 0) {
    Pending near = pending_[--depth_];
    while (near.square <= reach && !near.node.is_leaf()) {
      Lanes squares = broadcast(near.square);
      if (near.node.end - near.node.first > few_leaves)
        squares = squares_to_boxes<Kind>(&tree_.boxes[tree_.place(near.node)], x, scale, d);
      const Pending left{.node = near.node.left(), .square = squares[0]};
      const Pending right{.node = near.node.right(), .square = squares[1]};
      const bool goes_right = right.square < left.square;
      near = goes_right ? right : left;
      pending_[depth_++] = goes_right ? left : right;
    }
    if (near.square > reach) continue;
    first_ = near.node.first * PointTree::leaf_size;
    if (measure_leaf<Kind>(reach)) return true;
  }
  return false;
}

void LeafSearch::measure_passed() {
  leaf_.least = infinity;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; ++i) {
    leaf_.squares[i] = infinity;
    if (!sieve_.passes(i)) continue;
    const double* values = &tree_.panels[tree_.place(first_ + i, 0)];
    double square = 0;
#pragma GCC unroll 1
    for (Index f = 0; f < tree_.dimensions; ++f) {
      const double offset = (values[f * PointTree::panel_size] - x_[f]) * metric_.scale[f];
      square += offset * offset;
    }
    leaf_.squares[i] = square;
    leaf_.least = std::min(leaf_.least, square);
  }
}

bool LeafSearch::next(double reach) {
  const double searched = std::max(reach, copy_reach_);
  const auto advanced = [&] {
    if (metric_.kind == Metric::euclidean) return advance<Metric::euclidean>(searched);
    if (metric_.kind == Metric::manhattan) return advance<Metric::manhattan>(searched);
    return advance<Metric::chebyshev>(searched);
  };
  while (advanced()) {
    const bool may_hold_x =
        leaf_.least <= copy_reach_ && (terms_.left_out != no_row || terms_.without_copies);
    if (may_hold_x || !terms_.takes_all_rows()) leave_out();
    if (leaf_.least <= reach && leaf_.least < infinity) return true;
  }
  return false;
}

void LeafSearch::leave_out() {
  const Index* row = rows();
  const Terms terms = terms_;
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; ++i) {
    double& square = leaf_.squares[i];
    const bool is_among_rows = (row[i] >= terms.first) == (row[i] < terms.end);
    square = is_among_rows && row[i] != terms.left_out ? square : infinity;
    if (terms.without_copies && square <= copy_reach_ && (square == 0 || is_copy(first_ + i))) {
      square = infinity;
      ++copies_;
    }
  }
  leaf_.least = leaf_.least_above(-1);
}

bool LeafSearch::is_copy(Index n) const {
  for (Index f = 0; f < tree_.dimensions; ++f)
    if (!equal_but_for_rounding(x_[f], tree_.panels[tree_.place(n, f)])) return false;
  return n < tree_.size;
}

double nearest_beyond(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Terms& terms,
                      double bound) {
  double least = infinity;
  for (LeafSearch search(tree, x, metric, terms); search.next(std::nextafter(least, 0));)
    least = std::min(least, search.leaf().least_above(bound));
  return least;
}

}  // namespace density::simd
