#pragma once

#include <limits>

#include "density/linear_algebra.hpp"

namespace density {

inline constexpr Index no_row = -1;

/// Which of a sample's points have a term in a sum about x. By default, all.
struct Terms {
  Index first = 0;  ///< Only the rows first ≤ i < end.
  Index end = std::numeric_limits<Index>::max();
  Index left_out = no_row;      ///< The row of x itself. Its copies stay,
  bool without_copies = false;  ///< unless this is set. A copy may differ from x by rounding.

  bool takes_all_rows() const { return first == 0 && end == std::numeric_limits<Index>::max(); }
};

}  // namespace density
