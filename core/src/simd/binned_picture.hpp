#pragma once

#include <optional>

#include "density/figures.hpp"

namespace density::simd {

/// Σᵢ exp(−½ ‖(x − xᵢ) / h‖²) at the nodes of a grid, a column per row of the grid, to within 0.1% of the
/// sum's peak. Nothing if the windows are so narrow that it would take too many bins; the exact sum is quick
/// then.
std::optional<Matrix> binned_gaussian_sums(const Eigen::Ref<const Points>& points, const Vector& h,
                                           const Grid& grid);

}  // namespace density::simd
