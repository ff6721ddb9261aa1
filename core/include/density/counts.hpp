#pragma once

#include <cmath>

#include "density/linear_algebra.hpp"

// What the families of counts have in common.

namespace density {

/// Beyond this, ln x! is so large that its rounding would show in a probability.
inline constexpr double max_count = 1e9;

/// Throws bad_points unless every coordinate is a whole number from 0 to `trials`, or to max_count.
void check_counts(const Points& points, double trials = infinity);

/// ln x!
inline double log_factorial(double x) { return std::lgamma(x + 1); }

/// x ln y, where 0 · ln 0 = 0.
inline double x_log_y(double x, double y) { return x == 0 ? 0 : x * std::log(y); }

}  // namespace density
