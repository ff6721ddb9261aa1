#pragma once

#include <cstdint>
#include <vector>

#include "blocks.hpp"

namespace density::simd {

/// Weighted sums of u = (x − centre) / units.
struct Moments {
  double mass = 0;  ///< Σ g
  Vector first;     ///< Σ g u
  Matrix second;    ///< Σ g u uᵀ
};

// Each class sums over points with the weights in each column of g. Its add() takes in the rows
// first ≤ i < end, where `first` begins a block, and cost() is roughly the multiplications that a row takes.

/// Σ g and Σ g x alone.
class WeightedSums {
 public:
  WeightedSums(const Points& points, const Matrix& g);

  Index cost() const { return sums_.size(); }
  void add(Index first, Index end);
  Moments of(Index j) const { return {.mass = sums_(j, d_), .first = sums_.row(j).head(d_), .second = {}}; }

 private:
  Index d_;
  Index k_;
  Blocks points_;
  Blocks g_;
  BlockBuffer x_;
  BlockBuffer weights_;
  Matrix sums_;
};

/// The moments about the matching row of `centres`. The units are powers of two, so that dividing by them
/// loses nothing. With `diagonal_only`, the second moments off the diagonal may be left at 0.
class WeightedMoments {
 public:
  WeightedMoments(const Points& points, const Matrix& g, const Points& centres, const Vector& units,
                  bool diagonal_only);

  Index cost() const { return centres_.size() * (diagonal_only_ ? 3 : 3 + centres_.rows() / 2); }
  void add(Index first, Index end);
  Moments of(Index j) const;

 private:
  void add_component(Index j, const double* g, Index size);

  Blocks points_;
  Blocks g_;
  Vector per_unit_;
  Matrix centres_;  // A column each, in units
  bool diagonal_only_;
  BlockBuffer x_;  // In units
  BlockBuffer u_;
  BlockBuffer gu_;
  std::vector<Moments> moments_;  // Lower triangles, of even size
};

}  // namespace density::simd
