#include "density/risk.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <utility>

#include "density/covariance.hpp"
#include "density/input_error.hpp"
#include "density/normal.hpp"

namespace density {
namespace {

/// The probability under a Gaussian on a line that the classifier does not answer y. It scans for the
/// places where the answer changes, finds each by bisection, and adds up the areas between them.
Work<double> missed_on_a_line(Classifier classifier, Component gaussian, Index y) {
  constexpr int steps = 1600;
  constexpr double reach = 8;
  const auto missed = [&](double z) {
    return classifier.predict(Points::Constant(1, 1, gaussian.mean[0] + z / gaussian.whitening(0, 0)))[0] !=
           y;
  };
  bool missing = missed(-reach);
  double total = 0;
  for (int n = 0; n < steps; ++n) {
    double low = std::lerp(-reach, reach, real(n) / steps);
    double high = std::lerp(-reach, reach, real(n + 1) / steps);
    if (missed(high) != missing) {
      while (high - low > 1e-12) (missed((low + high) / 2) == missing ? low : high) = (low + high) / 2;
      total += (missing ? 1 : -1) * normal_below(low);
      missing = !missing;
    }
    co_yield real(n) / steps;
  }
  co_return total + (missing ? 1 : 0);
}

/// The same in the plane: the share missed of equally likely points that lie on a sunflower spiral.
Work<double> missed_in_the_plane(Classifier classifier, Component gaussian, Index y, Index count) {
  Points points(count, 2);
  for (Index n = 0; n < count; ++n) {
    const double radius = std::sqrt(-2 * std::log((real(n) + 0.5) / real(count)));
    const double angle = 2 * std::numbers::pi * std::numbers::phi * real(n);
    points.row(n) << radius * std::cos(angle), radius * std::sin(angle);
  }
  const Index errors = co_await count_errors(classifier, from_standard(gaussian, points), Indices(count, y));
  co_return real(errors) / real(count);
}

}  // namespace

Classifier ideal_classifier(const Population& population, const std::optional<Vector>& losses) {
  const Index d = population.classes.front().dimensions();
  return {.rule = BayesRule(population.priors, losses),
          .densities = std::make_shared<MixtureDensities>(population.classes),
          .dimensions = d,
          .learned = {.features = all_indices(d), .mixtures = population.classes}};
}

Work<Risk> risk(Classifier classifier, Population population) {
  constexpr double points_per_class = 20'000;
  const Index classes = population.priors.size();
  require_option(classifier.rule.priors().size() == classes, "classes", "must be those of the population");
  require_option(
      classifier.dimensions == population.classes.front().dimensions() && classifier.dimensions <= 2,
      "features", "must be the population's one or two");

  Risk result{.misses = Vector::Zero(classes)};
  for (Index y = 0; y < classes; ++y) {
    const Mixture& mixture = population.classes[y];
    for (Index j = 0; j < mixture.size(); ++j) {
      const Index count = std::lround(std::max(2000., mixture.weights[j] * points_per_class));
      Work<double> part = classifier.dimensions == 1
                              ? missed_on_a_line(classifier, mixture.components[j], y)
                              : missed_in_the_plane(classifier, mixture.components[j], y, count);
      const double missed = co_await std::move(part);
      result.misses[y] += mixture.weights[j] * missed;
    }
  }
  result.error = population.priors.dot(result.misses);
  result.risk = classifier.rule.losses().cwiseProduct(population.priors).dot(result.misses);
  co_return result;
}

Work<Indices> answers(Classifier classifier, Points points) {
  const Index batch = classifier.densities->batch_size();
  Indices decisions;
  for (Index first = 0; first < points.rows(); first += batch) {
    const Indices some = classifier.predict(points.middleRows(first, std::min(batch, points.rows() - first)));
    decisions.insert(decisions.end(), some.begin(), some.end());
    co_yield real(first) / real(points.rows());
  }
  co_return decisions;
}

Work<Index> count_errors(Classifier classifier, Points points, Indices labels) {
  if (std::ssize(labels) != points.rows())
    throw InputError(ErrorCode::bad_points, "Each point needs one label.");
  const Indices decisions = co_await answers(std::move(classifier), std::move(points));
  Index errors = 0;
  for (Index i = 0; i < std::ssize(labels); ++i)
    if (decisions[i] == undecided || decisions[i] != labels[i]) ++errors;
  co_return errors;
}

}  // namespace density
