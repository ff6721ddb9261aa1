#include "density/bayesian_learning.hpp"

#include <cmath>
#include <tuple>
#include <utility>

#include "density/bayes_rule.hpp"

namespace density {

Vector observe_step(const LearningModel& model, const Points& candidates, Vector belief, double x) {
  for (Index c = 0; c < candidates.rows(); ++c) {
    // p(x|θ) = Σⱼ P(ωⱼ) p(x|ωⱼ, θⱼ), since the class of x is not known.
    const Mixture mixture = model.mixture(candidates.row(c));
    belief[c] *= std::exp(mixture.log_density(Points{{x}})[0]);
  }
  return belief / belief.sum();
}

BayesianLearning::BayesianLearning(const Sample& sample, LearningModel model)
    : size_(sample.size()), posterior_(sample, std::move(model)) {}

Work<void> BayesianLearning::step() {
  if (std::exchange(has_started_, true)) {
    frame_.phase = Phase::observe;
    posterior_.observe_up_to(++frame_.iteration);
  }
  while (posterior_.refine()) co_yield 0;
  std::tie(frame_.posterior_means, frame_.posterior_deviations) = posterior_.moments();
  if (frame_.iteration == size_) frame_.stop = Stop::all_observed;
}

Work<Posterior> posterior_after(Sample sample, LearningModel model, Index n) {
  Posterior posterior(std::move(sample), std::move(model));
  posterior.observe_up_to(n);
  while (posterior.refine()) co_yield 0;
  co_return std::move(posterior);
}

Work<Prediction> predict(Posterior posterior, Points queries) {
  // Draws are independent, so the observations change the class densities and leave P(ωⱼ) alone.
  const BayesRule rule(posterior.model().weights, {});
  const Matrix log_densities = co_await posterior.log_class_densities(queries);
  Prediction result{
      .terms = log_densities, .log_density = Vector(queries.rows()), .probabilities = log_densities};
  for (Index q = 0; q < queries.rows(); ++q) {
    const Vector log_terms = rule.log_scores(log_densities.row(q));
    result.terms.row(q) = exponentials(log_terms);
    result.log_density[q] = log_sum_exp(log_terms);
    result.probabilities.row(q) = rule.posterior(log_densities.row(q));
    if (q % 1000 == 999) co_yield 1;
  }
  co_return result;
}

}  // namespace density
