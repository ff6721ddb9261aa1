#include "density/population.hpp"

#include <cmath>
#include <numbers>

#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "density/random.hpp"

namespace density {
namespace {

constexpr Index draws_between_pauses = 4096;

/// A Gaussian in the plane, by its centre, its two deviations and their correlation.
Component blob(double x, double y, double sx, double sy, double correlation = 0) {
  const double cross = correlation * sx * sy;
  return gaussian_component(Vector{{x, y}}, Matrix{{sx * sx, cross}, {cross, sy * sy}}, Vector::Ones(2));
}

Mixture single(const Component& gaussian) { return Mixture::of(gaussian_family(), gaussian); }

/// A half circle of overlapping blobs, so that its density is known exactly. `side` is 1 for an arch, −1 for
/// a bowl.
Mixture moon(double x, double y, double side) {
  constexpr int blobs = 16;
  Mixture mixture{.family = gaussian_family(), .weights = Vector::Constant(blobs, 1. / blobs)};
  for (int n = 0; n < blobs; ++n) {
    const double angle = std::numbers::pi * n / (blobs - 1);
    mixture.components.push_back(blob(x + 2 * std::cos(angle), y + 2 * side * std::sin(angle), 0.3, 0.3));
  }
  return mixture;
}

void check_draw_count(Index m) {
  require_option(m >= 1 && m <= max_points, "m", "must lie between 1 and 1,000,000");
}

}  // namespace

Population population(Shape shape) {
  const Vector halves = Vector::Constant(2, 0.5);
  switch (shape) {
    case Shape::separate:
      return {.priors = Vector::Constant(3, 1. / 3),
              .classes = {single(blob(-4, -1, 0.8, 0.8)), single(blob(0, 3, 0.8, 0.8)),
                          single(blob(4, -1.5, 0.8, 0.8))}};
    case Shape::overlapping:
      return {.priors = halves,
              .classes = {single(blob(-1, -0.4, 1, 1, 0.5)), single(blob(1.3, 0.4, 1.2, 0.8, -0.4))}};
    case Shape::stretched:
      return {.priors = halves,
              .classes = {single(blob(-0.5, 1.2, 3, 1, 0.92)), single(blob(0.5, -1.2, 3, 1, 0.92))}};
    case Shape::uneven:
      return {.priors = Vector{{0.85, 0.15}},
              .classes = {single(blob(-1, 0, 1.6, 1.6)), single(blob(3.2, 1, 0.4, 0.4))}};
    case Shape::moons:
      return {.priors = halves, .classes = {moon(-1, -0.5, 1), moon(1, 0.5, -1)}};
    case Shape::outliers:
      break;
  }
  const Mixture with_strays{.family = gaussian_family(),
                            .weights = Vector{{0.96, 0.04}},
                            .components = {blob(-1.6, 0, 0.7, 0.9), blob(7, 5, 2.5, 2.5)}};
  return {.priors = halves, .classes = {with_strays, single(blob(1.6, 0, 0.7, 0.9))}};
}

Mixture Population::pooled() const {
  Mixture all{.family = classes.front().family, .weights = {}};
  for (Index y = 0; y < priors.size(); ++y) {
    const Mixture& mixture = classes[y];
    all.weights.conservativeResize(all.size() + mixture.size());
    all.weights.tail(mixture.size()) = priors[y] * mixture.weights;
    all.components.insert(all.components.end(), mixture.components.begin(), mixture.components.end());
  }
  return all;
}

Population Population::marginal(const Indices& features) const {
  Population result = *this;
  for (Mixture& mixture : result.classes) mixture = mixture.marginal(features);
  return result;
}

Population Population::standardised(const Sample& sample) const {
  const Vector units = sample.units();
  Population result = *this;
  for (Mixture& mixture : result.classes)
    for (Component& c : mixture.components)
      c = gaussian_component((c.mean - sample.mean()).cwiseQuotient(units),
                             c.spread.cwiseQuotient(units * units.transpose()), Vector::Ones(units.size()));
  return result;
}

Work<LabelledPoints> draw(Population population, Index m, std::uint64_t seed) {
  check_draw_count(m);
  const Index d = population.classes.front().dimensions();
  Random random(seed);
  LabelledPoints result{.points = Points(m, d), .labels = Indices(m)};
  Vector z(d);
  for (Index i = 0; i < m; ++i) {
    result.labels[i] = random.weighted(population.priors);
    const Mixture& mixture = population.classes[result.labels[i]];
    const Component& component = mixture.components[random.weighted(mixture.weights)];
    // z = W (x − μ) is standard normal, and W is triangular.
    for (double& value : z) value = random.normal();
    component.whitening.triangularView<Eigen::Lower>().solveInPlace(z);
    result.points.row(i) = component.mean + z;
    if (i % draws_between_pauses == 0 && i > 0) co_yield real(i) / real(m);
  }
  co_return result;
}

Work<LabelledPoints> toss_coins(Index m, std::uint64_t seed) {
  check_draw_count(m);
  Random random(seed);
  LabelledPoints result{.points = Points::Zero(m, 1), .labels = Indices(m)};
  for (Index i = 0; i < m; ++i) {
    result.labels[i] = random.uniform() < 0.6 ? 0 : 1;
    for (int toss = 0; toss < 10; ++toss)
      if (random.uniform() < (result.labels[i] == 0 ? 0.35 : 0.65)) ++result.points(i, 0);
    if (i % draws_between_pauses == 0 && i > 0) co_yield real(i) / real(m);
  }
  co_return result;
}

}  // namespace density
