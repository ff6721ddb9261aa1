#pragma once

#include <span>

#include "density/learning_model.hpp"

namespace density::simd {

/// Adds Σ ln p(x|θ) over the observations to each entry of `logs`. Entry (r, c) has θ = (first[r],
/// second[c]). `first` has a multiple of 8 values. With one unknown mean, `second` has one value, which is
/// not used.
void add_log_likelihoods(const LearningModel& model, std::span<const double> observations,
                         const Vector& first, const Vector& second, Matrix& logs);

/// ln Σ exp, over the nodes along one side of a cell.
double log_sum_exp(std::span<const double, 8> logs);

}  // namespace density::simd
