#pragma once

#include <cstdint>

#include "density/linear_algebra.hpp"

namespace density {

enum class Metric : std::uint8_t { euclidean, manhattan, chebyshev };

/// ρ(x, xᵢ) for each of the points.
Vector distances_to(const Points& points, const Vector& x, Metric metric);

/// The volume of {x : ρ(x, 0) < 1} in d dimensions.
double unit_ball_volume(Metric metric, Index d);

/// A metric with a scale for each feature: ρ(x, y) is the norm of (xⱼ − yⱼ) · scaleⱼ.
struct ScaledMetric {
  Metric kind = Metric::euclidean;
  Vector scale;
};

}  // namespace density
