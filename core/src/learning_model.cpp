#include "density/learning_model.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "density/stretches.hpp"

namespace density {

double MeanPrior::log_density(double mean) const {
  return belief == Belief::normal ? -std::pow((mean - first) / second, 2) / 2 : 0;
}

Indices LearningModel::unknown() const {
  Indices result;
  for (Index j = 0; j < classes(); ++j)
    if (means[j].belief != Belief::known) result.push_back(j);
  return result;
}

Mixture LearningModel::mixture(const Vector& theta) const {
  Mixture result{.family = gaussian_family(), .weights = weights};
  for (Index j = 0, next = 0; j < classes(); ++j) {
    const double mean = means[j].belief == Belief::known ? means[j].first : theta[next++];
    const Vector deviation = deviations.segment(j, 1);
    result.components.push_back(gaussian_component(Vector{{mean}}, deviation.cwiseAbs2(), deviation));
  }
  return result;
}

ClassTerm class_term(const LearningModel& model, Index j) {
  return {.log_peak =
              std::log(model.weights[j]) - std::log(std::sqrt(2 * std::numbers::pi) * model.deviations[j]),
          .per_deviation = 1 / model.deviations[j]};
}

LearningModel checked_model(const Sample& sample, LearningModel model) {
  if (sample.dimensions() != 1)
    throw InputError(ErrorCode::bad_points, "Bayesian learning takes points on a line.");
  const Index k = std::ssize(model.means);
  if (k > max_components)
    throw InputError(ErrorCode::too_large, "There are more than 32 classes.", "components");
  model.weights = checked_probabilities(model.weights, k, "weights");
  require_option(model.deviations.size() == k, "deviations", "must be as many as the means");
  require_option(
      model.deviations.minCoeff() >= min_deviation && model.deviations.maxCoeff() <= max_coordinate,
      "deviations", "must be positive, from 1e-152 to 1e150");
  require_option(model.unknown().size() == 1 || model.unknown().size() == 2, "means",
                 "must have one or two unknown");

  double finest = model.deviations.minCoeff();
  double farthest = sample.greatest()[0] - sample.least()[0];
  for (const auto& [belief, first, second] : model.means) {
    const double width = belief == Belief::uniform ? second - first : second;
    require_option(belief == Belief::known || width > 0, "means",
                   "must have a < b in a uniform prior, and sd > 0 in a normal one");
    require_option(std::abs(first) <= max_coordinate && std::abs(second) <= max_coordinate, "means",
                   "must lie between -1e150 and 1e150");
    if (belief != Belief::known) finest = std::min(finest, width);
    farthest = std::max({farthest, std::abs(first - sample.mean()[0]), width});
  }
  // Beyond this, a double cannot tell the nodes of the finest grid apart.
  require_option(farthest <= 1e9 * finest, "deviations",
                 "and priors must be at least 1e-9 of the range of the points and the priors");
  return model;
}

namespace {

/// An iteration of EM that moves only the unknown means.
Work<Vector> improved(const Sample& sample, const LearningModel& model, Vector theta) {
  const Mixture mixture = model.mixture(theta);
  const Indices unknown = model.unknown();
  Matrix g(sample.size(), theta.size());
  co_await in_stretches(sample.size(), 30 * model.classes(), [&](Index first, Index end) {
    const Matrix all = mixture.responsibilities(sample.points().middleRows(first, end - first));
    for (Index a = 0; a < g.cols(); ++a) std::copy_n(&all(0, unknown[a]), end - first, &g(first, a));
  });
  const WeightedFits fits = co_await mixture.family->fit_each(sample, g, theta, false);
  for (Index a = 0; a < theta.size(); ++a) theta[a] = fits[a].mean[0];
  co_return theta;
}

}  // namespace

Work<Vector> maximum_likelihood(Sample sample, LearningModel model, Index n, Vector guess) {
  const Index count = std::ssize(model.unknown());
  require_option(n >= 1 && n <= sample.size() && guess.size() == count, "frame",
                 "must follow an observation");
  const Sample seen = co_await sample.part(all_indices(n));
  const Sample some = seen.subset(subsample(n, 10'000));
  const Vector quartiles = Vector{{some.quantile(0, 0.25), some.quantile(0, 0.75)}};

  Vector best;
  double highest = -infinity;
  for (Vector theta :
       std::vector<Vector>{guess, guess.reverse(), quartiles.head(count), quartiles.reverse().head(count)}) {
    for (int iteration = 0; iteration < 1000; ++iteration) {
      const Vector before = std::exchange(theta, co_await improved(seen, model, theta));
      if ((theta - before).norm() < 1e-7 * model.deviations.minCoeff()) break;
      co_yield 0;
    }
    const Mixture mixture = model.mixture(theta);
    double score = 0;
    co_await in_stretches(n, 30 * model.classes(), [&](Index first, Index end) {
      score += mixture.log_density(seen.points().middleRows(first, end - first)).sum();
    });
    // Two peaks may be equally high, as when the classes differ in name alone. Rounding must not choose.
    const double rounding = 1e-6 + 1e-12 * std::abs(score);
    if (best.size() == 0 || score > highest + rounding ||
        (score > highest - rounding && theta[0] > best[0] + 0.01 * model.deviations.minCoeff())) {
      best = theta;
      highest = score;
    }
  }
  co_return best;
}

}  // namespace density
