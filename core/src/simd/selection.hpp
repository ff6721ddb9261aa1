#pragma once

#include <span>
#include <utility>

#include "density/linear_algebra.hpp"

// Putting values in order, or partly so. A comparison of unordered values is a coin toss to the processor,
// so these count where the standard algorithms branch, and take a third of their time.

namespace density::simd {

/// A value, and the row that it belongs to.
struct Keyed {
  double key;
  Index row;
};

/// Moves the items whose key is below `bound` to the front, in their order, and returns how many they are.
Index partition_below(std::span<Keyed> items, double bound);

/// Puts the nth item where sorting would, with none greater before it and none less after.
void select(std::span<Keyed> items, Index n);

/// Puts the `count` least items first, in rising order.
void sort_least(std::span<Keyed> items, Index count);

inline void sort(std::span<Keyed> items) { sort_least(items, std::ssize(items)); }

/// The values that sorting would put at `rank` and next after it, or the last twice. All lie in
/// least…greatest.
std::pair<double, double> order_statistics(std::span<const double> values, double least, double greatest,
                                           Index rank);

}  // namespace density::simd
