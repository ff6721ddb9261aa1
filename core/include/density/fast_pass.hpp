#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "density/weighted_fit.hpp"

// The vector code that a family may call on. None of it is needed: it gives the same numbers, sooner.

namespace density {

/// ln φ = constant − Σ |z|^power, where z = transform · (x − μ) and the power is 2, or 1 if the
/// transform is diagonal.
struct NormForm {
  double constant = 0;
  Matrix transform;
  int power = 2;
};

/// For counts: ln φ = constant + slopes · (x − μ) + Σ log_base(x_f), where log_base is the same for every θ.
/// A slope may be infinite, and adds nothing where x_f = μ_f.
struct LinearForm {
  double constant = 0;
  Vector slopes;
  std::function<double(double)> log_base{};  ///< None if it is always 0.
};

/// The shapes of ln φ that the fast E-step knows, or none.
using FastForm = std::variant<std::monostate, NormForm, LinearForm>;

/// Family::fit_each() for a family whose fit is the weighted mean.
Work<WeightedFits> fast_means(const Sample& sample, const Matrix& g, Points means, bool hold_means);

/// The same with the weighted covariances. With `diagonal_only`, the other entries are not to be used.
Work<WeightedFits> fast_covariances(const Sample& sample, const Matrix& g, Points means, bool hold_means,
                                    bool diagonal_only);

/// The same for a fit of weighted medians, with the weighted mean of |x − median| as each feature's spread.
Work<WeightedFits> fast_medians(const Sample& sample, const Matrix& g, Points means, bool hold_means);

}  // namespace density
