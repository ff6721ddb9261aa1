#include "density/stretches.hpp"

#include <algorithm>

namespace density {

Work<void> in_stretches(Index rows, Index cost, std::function<void(Index, Index)> pass) {
  constexpr Index cost_between_pauses = 4'000'000;  // About a millisecond
  const Index length = least_stretch * (1 + cost_between_pauses / least_stretch / (cost + 1));
  for (Index first = 0; first < rows; first += length) {
    if (first > 0) co_yield real(first) / real(rows);
    pass(first, std::min(rows, first + length));
  }
}

}  // namespace density
