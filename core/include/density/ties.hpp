#pragma once

// Ties fall as they do with a pencil: in doubles |4.9 − 5| comes out below 0.1, but on paper it does not.

namespace density {

/// Two distances this close, relatively, are equal.
inline constexpr double distance_tolerance = 1e-9;

/// Two log scores this close are equal.
inline constexpr double log_score_tolerance = 1e-12;

/// Whether the distance a is less than b by more than rounding.
constexpr bool clearly_less(double a, double b) { return a < b * (1 - distance_tolerance); }

}  // namespace density
