#pragma once

#include <cstdint>
#include <vector>

#include "density/linear_algebra.hpp"

namespace density::simd {

/// The same as the plain assign_step().
std::vector<std::uint8_t> assign_step(const Points& points, const Points& means);

/// Per cluster, taken about its centre c: the count, Σ (x − c) and Σ ‖x − c‖².
struct ClusterSums {
  Indices counts;
  Points offsets;
  Vector squared_errors;
};

ClusterSums cluster_sums(const Points& points, const std::vector<std::uint8_t>& labels,
                         const Points& centres);

}  // namespace density::simd
