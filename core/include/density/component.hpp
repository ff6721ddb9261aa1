#pragma once

#include "density/linear_algebra.hpp"

namespace density {

/// The parameters θ of one density φ(x, θ). Its Family says what they mean.
struct Component {
  Vector mean;
  Matrix spread{};            ///< A covariance Σ, a column of scales, or nothing.
  Index flat_directions = 0;  ///< In how many directions the spread had to be raised to the floor.

  // What a Gaussian works out once, so that its density needs no inverse and no determinant.
  Matrix whitening{};   ///< W, with WᵀW = Σ⁻¹
  double log_peak = 0;  ///< ln φ(μ, θ)
};

/// No variance may be less than this, in units of the sample's own. Nothing is added to one above it.
inline constexpr double variance_floor = 1e-12;

}  // namespace density
