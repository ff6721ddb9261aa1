#pragma once

#include "density/linear_algebra.hpp"

// The Bayes rule for many queries. Each function takes ln p(x|y), a row per query and a column per class.

namespace density::simd {

/// BayesRule::decide() for each row.
Indices decisions(const Matrix& log_densities, const Vector& log_weights, const Indices& precedence);

/// Overwrites each row with BayesRule::posterior() of it.
void make_posteriors(Matrix& log_densities, const Vector& priors);

}  // namespace density::simd
