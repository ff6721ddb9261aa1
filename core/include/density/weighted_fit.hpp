#pragma once

#include <vector>

#include "density/component.hpp"

namespace density {

/// The θ that maximises Σᵢ gᵢ ln φ(xᵢ, θ), Mironov's (2.126).
struct WeightedFit {
  double mass = 0;  ///< Σᵢ gᵢ
  Vector mean;
  Matrix spread;  ///< As in Component, before any floor.
};

/// One fit for each column of the m × k weights g.
///
///   Gaussian: the weighted mean, and the weighted covariance about it with divisor Σ g; then whatever
///             the family asks: its diagonal, the diagonal's average, or the average over all columns.
///   Laplace:  the weighted median, and the weighted mean absolute deviation from it.
///
/// `means` are a first guess, or with `hold_means` the means themselves. A column of zeros keeps its guess.
std::vector<WeightedFit> weighted_fits(const Sample& sample, Family family, const Matrix& g, Points means,
                                       bool hold_means = false);

/// The component that fits the whole sample.
Component fit_component(const Sample& sample, Family family);

/// The m × k weights that put each point wholly in the column of its label.
template <class Label>
Matrix memberships(const std::vector<Label>& labels, Index k) {
  Matrix g = Matrix::Zero(std::ssize(labels), k);
  for (Index i = 0; i < g.rows(); ++i) g(i, labels[i]) = 1;
  return g;
}

}  // namespace density
