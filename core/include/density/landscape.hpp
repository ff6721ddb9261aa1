#pragma once

#include "density/mixture.hpp"
#include "density/work.hpp"

// Two means on a line are one point (μ₁, μ₂) of a plane, so what a method optimises can be drawn whole.
// Both means run over the values in `axis`; entry (r, c) of a result has μ₁ = axis[c] and μ₂ = axis[r].

namespace density {

/// The squared error of k-means, behind Duda and Hart's Figure 6.4.
Work<Matrix> squared_error_landscape(Sample sample, Vector axis);

struct LikelihoodLandscape {
  Matrix heights;
  Points peaks;  ///< Rows of (μ₁, μ₂, log-likelihood), the highest first.
};

/// The log-likelihood with the mixture's weights and spreads held fixed: Duda and Hart's Figure 6.3.
/// Each peak of the grid is then found exactly by EM.
Work<LikelihoodLandscape> likelihood_landscape(Sample sample, Mixture mixture, Vector axis);

}  // namespace density
