#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "density/kmeans.hpp"

namespace density::simd {

/// A point that has changed its cluster.
struct Move {
  Index point;
  Index from;
  Index to;
};

/// Takes the ClusterSums of some points about these centres, or keeps them up to date.
class ClusterPass {
 public:
  ClusterPass(const Points& points, const Points& centres);

  /// Adds the rows first ≤ i < end to their clusters.
  void add(Index first, Index end, const Labels& labels);

  /// Adds each point to its new cluster, and notes it as gone from its old one.
  void add(std::span<const Move> moves);

  /// Of the points that were added.
  ClusterSums sums() const;

  /// Brings earlier sums up to date with the moves, and adds to the turnover of their squared errors.
  void correct(ClusterSums& earlier, Vector& turnover) const;

 private:
  void add_point(Index i, Index j, Matrix& sums) const;

  const Points& points_;
  Matrix centres_;  // A column each
  Matrix added_;    // A column each: the squared error, the count, the offsets
  Matrix gone_;
};

ClusterSums cluster_sums(const Points& points, const Labels& labels, const Points& centres);

/// Lowers each of `least` to ‖xᵢ − centre‖², for first ≤ i < end.
void lower_to_distances(const Points& points, const Vector& centre, Index first, Index end, Vector& least);

}  // namespace density::simd
