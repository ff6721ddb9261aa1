#pragma once

#include <algorithm>
#include <cmath>

#include "density/linear_algebra.hpp"
#include "density/ties.hpp"

namespace density {

/// Marks a student's answer: the index of the first candidate that it matches, or −1. It matches if it is off
/// by no more than `relative` times the candidate, or by `absolute` if that is more.
inline Index first_match(double answer, const Vector& candidates, double relative, double absolute) {
  for (Index n = 0; n < candidates.size(); ++n)
    if (!clearly_less(std::max(relative * std::abs(candidates[n]), absolute),
                      std::abs(answer - candidates[n])))
      return n;
  return -1;
}

}  // namespace density
