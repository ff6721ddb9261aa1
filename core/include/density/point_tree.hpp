#pragma once

#include <cstdint>
#include <vector>

#include "density/linear_algebra.hpp"
#include "density/work.hpp"

namespace density {

/// A k-d tree: points sorted into nested boxes, so that a search can pass over those that are too far to
/// matter. A node is a run of leaves, and its two children are the halves of that run.
struct PointTree {
  static constexpr Index leaf_size = 64;

  /// So many points lie together, a feature after another, and a search keeps their distances in registers.
  static constexpr Index panel_size = 16;

  /// The leaves first ≤ n < end.
  struct Node {
    Index first;
    Index end;

    bool is_leaf() const { return end - first == 1; }

    /// Where it divides. No other node divides there, so this also serves as its number.
    Index middle() const { return (first + end) / 2; }
    Node left() const { return {.first = first, .end = middle()}; }
    Node right() const { return {.first = middle(), .end = end}; }
  };

  /// The points again, as whole numbers of steps from a corner of their box. simd/sieve.hpp says what for.
  struct Rounded {
    Vector origin;
    Vector per_step;  ///< For each feature, one over the length of a step.
    double most_steps = 0;
    Index pairs = 0;                      ///< A point's values lie in pairs, and a 0 makes up an odd number.
    Eigen::VectorX<std::int16_t> panels;  ///< Empty if there are few features or few points.
    Eigen::VectorX<std::int32_t> norms;   ///< Each point's sum of squares.

    /// Where the panel that begins at the nth point has its first value of a feature.
    Index place(Index n, Index feature) const {
      return 2 * (n * pairs + feature / 2 * panel_size) + feature % 2;
    }
  };

  Index size = 0;
  Index dimensions = 0;
  Indices rows;   ///< The row that each point came from, leaf by leaf. The last repeats to fill its leaf.
  Vector panels;  ///< The points in that order. Those that only fill the last leaf are at infinity.
  Vector boxes;   ///< Per node and feature: the least value in each child, and then the greatest.
  Rounded rounded;

  Node root() const { return {.first = 0, .end = std::ssize(rows) / leaf_size}; }

  /// Where in `panels` the nth point has its value of a feature.
  Index place(Index n, Index feature) const {
    return (n / panel_size * dimensions + feature) * panel_size + n % panel_size;
  }

  /// Where in `boxes` a node has its children's.
  Index place(Node node) const { return 4 * dimensions * node.middle(); }

  /// Sorts some rows of the points, which must outlast the work. `scale` says how the features compare in the
  /// searches to come.
  Work<void> build(const Points& points, Indices chosen, Vector scale);
};

}  // namespace density
