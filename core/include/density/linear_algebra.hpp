#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace density {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Indices = std::vector<Index>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// One point a row. Eigen stores a matrix column by column, so the values of a feature lie side by side,
/// as the vector code needs them.
using Points = Eigen::MatrixXd;

inline double real(Index count) { return static_cast<double>(count); }

/// ln Σ exp(xᵢ), without overflow or underflow.
double log_sum_exp(const Vector& logs);

/// exp(xᵢ) / Σ exp(xⱼ), likewise. Where every term is zero, so is every share.
Vector shares(const Vector& logs);

/// ln (eᵃ + eᵇ)
inline double log_add(double a, double b) {
  const auto [low, high] = std::minmax(a, b);
  return low == -infinity ? high : high + std::log1p(std::exp(low - high));
}

/// ln xᵢ for each i.
Vector logarithms(const Vector& values);

/// Throws unless these are k positive numbers that sum to 1. Returns them with the rounding taken out.
Vector checked_probabilities(const Vector& values, Index k, const char* option);

/// exp(xᵢ) for each i. Unlike Eigen's own, it gives exactly 0 for −∞.
Vector exponentials(const Vector& logs);

/// `count` values from `first` to `last`, each the same multiple of the one before.
Vector geometric_steps(double first, double last, Index count);

/// 0, 1, …, size − 1
Indices all_indices(Index size);

/// At most `count` of the indices 0…size − 1, evenly spaced.
Indices evenly_spaced(Index size, Index count);

/// At most `count` of the rows 0…size − 1, in order and always the same: one at random from each of `count`
/// equal stretches. Evenly spaced rows would all be of one class where the classes take turns.
Indices subsample(Index size, Index count);

}  // namespace density
