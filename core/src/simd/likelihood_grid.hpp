#pragma once

#include <span>

#include "density/posterior_cell.hpp"

namespace density::simd {

/// Adds Σ ln p(x|θ) over the observations to `logs`, where logs[c][r] has θ = (nodes[0][r], nodes[1][c]).
/// Returns for each axis a bound on Σᵢ gᵢⱼ, which holds anywhere between the nodes.
std::array<double, 2> add_log_likelihoods(const ThetaPlane& plane, std::span<const Observation> observations,
                                          const std::array<Nodal, 2>& nodes, NodeGrid& logs);

/// For each node along each axis: the highest of `logs` across the other axis, and their log_mean_exp.
/// Returns the highest of all.
double log_marginals(const NodeGrid& logs, const Nodal& weights, std::array<Nodal, 2>& peaks,
                     std::array<Nodal, 2>& means);

/// wₙ exp(logₙ − shift)
Nodal weighted_exp(const Nodal& logs, const Nodal& weights, double shift);

/// ln Σ wₙ exp(logₙ)
double log_mean_exp(const Nodal& logs, const Nodal& weights);

/// The least and the greatest.
Interval range(const Nodal& values);

}  // namespace density::simd
