#include "density/bayes_rule.hpp"

#include <algorithm>
#include <cmath>

#include "density/input_error.hpp"
#include "density/ties.hpp"
#include "simd/decisions.hpp"

namespace density {

BayesRule::BayesRule(const Vector& priors, const std::optional<Vector>& losses)
    : priors_(priors),
      losses_(losses.value_or(Vector::Ones(priors.size()))),
      precedence_(all_indices(priors.size())) {
  require_option(losses_.size() == priors.size(), "losses", "must have a number for each class");
  require_option(losses_.allFinite() && (losses_.array() > 0).all(), "losses", "must be positive");
  log_weights_ = logarithms(losses_) + logarithms(priors_);
}

BayesRule::BayesRule(const Labelling& data, const PriorsAndLosses& given)
    : BayesRule(given.priors ? checked_probabilities(*given.priors, data.classes(), "priors")
                             : data.counts() / real(data.size()),
                given.losses) {
  const auto first_row = [&](Index y) {
    return data.members[y].empty() ? data.size() + y : data.members[y].front();
  };
  std::ranges::sort(precedence_, {}, first_row);
}

Index BayesRule::decide(const Vector& log_densities) const {
  const Vector scores = log_weights_ + log_densities;  // ln (λ_y P(y)) + ln p(x|y)
  const double best = scores.maxCoeff();
  for (const Index y : precedence_)
    if (scores[y] > -infinity && scores[y] >= best - log_score_tolerance) return y;
  return undecided;
}

Vector BayesRule::posterior(const Vector& log_densities) const {
  const Vector log_joint = logarithms(priors_) + log_densities;
  return log_joint.maxCoeff() == -infinity ? priors_ : shares(log_joint);
}

Indices BayesRule::decide_each(const Matrix& log_densities) const {
  return simd::decisions(log_densities, log_weights_, precedence_);
}

Matrix BayesRule::posterior_each(Matrix log_densities) const {
  simd::make_posteriors(log_densities, priors_);
  return log_densities;
}

Vector BayesRule::margins(const Vector& log_densities) const {
  constexpr double limit = 30;
  constexpr double least = 1e-9;
  const Index winner = decide(log_densities);
  if (winner == undecided) return Vector::Constant(priors_.size(), -2 * limit);

  Vector behind = log_scores(log_densities);
  behind = (behind.array() - double{behind[winner]}).max(-limit).min(-least);
  behind[winner] = -limit;
  behind[winner] = -behind.maxCoeff();
  return behind;
}

BayesWorking BayesRule::working(const Vector& log_densities) const {
  const Vector logs = log_scores(log_densities);
  return {.priors = priors_,
          .losses = losses_,
          .densities = exponentials(log_densities),
          .scores = exponentials(logs),
          .log_scores = logs,
          .posterior = posterior(log_densities),
          .decision = decide(log_densities)};
}

BayesRule BayesRule::with_priors(const Vector& priors) const {
  BayesRule rule(priors, losses_);
  rule.precedence_ = precedence_;
  return rule;
}

}  // namespace density
