#pragma once

#include <vector>

#include "density/linear_algebra.hpp"

namespace density::simd {

/// Weighted sums of u = (x − centre) / units.
struct Moments {
  double mass = 0;  ///< Σ g
  Vector first;     ///< Σ g u
  Matrix second;    ///< Σ g u uᵀ
};

/// Σ g and Σ g x for each column of the weights g, with no second moments.
std::vector<Moments> weighted_sums(const Points& points, const Matrix& g);

/// The moments for each column of the weights g, about the matching row of `centres`.
/// With `diagonal_only`, the second moments off the diagonal may be left at 0.
std::vector<Moments> weighted_moments(const Points& points, const Matrix& g, const Points& centres,
                                      const Vector& units, bool diagonal_only);

}  // namespace density::simd
