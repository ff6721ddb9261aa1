#pragma once

#include <vector>

#include "density/sample.hpp"

namespace density {

/// A weight gᵢ for each point of a sample: one column of the responsibilities.
using Weights = Eigen::Ref<const Vector>;

/// The θ that maximises Σᵢ gᵢ ln φ(xᵢ, θ), Mironov's (2.126), before any floor.
struct WeightedFit {
  double mass = 0;  ///< Σᵢ gᵢ
  Vector mean;
  Matrix spread{};
};

using WeightedFits = std::vector<WeightedFit>;

/// Σᵢ gᵢ xᵢ / Σᵢ gᵢ
Vector weighted_mean(const Sample& sample, const Weights& g);

/// The smallest value of a feature with half the weight at or below it. The mass is Σᵢ gᵢ.
double weighted_median(const Sample& sample, Index feature, const Weights& g, double mass);

/// The m × k weights that put each point wholly in the column of its label.
template <class Label>
Matrix memberships(const std::vector<Label>& labels, Index k) {
  Matrix g = Matrix::Zero(std::ssize(labels), k);
  for (Index i = 0; i < g.rows(); ++i) g(i, labels[i]) = 1;
  return g;
}

}  // namespace density
