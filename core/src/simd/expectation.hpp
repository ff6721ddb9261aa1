#pragma once

#include "density/mixture.hpp"

namespace density::simd {

struct Expectation {
  double log_likelihood = 0;  ///< Σ ln p(xᵢ)
  double change = 0;          ///< max |gᵢⱼ − g′ᵢⱼ| against the values that were overwritten
};

/// Overwrites the m × k matrix g with what the plain e_step() gives.
Expectation e_step(const Points& points, const Mixture& mixture, Matrix& g);

/// ln p(xᵢ) for each point.
Vector log_densities(const Points& points, const Mixture& mixture);

}  // namespace density::simd
