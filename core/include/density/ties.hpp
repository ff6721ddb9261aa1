#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

// Ties fall as they do with a pencil: in doubles |4.9 − 5| comes out below 0.1, but on paper it does not.

namespace density {

/// Two distances this close, relatively, are equal.
inline constexpr double distance_tolerance = 1e-9;

/// Two log scores this close are equal.
inline constexpr double log_score_tolerance = 1e-12;

/// Whether the distance a is less than b by more than rounding.
constexpr bool clearly_less(double a, double b) { return a < b * (1 - distance_tolerance); }

/// Whether two values are only a few roundings apart, as 0.3 and 0.1 + 0.2 are.
inline bool equal_but_for_rounding(double a, double b) {
  return std::abs(a - b) <= 4 * std::numeric_limits<double>::epsilon() * std::max(std::abs(a), std::abs(b));
}

}  // namespace density
