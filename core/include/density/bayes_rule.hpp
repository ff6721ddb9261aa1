#pragma once

#include <optional>

#include "density/labelled_sample.hpp"

namespace density {

/// The answer where every class has density zero. It counts as an error.
inline constexpr Index undecided = -1;

/// What the caller knows beyond the sample.
struct PriorsAndLosses {
  std::optional<Vector> priors;  ///< P(y); by default, each class's share of the sample.
  std::optional<Vector> losses;  ///< λ_y, the loss for missing class y; by default, 1.
};

/// The arithmetic of the rule at one point, a number per class, as a student would write it down.
struct BayesWorking {
  Vector priors;
  Vector losses;
  Vector densities;   ///< p(x|y)
  Vector scores;      ///< λ_y P(y) p(x|y)
  Vector log_scores;  ///< Their logs, which still differ where the scores are too small for a double
  Vector posterior;   ///< P(y|x)
  Index decision = undecided;
};

/// a(x) = argmax_y λ_y P(y) p(x|y), Mironov's (2.109), which minimises the risk
/// Σ_y λ_y P(y) Pr[a(x) ≠ y | y].
///
/// Each function takes ln p(x|y) for one x, so the rule is the same whatever estimated those.
class BayesRule {
 public:
  BayesRule(const Labelling& data, const PriorsAndLosses& given);

  /// The rule for classes with these true probabilities.
  BayesRule(const Vector& priors, const std::optional<Vector>& losses);

  const Vector& priors() const { return priors_; }
  const Vector& losses() const { return losses_; }

  /// ln (λ_y P(y) p(x|y)), Mironov's (2.111).
  Vector log_scores(const Vector& log_densities) const { return log_weights_ + log_densities; }

  /// A tie goes to the class that appears first in the sample.
  Index decide(const Vector& log_densities) const;

  /// P(y|x), in which the losses play no part. Where every density is zero, it is the prior.
  Vector posterior(const Vector& log_densities) const;

  // The same two for many queries, a row each, by a fast pass.
  Indices decide_each(const Matrix& log_densities) const;
  Matrix posterior_each(Matrix log_densities) const;

  /// How far each class's log score is above the best of the others, kept within ±30.
  /// The region of a class is where this is positive, so a plot can trace its edge between grid points.
  Vector margins(const Vector& log_densities) const;

  BayesWorking working(const Vector& log_densities) const;

  /// The same rule with other priors, which may be zero.
  BayesRule with_priors(const Vector& priors) const;

 private:
  Vector priors_;
  Vector losses_;
  Vector log_weights_;  // ln (λ_y P(y))
  Indices precedence_;  // The classes in the order in which they win ties
};

}  // namespace density
