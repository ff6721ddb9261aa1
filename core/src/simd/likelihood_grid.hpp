#pragma once

#include <span>

#include "density/posterior_cell.hpp"

namespace density::simd {

/// Turns the values into logs, unless they are, and gives those.
NodeGrid& as_logs(NodeValues& values);

/// Multiplies the values by p(x|θ) for each observation, where grid[c][r] has θ = (nodes[0][r], nodes[1][c]).
/// Returns for each axis a bound on Σᵢ gᵢⱼ, which holds anywhere between the nodes.
std::array<double, 2> multiply_likelihoods(const ThetaPlane& plane, std::span<const Observation> observations,
                                           const std::array<Nodal, 2>& nodes, NodeValues& values);

/// For each node along each axis, in logs: a bound on the values across the other axis, and their weighted
/// mean. Returns the log of the highest of all.
double log_marginals(const NodeValues& values, const Nodal& weights, std::array<Nodal, 2>& peaks,
                     std::array<Nodal, 2>& means);

/// wₙ exp(logₙ − shift)
Nodal weighted_exp(const Nodal& logs, const Nodal& weights, double shift);

/// ln Σ wₙ exp(logₙ)
double log_mean_exp(const Nodal& logs, const Nodal& weights);

/// The least and the greatest.
Interval range(const Nodal& values);

}  // namespace density::simd
