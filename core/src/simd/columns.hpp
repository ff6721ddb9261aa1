#pragma once

#include "density/linear_algebra.hpp"

// Passes over values that lie side by side, as those of one feature do.

namespace density::simd {

struct Extent {
  double least;
  double greatest;
  double mean;  ///< Not a number if any of the values is not.
};

/// Of at least one value. The sum is taken about the first, so a far origin costs no digits.
Extent extent(const double* values, Index count);

/// Σ (xᵢ − centre)²
double sum_of_squares(const double* values, Index count, double centre);

/// Whether all are whole numbers from 0 to `most`, which is below 2⁵².
bool are_counts(const double* values, Index count, double most);

/// Σ gᵢ |xᵢ − centre|
double weighted_distance(const double* values, const double* g, Index count, double centre);

}  // namespace density::simd
