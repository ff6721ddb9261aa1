#include "density/em.hpp"

#include <Eigen/LU>
#include <cmath>
#include <numbers>

#include "density/em_start.hpp"
#include "density/growing_em.hpp"
#include "density/landscape.hpp"
#include "simd/expectation.hpp"
#include "simd/moments.hpp"
#include "support.hpp"

namespace density {
namespace {

double naive_density(Family family, const Component& component, const Vector& x) {
  const Vector offset = x - component.mean;
  if (family == Family::laplace) {
    const auto scales = component.spread.diagonal().array();
    return ((-offset.array().abs() / scales).exp() / (2 * scales)).prod();
  }
  const Eigen::PartialPivLU<Matrix> lu(component.spread);
  return std::exp(-offset.dot(lu.solve(offset)) / 2) /
         std::sqrt(std::pow(2 * std::numbers::pi, x.size()) * lu.determinant());
}

Mixture start_at(const Sample& sample, Family family, const Points& means) {
  return complete_start(sample, family, {.means = means, .weights = {}, .spreads = {}});
}

class EveryFamily : public testing::TestWithParam<Family> {
 protected:
  /// A few iterations from the first three points.
  static EmFrame fit(const Points& points, const Points& means) {
    const Sample sample(points);
    return run_to_end(Em(sample, start_at(sample, GetParam(), means), {.max_iterations = 6, .fixed = {}}))
        .finish();
  }
  static EmFrame fit(const Points& points) { return fit(points, points.topRows(3)); }
};

INSTANTIATE_TEST_SUITE_P(Em, EveryFamily,
                         testing::Values(Family::gaussian, Family::diagonal, Family::spherical,
                                         Family::shared, Family::laplace));

TEST_P(EveryFamily, ExpectationAgreesWithTheNaiveFormula) {
  for (const Index d : {1, 2, 5}) {
    const Mixture mixture = fit(clustered_points(90, d, 1)).mixture;
    for (const Index m : awkward_sizes) {
      const Points points = clustered_points(m, d, 2);
      const Matrix terms = Matrix::NullaryExpr(m, 3, [&](Index i, Index j) {
        return mixture.weights[j] * naive_density(mixture.family, mixture.components[j], points.row(i));
      });
      const Vector densities = terms.rowwise().sum();
      const Matrix expected = terms.array().colwise() / densities.array();

      Matrix g = Matrix::Constant(m, 3, 0.25);
      const auto [log_likelihood, change] = simd::expect(points, mixture, g);
      EXPECT_TRUE(close(g, expected));
      EXPECT_NEAR(log_likelihood, densities.array().log().sum(), 1e-9);
      EXPECT_NEAR(change, (expected.array() - 0.25).abs().maxCoeff(), 1e-12);
      EXPECT_TRUE(close(mixture.log_density(points), densities.array().log()));
      EXPECT_TRUE(close(working(mixture, points.row(0)).terms, terms.row(0).transpose()));
    }
  }
}

TEST_P(EveryFamily, IntegratesToOne) {
  const Mixture mixture = fit(clustered_points(90, 2, 1)).mixture;
  EXPECT_NEAR(integral(mixture, 2, -17, 23, 300), 1, 3e-3);
  EXPECT_NEAR(integral(mixture.marginal({1}), 1, -27, 33, 6000), 1, 1e-4);
}

TEST_P(EveryFamily, NeverLowersTheLikelihood) {
  Points flat = clustered_points(60, 3, 5);
  flat.col(2) = 3 * flat.col(0) - flat.col(1);
  for (const Points& points : {clustered_points(131, 3, 4), flat}) {
    const Sample sample(points);
    const auto frames = all_frames(
        Em(sample, start_at(sample, GetParam(), points.topRows(4)), {.max_iterations = 40, .fixed = {}}));
    ASSERT_GT(frames.size(), 8);
    for (std::size_t n = 1; n < frames.size(); ++n)
      EXPECT_GE(frames[n].log_likelihood, frames[n - 1].log_likelihood - 1e-8);
  }
}

TEST_P(EveryFamily, FollowsTheDataWhenMovedScaledOrReordered) {
  const Points points = clustered_points(150, 2, 3);
  const EmFrame end = fit(points);
  const Points means = end.mixture.means();

  const EmFrame moved = fit(points.array() + 1e9);
  EXPECT_TRUE(close(moved.mixture.means().array() - 1e9, means, 1e-6));
  EXPECT_NEAR(moved.log_likelihood, end.log_likelihood, 1e-4);

  const Vector scales{{1e-9, GetParam() == Family::spherical ? 1e-9 : 1e4}};
  const EmFrame scaled = fit(points * scales.asDiagonal());
  EXPECT_TRUE(close(scaled.mixture.means() * scales.cwiseInverse().asDiagonal(), means));
  EXPECT_NEAR(scaled.log_likelihood, end.log_likelihood - 150 * std::log(scales.prod()), 1e-8);

  EXPECT_TRUE(close(fit(points.colwise().reverse(), points.topRows(3)).mixture.means(), means));
}

TEST(Moments, AgreeWithTheNaiveFormula) {
  for (const Index m : awkward_sizes) {
    for (const Index d : {1, 2, 3, 5, 8, 11}) {
      const Points points = random_points(m, d, 1);
      const Matrix g = random_points(m, 2, 2).cwiseAbs();
      const Points centres = random_points(2, d, 3);
      const simd::Moments moments =
          simd::weighted_moments(points, g, centres, Vector::Constant(d, 2), false)[1];
      const Points u = (points.rowwise() - centres.row(1)) / 2;
      EXPECT_NEAR(moments.mass, g.col(1).sum(), 1e-11);
      EXPECT_TRUE(close(moments.first, u.transpose() * g.col(1)));
      EXPECT_TRUE(close(moments.second, u.transpose() * g.col(1).asDiagonal() * u));
      const simd::Moments diagonal =
          simd::weighted_moments(points, g, centres, Vector::Constant(d, 2), true)[1];
      EXPECT_TRUE(close(diagonal.second.diagonal(), u.cwiseAbs2().transpose() * g.col(1)));
    }
  }
}

TEST(Em, FindsBothPeaksOfFigure63) {
  const Sample sample = data_set("duda-hart", 1);
  const GivenStart start{.means = on_a_line({0, 1}),
                         .weights = Vector{{1. / 3, 2. / 3}},
                         .spreads = std::vector<Matrix>(2, Matrix::Ones(1, 1))};
  const Points peaks = likelihood_landscape(sample, complete_start(sample, Family::gaussian, start),
                                            Vector::LinSpaced(21, -5, 5))
                           .finish()
                           .peaks;
  EXPECT_TRUE(close(peaks.leftCols(2), Points{{-2.130, 1.668}, {2.085, -1.257}}, 0.001 / 2.130));
}

TEST(Em, TakesACovarianceAboutAFixedMean) {
  const Sample sample(on_a_line({1, 2, 6}));
  const EmFrame end =
      run_to_end(Em(sample, start_at(sample, Family::gaussian, on_a_line({0})), {.fixed = {.means = true}}))
          .finish();
  EXPECT_NEAR(end.mixture.components[0].spread(0, 0), 41. / 3, 1e-12);
}

TEST(Em, LosesNoDigitsFromAFarStart) {
  const Sample sample(on_a_line({1, 2, 6}));
  const auto frames = all_frames(Em(sample, start_at(sample, Family::gaussian, on_a_line({1e40}))));
  EXPECT_NEAR(frames[2].mixture.components[0].mean[0], 3, 1e-13);
  EXPECT_NEAR(frames[2].mixture.components[0].spread(0, 0), 14. / 3, 1e-12);
}

TEST(GrowingEm, GoesOnFromAFrameAsIfItHadNotStopped) {
  const Sample sample = data_set("faithful", 2);
  const GrowthOptions options{.delta = 1e-2};
  const auto frames = all_frames(GrowingEm(sample, options));
  EXPECT_EQ(frames.back().stop, Stop::no_gain);
  EmFrame kept = frames[0];
  for (std::size_t n = 0; n + 1 < frames.size(); ++n) {
    if (frames[n].phase == Phase::inspect) kept = frames[n];
    if (frames[n].phase == Phase::maximize) continue;
    GrowingEm resumed(sample, options, kept, frames[n]);
    resumed.step();
    ASSERT_EQ(resumed.frame().phase, frames[n + 1].phase);
    ASSERT_EQ(resumed.frame().log_likelihood, frames[n + 1].log_likelihood);
  }
}

TEST(GrowingEm, UndoesAComponentThatCollapsesAtOnce) {
  const Sample sample(on_a_line({-1, 0, 0, 0, 1, 9}));
  const auto guarded = all_frames(GrowingEm(sample, {.m0 = 1}));
  ASSERT_EQ(guarded.size(), 4);
  EXPECT_EQ(guarded[3].stop, Stop::no_gain);
  const EmFrame printed = all_frames(GrowingEm(sample, {.m0 = 1, .guard = false})).back();
  EXPECT_EQ(printed.phase, Phase::add);
  EXPECT_EQ(printed.stop, Stop::collapsed);
}

}  // namespace
}  // namespace density
