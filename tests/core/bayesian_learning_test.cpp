#include "density/bayesian_learning.hpp"

#include <cmath>
#include <numbers>

#include "simd/likelihood_grid.hpp"
#include "support.hpp"

namespace density {
namespace {

constexpr MeanPrior wide{.belief = Belief::uniform, .first = -5, .second = 5};

double log_normal(double x, double mean, double variance) {
  return -(x - mean) * (x - mean) / (2 * variance) - std::log(2 * std::numbers::pi * variance) / 2;
}

/// Half about −2 and half about 2.
Points two_groups(Index m) {
  Points points = random_points(m, 1, 3);
  for (Index i = 0; i < m; ++i) points(i, 0) += i % 2 == 0 ? -2 : 2;
  return points;
}

TEST(ObserveStep, MultipliesByTheMixtureAndAgreesWithTheRun) {
  const LearningModel model{
      .weights = Vector{{0.25, 0.75}}, .deviations = Vector{{1, 2}}, .means = {{.first = -2}, wide}};
  const auto mixture = [](double x, double mean) {
    return 0.25 * std::exp(log_normal(x, -2, 1)) + 0.75 * std::exp(log_normal(x, mean, 4));
  };
  const Vector after_one = observe_step(model, Points{{0}, {3}}, Vector{{0.2, 0.8}}, 1);
  EXPECT_NEAR(after_one[0] / after_one[1], 0.2 * mixture(1, 0) / (0.8 * mixture(1, 3)), 1e-12);

  const Points candidates = Vector::LinSpaced(500, -4.99, 4.99);
  const Points points = two_groups(12);
  BayesianLearning run(Sample(points), model);
  run.step().finish();
  Vector belief = Vector::Ones(candidates.rows());
  for (const double x : points.col(0)) {
    belief = observe_step(model, candidates, belief, x);
    run.step().finish();
    EXPECT_NEAR(belief.dot(candidates.col(0)), run.frame().posterior_means[1], 1e-4);
  }
}

void expect_the_naive_formula(Index m, double reach, bool with_known, bool with_second, Index batch) {
  const LearningModel model{
      .weights = Vector{{0.2, 0.5}}, .deviations = Vector{{1, 0.5}}, .means = {wide, wide}};
  std::array<Nodal, 2> nodes{};
  for (int n = 0; n < node_count; ++n) {
    nodes[0][n] = reach * (n - 3.2) - 1;
    nodes[1][n] = reach * (n - 1.5) / 2 + 2;
  }
  const Points points = two_groups(m);
  std::vector<Observation> observations;
  for (const double x : points.col(0))
    observations.push_back({.x = x, .known = with_known ? log_normal(x, 1, 4) + std::log(0.3) : -infinity});
  const ThetaPlane plane{
      {{.term = class_term(model, 0)}, {.term = with_second ? class_term(model, 1) : ClassTerm{}}}};
  NodeValues values;
  std::array<double, 2> bounds{};
  for (Index i = 0; i < m; i += batch) {
    const auto some =
        simd::multiply_likelihoods(plane, std::span(observations).subspan(i, batch), nodes, values);
    for (int axis = 0; axis < 2; ++axis) bounds[axis] += some[axis];
  }
  const NodeGrid& logs = simd::as_logs(values);

  for (int n = 0; n < node_count * node_count; ++n) {
    double total = 0;
    Eigen::Array3d responsibilities = Eigen::Array3d::Zero();
    for (const auto [x, known] : observations) {
      const Eigen::Array3d terms{
          log_normal(x, nodes[0][n % 8], 1) + std::log(0.2),
          with_second ? log_normal(x, nodes[1][n / 8], 0.25) + std::log(0.5) : -infinity, known};
      const Eigen::Array3d scaled =
          terms.unaryExpr([&](double term) { return std::exp(term - terms.maxCoeff()); });
      total += terms.maxCoeff() + std::log(scaled.sum());
      responsibilities += scaled / scaled.sum();
    }
    ASSERT_NEAR(logs[n / 8][n % 8] / total, 1, 1e-11) << m << " " << reach << with_known << with_second;
    for (int axis = 0; axis < 2; ++axis) ASSERT_LE(responsibilities[axis], bounds[axis] * (1 + 1e-12));
  }
}

TEST(LikelihoodGrid, AgreesWithTheNaiveFormulaAndBoundsTheResponsibilities) {
  // On the wider grids the nodes differ by more than a double can hold.
  for (const double reach : {1e-3, 1., 4., 100.})
    for (const Index m : {1, 7, 1003})
      for (int classes = 0; classes < 4; ++classes)
        for (const Index batch : {Index{1}, m})
          expect_the_naive_formula(m, reach, classes % 2 == 1, classes / 2 == 1, batch);
}

/// With normal priors the posterior is a mixture of Gaussians, one for each way to give the points their
/// classes.
struct WeightedLabels {
  double log_weight = 0;
  Vector means;
  Vector variances;
};

std::vector<WeightedLabels> labellings(const LearningModel& model, const Points& points) {
  const auto each = [&](auto value) { return Vector(Vector::NullaryExpr(model.classes(), value)); };
  std::vector<WeightedLabels> all{
      {.means = each([&](Index j) { return model.means[j].first; }),
       .variances = each([&](Index j) { return std::pow(model.means[j].second, 2); })}};
  for (const double x : points.col(0)) {
    std::vector<WeightedLabels> longer;
    for (const WeightedLabels& before : all) {
      for (Index j = 0; j < model.classes(); ++j) {
        const double noise = std::pow(model.deviations[j], 2);
        const double variance = before.variances[j] + noise;
        WeightedLabels& after = longer.emplace_back(before);
        after.log_weight += std::log(model.weights[j]) + log_normal(x, before.means[j], variance);
        after.means[j] += (x - before.means[j]) * before.variances[j] / variance;
        after.variances[j] *= noise / variance;
      }
    }
    all = longer;
  }
  const double total =
      log_sum_exp(Vector(Vector::NullaryExpr(std::ssize(all), [&](Index n) { return all[n].log_weight; })));
  for (WeightedLabels& one : all) one.log_weight -= total;
  return all;
}

void expect_the_sum_over_labellings(const LearningModel& model, const Points& points) {
  const auto all = labellings(model, points);
  const auto each = [&](auto value) {
    return Vector(Vector::NullaryExpr(std::ssize(all), [&](Index n) { return value(all[n]); }));
  };
  const Vector weights = each([](const WeightedLabels& one) { return std::exp(one.log_weight); });
  const Posterior posterior = posterior_after(Sample(points), model, points.rows()).finish();
  const LearningFrame stepped = all_frames(BayesianLearning(Sample(points), model)).back();
  for (const Index j : model.unknown()) {
    const double mean = weights.dot(each([&](const WeightedLabels& one) { return one.means[j]; }));
    const double deviation = std::sqrt(weights.dot(each(
        [&](const WeightedLabels& one) { return one.variances[j] + std::pow(one.means[j] - mean, 2); })));
    for (const auto& [means, deviations] :
         {posterior.moments(), std::pair(stepped.posterior_means, stepped.posterior_deviations)}) {
      EXPECT_NEAR(means[j], mean, 3e-5 * deviation);
      EXPECT_NEAR(deviations[j] / deviation, 1, 3e-5);
    }
    const Points queries = on_a_line({mean, -2, 0.3, 9});
    const Matrix found = posterior.log_class_densities(queries).finish();
    for (Index q = 0; q < queries.rows(); ++q) {
      const double expected = log_sum_exp(each([&](const WeightedLabels& one) {
        return one.log_weight +
               log_normal(queries(q, 0), one.means[j], one.variances[j] + std::pow(model.deviations[j], 2));
      }));
      EXPECT_NEAR(found(q, j), expected, 3e-5) << queries(q, 0);
    }
  }
}

TEST(BayesianLearning, EqualsTheSumOverAllLabellingsHoweverNarrowTheClasses) {
  const MeanPrior left{.belief = Belief::normal, .first = -1, .second = 3};
  const MeanPrior right{.belief = Belief::normal, .first = 0.5, .second = 2};
  for (const double sigma : {1e-3, 0.05, 1., 30.}) {
    for (const Index m : {1, 2, 7}) {
      SCOPED_TRACE(testing::Message() << "sigma " << sigma << ", m " << m);
      const Vector deviations{{sigma, 1.5 * sigma}};
      const Points points = two_groups(m);
      expect_the_sum_over_labellings(
          {.weights = Vector{{0.3, 0.7}}, .deviations = deviations, .means = {left, right}}, points);
      expect_the_sum_over_labellings(
          {.weights = Vector{{0.3, 0.7}}, .deviations = deviations, .means = {{.first = -2}, right}}, points);
      if (sigma < 0.05) continue;
      expect_the_sum_over_labellings({.weights = Vector{{0.3, 0.2, 0.5}},
                                      .deviations = Vector{{sigma, 1, sigma}},
                                      .means = {left, {.first = 1}, right}},
                                     points);
    }
  }
}

TEST(BayesianLearning, HasTheDensityOfTheLabellingsOnAGridOfAnySize) {
  const MeanPrior prior{.belief = Belief::normal, .first = 0, .second = 2};
  const LearningModel model{
      .weights = Vector{{0.4, 0.6}}, .deviations = Vector{{1, 2}}, .means = {prior, prior}};
  const Points points = two_groups(5);
  const auto all = labellings(model, points);
  const Vector first = Vector::LinSpaced(11, -4, 3);
  const Vector second = Vector::LinSpaced(9, -3, 4);
  const Vector expected = Vector::NullaryExpr(99, [&](Index n) {
    double total = 0;
    for (const auto& [log_weight, means, variances] : all)
      total += std::exp(log_weight + log_normal(first[n % 11], means[0], variances[0]) +
                        log_normal(second[n / 11], means[1], variances[1]));
    return total;
  });
  EXPECT_TRUE(close(posterior_after(Sample(points), model, 5).finish().density(first, second).finish(),
                    expected, 1e-5));
}

/// The mass of a Gaussian in the box about each point of an even grid.
Vector box_masses(const Vector& grid, double mean, double variance) {
  const double half_step = (grid[1] - grid[0]) / 2;
  const auto below = [&](double x) { return std::erfc((mean - x) / std::sqrt(2 * variance)) / 2; };
  return grid.unaryExpr([&](double x) { return below(x + half_step) - below(x - half_step); });
}

TEST(BayesianLearning, AveragesPeaksAndRidgesThatAreNarrowerThanTheGrid) {
  const MeanPrior prior{.belief = Belief::normal, .first = 0, .second = 2};
  const Vector first = Vector::LinSpaced(41, -4, 4);
  const Vector second = Vector::LinSpaced(25, -3, 3);
  const double area = 0.2 * 0.25;
  for (const double sigma : {1e-4, 0.02, 0.1}) {
    // One point leaves two crossed ridges, and more leave two peaks.
    for (const Index m : {1, 6}) {
      const LearningModel model{
          .weights = Vector{{0.5, 0.5}}, .deviations = Vector{{sigma, sigma}}, .means = {prior, prior}};
      const Points points = two_groups(m);
      Matrix expected = Matrix::Zero(41, 25);
      for (const auto& [log_weight, means, variances] : labellings(model, points))
        expected += std::exp(log_weight) * box_masses(first, means[0], variances[0]) *
                    box_masses(second, means[1], variances[1]).transpose();
      const Posterior posterior = posterior_after(Sample(points), model, m).finish();
      const Vector masses = area * posterior.averaged_density(first, second).finish();
      EXPECT_NEAR(masses.sum(), expected.sum(), 0.01) << sigma << " " << m;
      EXPECT_LT((masses - expected.reshaped()).cwiseAbs().maxCoeff(), 0.1 * expected.maxCoeff())
          << sigma << " " << m;
    }
  }
}

TEST(BayesianLearning, EqualsTheClosedFormWithOneClass) {
  Points points = 1.5 * random_points(2000, 1, 1).array() + 40;
  std::ranges::sort(points.col(0));  // So that the posterior must travel.
  const LearningModel model{.weights = Vector::Ones(1),
                            .deviations = Vector{{1.5}},
                            .means = {{.belief = Belief::normal, .first = -3, .second = 2}}};
  const auto frames = all_frames(BayesianLearning(Sample(points), model));
  for (Index n = 0; n <= 2000; ++n) {
    const double variance = 1 / (1. / 4 + real(n) / 2.25);
    const double mean = variance * (-3. / 4 + points.topRows(n).sum() / 2.25);
    ASSERT_NEAR(frames[n].posterior_means[0], mean, 1e-4 * std::sqrt(variance)) << n;
    ASSERT_NEAR(frames[n].posterior_deviations[0] / std::sqrt(variance), 1, 1e-4) << n;
    if (n != 0 && n != 5 && n != 2000) continue;
    Posterior posterior = posterior_after(Sample(points), model, n).finish();
    for (const double x : {mean, 45., 300.})
      EXPECT_NEAR(predict(posterior, on_a_line({x})).finish().log_density[0],
                  log_normal(x, mean, 2.25 + variance), 1e-4)
          << n << " " << x;
  }
}

TEST(BayesianLearning, KeepsBothModesOfASymmetricProblem) {
  const Points points = two_groups(2000);
  const LearningModel model{
      .weights = Vector{{0.5, 0.5}}, .deviations = Vector::Ones(2), .means = {wide, wide}};
  const LearningFrame end = all_frames(BayesianLearning(Sample(points), model)).back();

  // One mode, by the midpoint rule on a fine grid around it. The other is its mirror image.
  const Vector low = Vector::LinSpaced(33, -2.3, -1.7);
  const Vector high = Vector::LinSpaced(33, 1.7, 2.3);
  const Matrix logs = Matrix::NullaryExpr(33, 33, [&](Index a, Index b) {
    double total = 0;
    for (const double x : points.col(0))
      total += std::log(std::exp(log_normal(x, low[a], 1)) + std::exp(log_normal(x, high[b], 1)));
    return total;
  });
  Matrix mass = (logs.array() - logs.maxCoeff()).exp();
  mass /= mass.sum();
  const auto moment = [&](int power) {
    return (mass.rowwise().sum().dot(low.array().pow(power).matrix()) +
            mass.colwise().sum().dot(high.array().pow(power).matrix())) /
           2;
  };
  EXPECT_TRUE(close(end.posterior_means.array() + 1, Vector::Constant(2, moment(1) + 1), 1e-5));
  EXPECT_TRUE(close(end.posterior_deviations,
                    Vector::Constant(2, std::sqrt(moment(2) - moment(1) * moment(1))), 1e-5));
}

TEST(BayesianLearning, FindsAModeAgainAfterItHasFaded) {
  // While nearly all points are on the left, the likelier class must be there. In the end it is on the right.
  Points points = random_points(600, 1, 5);
  for (Index i = 0; i < 600; ++i) points(i, 0) += i < 200 && i % 20 != 0 ? -3 : 3;
  const LearningModel model{
      .weights = Vector{{0.7, 0.3}}, .deviations = Vector::Ones(2), .means = {wide, wide}};
  const auto frames = all_frames(BayesianLearning(Sample(points), model));
  EXPECT_NEAR(frames[200].posterior_means[0], -3, 0.25);
  EXPECT_NEAR(frames[600].posterior_means[0], 3, 0.15);
}

TEST(MaximumLikelihood, IsTheHighestPlaceOfAFineGridFromAPoorGuess) {
  const Points points = two_groups(80);
  const LearningModel model{
      .weights = Vector{{0.3, 0.7}}, .deviations = Vector{{1, 1.5}}, .means = {{.first = -2}, wide}};
  const Index n = 50;
  const Vector means = Vector::LinSpaced(10'001, -5, 5);
  const Vector likelihoods = means.unaryExpr([&](double mean) {
    double total = 0;
    for (const double x : points.col(0).head(n))
      total += std::log(0.3 * std::exp(log_normal(x, -2, 1)) + 0.7 * std::exp(log_normal(x, mean, 2.25)));
    return total;
  });
  Index best = 0;
  likelihoods.maxCoeff(&best);
  EXPECT_NEAR(maximum_likelihood(Sample(points), model, n, Vector{{-40}}).finish()[0], means[best], 1e-3);
}

TEST(BayesianLearning, TakesTheSameOfTwoEqualPeaksFromAnyGuess) {
  const LearningModel model{
      .weights = Vector{{0.5, 0.5}}, .deviations = Vector::Ones(2), .means = {wide, wide}};
  const Sample sample(on_a_line({-4.5, 4, -3.5, 5, -4}));
  for (const Vector& guess : {Vector{{-4, 4}}, Vector{{4, -4}}})
    EXPECT_TRUE(close(maximum_likelihood(sample, model, 5, guess).finish(), Vector{{4.5, -4}}, 1e-6));
}

TEST(BayesianLearning, PressesAgainstTheEndOfAUniformPrior) {
  // 100 points at 25 leave N(25, 0.01) cut off at 5, which falls away from there as exp(−2000 t).
  const LearningModel model{.weights = Vector::Ones(1), .deviations = Vector::Ones(1), .means = {wide}};
  const auto [means, deviations] =
      posterior_after(Sample(Points::Constant(100, 1, 25)), model, 100).finish().moments();
  EXPECT_NEAR(2000 * (5 - means[0]), 1, 1e-3);
  EXPECT_NEAR(2000 * deviations[0], 1, 1e-3);
}

}  // namespace
}  // namespace density
