#pragma once

#include <array>
#include <cstdint>

#include "density/metric.hpp"
#include "density/point_tree.hpp"

// With many features, the boxes of a k-d tree rule out few points. A copy of the points that is rounded to
// 16 bits is read five times as fast, and rules out most of the rest. What passes is measured exactly, so
// the rounding changes no result.

namespace density::simd {

/// Makes room for the rounded copy of a tree's points, and chooses its units. Returns whether there is to be
/// one.
bool plan_rounding(PointTree& tree, const Vector& scale);

/// Rounds the points of the leaves first ≤ n < end.
void round_leaves(PointTree& tree, Index first, Index end);

/// Tells which points of a leaf may be near x. It keeps the tree by reference.
class Sieve {
 public:
  /// If more pass, it is quicker to measure the whole leaf.
  static constexpr Index few = 12;

  Sieve(const PointTree& tree, const Vector& x, const ScaledMetric& metric);

  /// Sifts the leaf that begins at the nth point. Returns how many pass, or `leaf_size` if it has not tried.
  Index sift(Index n, double reach) {
    return x_.size() == 0 || to_skip_-- > 0 ? PointTree::leaf_size : count_passed(n, reach);
  }

  /// If the leaf's ith point does not, it has ρ(x, xᵢ)² > reach.
  bool passes(Index i) const { return passed_[i] != 0; }

 private:
  Index count_passed(Index n, double reach);

  const PointTree::Rounded& rounded_;
  Eigen::VectorX<std::int16_t> x_;  // In steps, times −2. Empty if there is no sifting to be done.
  double norm_ = 0;
  double steps_per_unit_ = 0;  // A distance of 1 is no more steps than this.
  std::array<std::int32_t, PointTree::leaf_size> passed_;

  // Where most pass in leaf after leaf, as under a wide window, fewer and fewer leaves are tried.
  Index gap_ = 0;
  Index to_skip_ = 0;
};

}  // namespace density::simd
