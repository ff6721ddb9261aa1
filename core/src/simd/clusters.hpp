#pragma once

#include <cstdint>
#include <vector>

#include "density/linear_algebra.hpp"

namespace density::simd {

/// The index of the nearest mean for each point. A tie goes to the first.
std::vector<std::uint8_t> nearest_means(const Points& points, const Points& means);

/// Per cluster, taken about its centre c: the count, Σ (x − c) and Σ ‖x − c‖².
struct ClusterSums {
  Indices counts;
  Points offsets;
  Vector squared_errors;
};

ClusterSums cluster_sums(const Points& points, const std::vector<std::uint8_t>& labels,
                         const Points& centres);

}  // namespace density::simd
