#include "leaf_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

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

/// ρ² from x to the points of a leaf. A distance only grows with each feature, so a panel is given up as soon
/// as all its points are out of reach.
template <Metric Kind>
void measure(const double* panels, const double* x, const double* scale, Index d, double reach, Leaf& leaf) {
  constexpr Index features_between_checks = 8;
  Lanes least = broadcast(infinity);
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += PointTree::panel_size) {
    const double* values = panels + i * d;
    Pack low;
    Pack high;
    for (Index f = 0; f < d;) {
#pragma GCC unroll 1
      for (const Index end = std::min(d, f + features_between_checks); f < end; ++f) {
        low = fold<Kind>(low, (Pack::at(values) - x[f]) * scale[f]);
        high = fold<Kind>(high, (Pack::at(values + Pack::size) - x[f]) * scale[f]);
        values += PointTree::panel_size;
      }
      if (f < d && least_of(squared<Kind>(least_lanes(min(low, high)))) > reach) {
        low = high = Pack::of(infinity);
        break;
      }
    }
    low = squared<Kind>(low);
    high = squared<Kind>(high);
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

LeafSearch::LeafSearch(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Terms& terms)
    : tree_(tree), x_(x), metric_(metric), terms_(terms) {
  if (tree.size > 0) pending_[depth_++] = {.node = tree.root(), .square = 0};
  if (!terms.without_copies) return;
  for (Index f = 0; f < x.size(); ++f)
    copy_reach_ += 8 * std::numeric_limits<double>::epsilon() * std::abs(x[f]) * metric.scale[f];
  copy_reach_ *= copy_reach_;
}

template <Metric Kind>
bool LeafSearch::advance(double reach) {
  const double* x = x_.data();
  const double* scale = metric_.scale.data();
  const Index d = tree_.dimensions;
  while (depth_ > 0) {
    Pending near = pending_[--depth_];
    while (near.square <= reach && !near.node.is_leaf()) {
      const Lanes squares = squares_to_boxes<Kind>(&tree_.boxes[tree_.place(near.node)], x, scale, d);
      const Pending left{.node = near.node.left(), .square = squares[0]};
      const Pending right{.node = near.node.right(), .square = squares[1]};
      const bool goes_right = right.square < left.square;
      near = goes_right ? right : left;
      pending_[depth_++] = goes_right ? left : right;
    }
    if (near.square > reach) continue;
    first_ = near.node.first * PointTree::leaf_size;
    measure<Kind>(panels(), x, scale, d, reach, leaf_);
    if (leaf_.least <= reach) return true;
  }
  return false;
}

bool LeafSearch::next(double reach) {
  const double searched = std::max(reach, copy_reach_);
  while (metric_.kind == Metric::euclidean   ? advance<Metric::euclidean>(searched)
         : metric_.kind == Metric::manhattan ? advance<Metric::manhattan>(searched)
                                             : advance<Metric::chebyshev>(searched)) {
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
  for (LeafSearch search(tree, x, metric, terms); search.next(least);)
    least = std::min(least, search.leaf().least_above(bound));
  return least;
}

}  // namespace density::simd
