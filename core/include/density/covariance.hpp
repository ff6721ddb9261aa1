#pragma once

#include <cstdint>
#include <vector>

#include "density/component.hpp"
#include "density/weighted_fit.hpp"

namespace density {

/// A constraint on the covariances of a mixture's Gaussians.
enum class Covariance : std::uint8_t {
  full,       ///< None.
  diagonal,   ///< The features are independent within a component.
  spherical,  ///< They also have one variance: Σ = σ² I.
  shared,     ///< All the components have one Σ.
};

constexpr bool is_diagonal(Covariance constraint) {
  return constraint == Covariance::diagonal || constraint == Covariance::spherical;
}

/// How many free numbers k covariances hold, in d dimensions.
Index covariance_parameters(Covariance constraint, Index k, Index d);

/// Takes the weighted covariances to those that are likeliest under the constraint.
void constrain_covariances(Covariance constraint, std::vector<WeightedFit>& fits);

/// Throws bad_option unless these are covariances that meet the constraint, and suit features in these units.
void check_covariances(Covariance constraint, const std::vector<Matrix>& covariances, const Vector& units);

/// The units in which the floor applies. To stay spherical, a component needs one unit for all features.
Vector floor_units(Covariance constraint, const Sample& sample);

/// The Gaussian with this mean and covariance, after raising to the floor any eigenvalue that is below it in
/// these units.
Component gaussian_component(const Vector& mean, const Matrix& covariance, const Vector& units,
                             Covariance constraint = Covariance::full);

/// The points x = μ + W⁻¹ z of a Gaussian, for some rows z.
Points from_standard(const Component& gaussian, const Points& z);

}  // namespace density
