#pragma once

#include <array>

#include "density/metric.hpp"
#include "density/point_tree.hpp"
#include "density/terms.hpp"
#include "sieve.hpp"

namespace density::simd {

/// Some points and how far they are from x.
struct Leaf {
  /// ρ(x, xᵢ)², or infinity for a point that is passed over.
  std::array<double, PointTree::leaf_size> squares;
  double least;  ///< The least of those

  /// The least square that exceeds `bound`, or infinity.
  double least_above(double bound) const;

  /// A bound that has `count` of the squares below it, and usually few more. Infinity if it finds none.
  double bound_for(Index count) const;
};

/// Goes through the leaves of a tree about a point x, nearer ones first. It keeps what it is given by
/// reference.
class LeafSearch {
 public:
  LeafSearch(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Terms& terms);

  /// Moves to the next leaf that has a point with ρ(x, xᵢ)² ≤ reach, if there is one. The reach must never
  /// grow.
  bool next(double reach);

  const Leaf& leaf() const { return leaf_; }
  const Index* rows() const { return &tree_.rows[first_]; }
  const double* panels() const { return &tree_.panels[tree_.place(first_, 0)]; }
  const Vector& x() const { return x_; }

  /// How many copies of x it has left out.
  Index copies() const { return copies_; }

 private:
  struct Pending {
    PointTree::Node node;
    double square;  // To its box
  };

  template <Metric Kind>
  bool advance(double reach);
  template <Metric Kind>
  bool measure_leaf(double reach);
  void measure_passed();
  void leave_out();
  bool is_copy(Index n) const;

  const PointTree& tree_;
  const Vector& x_;
  const ScaledMetric& metric_;
  Terms terms_;
  Sieve sieve_;
  double common_scale_;    // That of every feature, or 0. See common_scale().
  double copy_reach_ = 0;  // No copy of x is further than this.
  Index copies_ = 0;
  Index first_ = 0;
  Index depth_ = 0;
  std::array<Pending, 32> pending_;
  Leaf leaf_;
};

/// The least ρ(x, xᵢ)² that exceeds `bound`, or infinity if there is none.
double nearest_beyond(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Terms& terms,
                      double bound);

}  // namespace density::simd
