#pragma once

#include <span>
#include <vector>

#include "density/metric.hpp"

namespace density {

/// A k-d tree: points sorted into nested boxes, so that a search can pass over those that are too far to
/// matter.
class PointTree {
 public:
  static constexpr Index leaf_size = 64;

  /// `scale` says how the features compare in the searches to come; it affects only their speed.
  PointTree(const Points& points, const Vector& scale);

  Index size() const { return size_; }

  /// Calls visit(leaf) for each leaf that may hold a point with ρ(x, xᵢ)² ≤ reach, nearer ones first.
  /// `visit` may lower `reach` as it goes. A leaf is 64 values of each feature in turn, padded with infinity.
  template <class Visit>
  void search(const Vector& x, const ScaledMetric& metric, const double& reach, Visit visit) const {
    search_below(0, x, metric, reach, visit);
  }

  /// The least ρ(x, xᵢ)² that exceeds `bound`, or infinity if there is none.
  double nearest_beyond(const Vector& x, const ScaledMetric& metric, double bound) const;

  /// ρ(x, xᵢ)² for the `count` nearest points, rising.
  std::vector<double> nearest(const Vector& x, const ScaledMetric& metric, Index count) const;

 private:
  /// A node is a leaf, or else is followed by its first child.
  struct Node {
    Index second_child = 0;
    Index leaf = -1;
  };

  void build(const Points& points, const Vector& scale, std::span<Index> rows);
  double squared_distance_to_box(Index node, const Vector& x, const ScaledMetric& metric) const;

  template <class Visit>
  void search_below(Index node, const Vector& x, const ScaledMetric& metric, const double& reach,
                    Visit& visit) const {
    if (nodes_[node].leaf >= 0) {
      visit(&leaves_[nodes_[node].leaf]);
      return;
    }
    Index near = node + 1;
    Index far = nodes_[node].second_child;
    double to_near = squared_distance_to_box(near, x, metric);
    double to_far = squared_distance_to_box(far, x, metric);
    if (to_far < to_near) {
      std::swap(near, far);
      std::swap(to_near, to_far);
    }
    if (to_near <= reach) search_below(near, x, metric, reach, visit);
    if (to_far <= reach) search_below(far, x, metric, reach, visit);
  }

  Index size_;
  std::vector<Node> nodes_;
  std::vector<double> boxes_;  // Per node and feature, the least and the greatest value
  std::vector<double> leaves_;
};

}  // namespace density
