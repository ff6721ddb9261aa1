#pragma once

#include <cstdint>

#include "density/sample.hpp"

namespace density {

/// The form of a mixture's components. The first four are Gaussian, and differ in the covariances they allow.
enum class Family : std::uint8_t { gaussian, diagonal, spherical, shared, laplace };

constexpr bool is_axis_aligned(Family family) {
  return family != Family::gaussian && family != Family::shared;
}

/// One density φ(x, θ), in a form that is quick to evaluate. With z = W (x − μ),
///
///   Gaussian: ln φ = log_peak − ½ Σ zⱼ², where WᵀW = Σ⁻¹;
///   Laplace:  ln φ = log_peak − Σ |zⱼ|,  where W = diag(1 / scale).
struct Component {
  Vector mean;
  Matrix spread;     ///< The covariance Σ; for Laplace, the scales on a diagonal.
  Matrix whitening;  ///< W
  double log_peak = 0;
  Index flat_directions = 0;  ///< How many eigenvalues had to be raised to the floor.
};

/// No variance may be less than this, in units of the sample's own. Nothing is added to one above it.
inline constexpr double variance_floor = 1e-12;

/// The units in which the floor applies. A spherical component has one unit for all features.
Vector floor_units(const Sample& sample, Family family);

/// The component with this mean and spread, after raising any flat direction to the floor.
Component make_component(Family family, Vector mean, Matrix spread, const Vector& units);

/// The density of some of the features alone.
Component marginal(Family family, const Component& component, const Indices& features);

/// The squared Mahalanobis distance from the mean to x; for Laplace, Σ |xⱼ − μⱼ| / scaleⱼ.
double distance(Family family, const Component& component, const Vector& x);

/// The points x = μ + W⁻¹ z, for some rows z.
Points from_standard(Family family, const Component& component, const Points& z);

/// ln φ(x, θ)
double log_density(Family family, const Component& component, const Vector& x);

}  // namespace density
