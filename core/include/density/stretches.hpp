#pragma once

#include <functional>

#include "density/linear_algebra.hpp"
#include "density/work.hpp"

namespace density {

/// Every stretch but the last is a multiple of this many rows.
inline constexpr Index least_stretch = 128;

/// Makes one pass over many rows into work that pauses: calls pass(first, end) on one stretch of them after
/// another. `cost` is roughly how many multiplications a row takes. A short pass does not pause at all.
Work<void> in_stretches(Index rows, Index cost, std::function<void(Index, Index)> pass);

}  // namespace density
