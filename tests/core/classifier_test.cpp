#include "density/classifier.hpp"

#include <Eigen/LU>
#include <cmath>
#include <numbers>

#include "density/frequency_table.hpp"
#include "density/risk.hpp"
#include "density/training.hpp"
#include "support.hpp"

namespace density {
namespace {

/// Three overlapping classes, rounded so that there are copies and tied distances.
LabelledSample rounded_classes(Index m) {
  Indices labels(m);
  for (Index i = 0; i < m; ++i) labels[i] = i % 3;
  return {Sample((clustered_points(m, 2, 7) + random_points(m, 2, 8)).array().round() / 10), labels, 3};
}

ClassifierOptions method(Method which) {
  ClassifierOptions options;
  options.method = which;
  return options;
}

void expect_same_as_refitting(const LabelledSample& data, const Candidates& candidates,
                              const PriorsAndLosses& given) {
  const auto test = leave_one_out(data, candidates, given);
  ClassifierOptions options = method(Method::parzen);
  options.priors_and_losses = given;
  options.tuning = Tuning::given;
  Indices errors(candidates.size());
  for (Index i = 0; i < data.sample.size(); ++i) {
    Indices others = evenly_spaced(data.sample.size(), data.sample.size());
    others.erase(others.begin() + i);
    for (Index c = 0; c < candidates.size(); ++c) {
      options.window = candidates[c];
      const Classifier refitted = train(data.subset(others), options).finish();
      const BayesWorking expected = refitted.working(data.sample.point(i));
      const BayesWorking found = test->rule(i).working(test->log_densities(i).finish().row(c));
      ASSERT_TRUE(close(found.scores, expected.scores)) << "point " << i << ", candidate " << c;
      // Without one of the first three points the classes appear in another order, which may settle a tie
      // otherwise.
      if ((i < 3 ? found : expected).decision != data.labels[i]) ++errors[c];
    }
  }
  EXPECT_EQ(leave_one_out_errors(test).finish().errors, errors);
}

TEST(LeaveOneOut, EqualsRefittingWithoutThePoint) {
  const LabelledSample data = rounded_classes(47);
  const PriorsAndLosses given{.priors = Vector{{0.2, 0.3, 0.5}}, .losses = Vector{{1, 3, 1}}};
  for (const Kernel kernel : {Kernel::box, Kernel::quartic, Kernel::gaussian}) {
    const Vector h{{0.02, 0.1, 0.35}};
    expect_same_as_refitting(data, {.kernel = kernel, .h = h, .neighbours = {}, .widths = {}}, {});
    expect_same_as_refitting(data, {.kernel = kernel, .h = h, .neighbours = {}, .widths = Vector{{1, 2}}},
                             given);
    expect_same_as_refitting(
        data,
        {.kernel = kernel, .metric = Metric::manhattan, .h = {}, .neighbours = {1, 4, 45}, .widths = {}},
        given);
  }
}

TEST(LeaveOneOut, EqualsRefittingWhenAClassFillsSeveralLeaves) {
  expect_same_as_refitting(rounded_classes(211), {.h = Vector{{0.01, 0.2}}, .neighbours = {}, .widths = {}},
                           {});
}

TEST(Fisher, EqualsThePooledGaussianRule) {
  const LabelledSample data = rounded_classes(61);
  const Vector losses{{1, 2, 0.5}};
  ClassifierOptions options = method(Method::fisher);
  options.priors_and_losses.losses = losses;
  const Classifier fisher = train(data, options).finish();
  const LinearRule linear = linear_rule(fisher).value_or(LinearRule{});

  Points means(3, 2);
  for (Index y = 0; y < 3; ++y) means.row(y) = data.points_of(y).colwise().mean();
  const Points offsets = data.sample.points() - means(data.labels, Eigen::placeholders::all);
  const Matrix precision = Matrix(offsets.transpose() * offsets / (61 - 3)).inverse();

  const Points queries = clustered_points(40, 2, 9) / 10;
  for (Index q = 0; q < queries.rows(); ++q) {
    const Points from_means = means.rowwise() - queries.row(q);
    const Vector joint =
        (-(from_means * precision).cwiseProduct(from_means).rowwise().sum() / 2).array().exp() *
        data.counts().array();
    Index by_gaussians = 0;
    Index by_line = 0;
    joint.cwiseProduct(losses).maxCoeff(&by_gaussians);
    (linear.alpha * queries.row(q).transpose() + linear.beta).maxCoeff(&by_line);
    EXPECT_EQ(fisher.predict(queries.row(q))[0], by_gaussians);
    EXPECT_EQ(by_line, by_gaussians);
    EXPECT_TRUE(close(fisher.posterior(queries.row(q)), joint.transpose() / joint.sum()));
  }
}

TEST(Outliers, AreDroppedAlikeByEveryMethod) {
  const LabelledSample data(Sample(on_a_line({0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 5, 5, 6, 6})),
                            {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1}, 2);
  for (const Method which : {Method::frequency, Method::parzen, Method::gaussian, Method::naive,
                             Method::fisher, Method::mixture}) {
    ClassifierOptions options = method(which);
    options.outlier_ratio = 5;
    options.tuning = Tuning::given;
    options.window.h = 0.5;
    const Classifier classifier = train(data, options).finish();
    EXPECT_EQ(classifier.learned.removed, Indices{9});
    EXPECT_NEAR(classifier.rule.priors()[0], 9. / 13, 1e-15);
  }
}

double normal_below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

TEST(Risk, OfTwoGaussiansWithOneCovarianceHasAClosedForm) {
  // With means a Mahalanobis distance Δ apart and odds t, the classes are missed with probability Φ(−Δ/2 ± ln
  // t / Δ).
  const auto expected = [](double distance) {
    return (normal_below(-distance / 2 + std::log(3) / distance) +
            3 * normal_below(-distance / 2 - std::log(3) / distance)) /
           2;
  };
  const Vector losses{{1, 3}};
  const Population line = population(Shape::stretched).marginal({1});
  EXPECT_NEAR(risk(ideal_classifier(line, losses), line).finish().risk, expected(2.4), 1e-10);

  Population plane = population(Shape::stretched);
  plane.classes[1].components[0].mean = Vector{{0.5, 0.8}};
  const Vector gap{{1, -0.4}};
  EXPECT_NEAR(risk(ideal_classifier(plane, losses), plane).finish().risk,
              expected(std::sqrt(gap.dot(Matrix{{9, 2.76}, {2.76, 1}}.inverse() * gap))), 1e-3);
}

TEST(FrequencyTable, NoThresholdBeatsTheBayesRule) {
  const auto [points, labels] = toss_coins(60, 1).finish();
  const LabelledSample data(Sample(points), labels, 2);
  for (Index observed = 0; observed <= 60; ++observed) {
    const FrequencyTable table =
        frequency_table(data, observed, {.priors = {}, .losses = Vector{{1, 2.5}}}).finish();
    ASSERT_LE(table.risk, table.threshold_risks.minCoeff() + 1e-15);
  }
}

TEST(FrequencyTable, ByHand) {
  const FrequencyTable table =
      frequency_table({Sample(on_a_line({1, 1, 2, 2, 2, 3})), {0, 0, 0, 1, 1, 1}, 2}, 5, {}).finish();
  EXPECT_EQ(table.decisions, (Indices{0, 1, undecided}));
  EXPECT_NEAR(table.risk, 1. / 5, 1e-15);
  EXPECT_TRUE(close(table.threshold_risks, Vector{{3, 1, 2, 2}} / 5));
}

}  // namespace
}  // namespace density
