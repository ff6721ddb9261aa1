#include "density/counts.hpp"

#include <algorithm>
#include <string>

#include "density/input_error.hpp"
#include "simd/columns.hpp"

namespace density {

void check_counts(const Points& points, double trials) {
  if (simd::are_counts(points.data(), points.size(), std::min(trials, max_count))) return;
  for (Index f = 0; f < points.cols(); ++f) {
    for (Index i = 0; i < points.rows(); ++i) {
      const double x = points(i, f);
      const bool is_count = x >= 0 && x <= max_count && x == std::floor(x);
      if (is_count && x <= trials) continue;

      const std::string place = "Row " + std::to_string(i) + ", feature " + std::to_string(f);
      if (!is_count)
        throw InputError(ErrorCode::bad_points,
                         place + " is not a count: a whole number from 0 to 1,000,000,000.", "counts");
      throw InputError(ErrorCode::bad_points,
                       place + " is " + std::to_string(std::lround(x)) + ", but trials is only " +
                           std::to_string(std::lround(trials)) + ".",
                       "trials");
    }
  }
}

}  // namespace density
