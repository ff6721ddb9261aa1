#pragma once

#include "density/mixture.hpp"
#include "density/work.hpp"

namespace density {

/// Why EM cannot go down. For any responsibilities g, the log is concave, so
///
///   Σᵢ ln p(xᵢ) ≥ Σᵢ Σⱼ gᵢⱼ ln (wⱼ φ(xᵢ, θⱼ) / gᵢⱼ),
///
/// with equality at the parameters that g came from. The M-step maximises the right side.
///
/// Gives rows of (t, log-likelihood, bound) along the line of parameters from `before` (t = 0) to `after` (t
/// = 1), for the g of `before`. Places where the line has left the valid parameters get no row.
Work<Matrix> lower_bound_profile(Sample sample, Mixture before, Mixture after, Vector places);

}  // namespace density
