#include "density/em.hpp"

#include <cmath>
#include <numbers>

#include "density/bic.hpp"
#include "density/collapse.hpp"
#include "density/growing_em.hpp"
#include "density/landscape.hpp"
#include "simd/moments.hpp"
#include "support.hpp"

namespace density {
namespace {

Mixture start_at(const Sample& sample, const FamilyPointer& family, const Points& means) {
  return complete_start(sample, family, {.means = means}).finish();
}

TEST(Moments, AgreeWithTheNaiveFormula) {
  for (const Index m : awkward_sizes) {
    for (const Index d : {1, 2, 3, 5, 8, 11}) {
      const Points points = random_points(m, d, 1);
      const Matrix g = random_points(m, 2, 2).cwiseAbs();
      const Points centres = random_points(2, d, 3);
      const auto second_moments = [&](bool diagonal_only) {
        simd::WeightedMoments pass(points, g, centres, Vector::Constant(d, 2), diagonal_only);
        pass.add(0, m);
        return pass.of(1);
      };
      const simd::Moments moments = second_moments(false);
      const Points u = (points.rowwise() - centres.row(1)) / 2;
      EXPECT_NEAR(moments.mass, g.col(1).sum(), 1e-11);
      EXPECT_TRUE(close(moments.first, u.transpose() * g.col(1)));
      EXPECT_TRUE(close(moments.second, u.transpose() * g.col(1).asDiagonal() * u));
      const simd::Moments diagonal = second_moments(true);
      EXPECT_TRUE(close(diagonal.second.diagonal(), u.cwiseAbs2().transpose() * g.col(1)));
    }
  }
}

TEST(Em, FindsBothPeaksOfFigure63) {
  const Sample sample = data_set("duda-hart", 1);
  const GivenStart start{.means = on_a_line({0, 1}),
                         .weights = Vector{{1. / 3, 2. / 3}},
                         .spreads = std::vector<Matrix>(2, Matrix::Ones(1, 1))};
  const Points peaks = likelihood_landscape(sample, complete_start(sample, gaussian_family(), start).finish(),
                                            Vector::LinSpaced(21, -5, 5))
                           .finish()
                           .peaks;
  EXPECT_TRUE(close(peaks.leftCols(2), Points{{-2.130, 1.668}, {2.085, -1.257}}, 0.001 / 2.130));
}

TEST(Em, TakesACovarianceAboutAFixedMean) {
  const Sample sample(on_a_line({1, 2, 6}));
  const EmFrame end =
      run_to_end(Em(sample, start_at(sample, gaussian_family(), on_a_line({0})), {.fixed = {.means = true}}))
          .finish();
  EXPECT_NEAR(end.mixture.components[0].spread(0, 0), 41. / 3, 1e-12);
}

TEST(Em, LosesNoDigitsFromAFarStart) {
  const Sample sample(on_a_line({1, 2, 6}));
  const auto frames = all_frames(Em(sample, start_at(sample, gaussian_family(), on_a_line({1e40}))));
  EXPECT_NEAR(frames[2].mixture.components[0].mean[0], 3, 1e-13);
  EXPECT_NEAR(frames[2].mixture.components[0].spread(0, 0), 14. / 3, 1e-12);
}

TEST(Em, AddsTheRidgeToEveryCovariance) {
  const Sample sample(Points{{0, 0}, {2, 2}, {4, 4}});
  for (const auto& [constraint, expected] : {std::pair(Covariance::full, Matrix{{19, 16}, {16, 19}}),
                                             std::pair(Covariance::spherical, Matrix{{19, 0}, {0, 19}})})
    EXPECT_TRUE(close(fit_component(Gaussian(constraint, 0.5), sample).finish().spread, expected / 6));
}

TEST(Collapse, NamesThePointsThatCaughtTheComponent) {
  const Sample sample(on_a_line({-2, -1, 50, 0, 1, 2, 50}));
  const auto frames = all_frames(Em(sample, start_at(sample, gaussian_family(), on_a_line({0, 50}))));
  ASSERT_EQ(frames.back().stop, Stop::collapsed);
  EXPECT_EQ(caught_points(sample, frames.back(), frames[frames.size() - 2].mixture).finish(),
            (Indices{2, 6}));
}

TEST(Collapse, IsForeseenWhereDeltaStopsTheRunJustBeforeIt) {
  // With a loose δ the run stops while the second component is still closing in on the two 9s.
  const Sample sample(on_a_line({-2, -1, 0, 1, 2, 9, 9}));
  const GivenStart given{.means = on_a_line({0, 9}),
                         .spreads = std::vector<Matrix>(2, Matrix::Constant(1, 1, 3))};
  const Mixture start = complete_start(sample, gaussian_family(), given).finish();
  const EmFrame end = run_to_end(Em(sample, start, {.delta = 0.1})).finish();
  ASSERT_EQ(end.stop, Stop::converged);
  EXPECT_TRUE(ends_in_collapse(sample, end).finish());
  EXPECT_TRUE(collapses(sample, start, {.delta = 0.1}).finish());
}

TEST(Bic, PassesOverTheFitsThatCollapse) {
  // Three components on three distinct values each take one.
  const BicChoice choice =
      choose_by_bic(Sample(on_a_line({0, 0, 0, 9, 9, 9, 18, 18, 18})), gaussian_family(), 1).finish();
  ASSERT_EQ(choice.scores.values.size(), 3);
  EXPECT_NEAR(choice.scores.values[0], 9 * (std::log(2 * std::numbers::pi * 54) + 1) + 2 * std::log(9), 1e-9);
  EXPECT_EQ(choice.scores.values[2], infinity);
  EXPECT_EQ(choice.k, 1);
}

TEST(Bic, AbandonsOnlyRunsThatWouldLose) {
  const Sample sample(clustered_points(150, 1, 2));
  const EmOptions options{.max_iterations = 400};
  const BicChoice quick = choose_by_bic(sample, gaussian_family(), 1, options).finish();
  ASSERT_FALSE(quick.scores.abandoned.empty());
  for (Index k = 1; k <= most_components_by_bic; ++k) {
    const MixtureFit whole = fit_mixture(sample, gaussian_family(), k, 1, options).finish();
    const double bic = whole.collapsed ? infinity : whole.end.bic;
    if (std::ranges::count(quick.scores.abandoned, k) > 0)
      EXPECT_GT(bic, quick.fit.end.bic);
    else
      EXPECT_EQ(bic, quick.scores.values[k - 1]);
  }
}

TEST(Em, GivesTheSameFramesWhereItsPassesPause) {
  const Sample sample(clustered_points(1500, 40, 1));
  Em em(sample, start_at(sample, gaussian_family(), sample.points().topRows(3)));
  em.step().finish();
  em.step().finish();
  const Matrix g = e_step(sample.points(), em.frame().mixture);
  Work<void> step = em.step();
  int pauses = 0;
  while (step.advance()) ++pauses;
  EXPECT_GT(pauses, 3);
  const Component& found = em.frame().mixture.components[1];
  const Gaussian plain;
  EXPECT_TRUE(close(found.mean, plain.fit_mean(sample, g.col(1))));
  EXPECT_TRUE(close(found.spread, plain.fit_spread(sample, g.col(1), found.mean)));
  EXPECT_NEAR(em.frame().log_likelihood, em.frame().mixture.log_density(sample.points()).sum(), 1e-7);
}

TEST(GrowingEm, StepsThroughTheSameRoundsAsThePlainFunction) {
  const Sample sample = data_set("galaxies", 1);
  const GrowthOptions options{.guard = false, .max_components = 3, .delta = 1e-3};
  const auto frames = all_frames(GrowingEm(sample, options));
  Mixture mixture = frames.front().mixture;
  for (int round = 0; round < 2; ++round)
    mixture = grow(sample, mixture, options).value_or(EmFrame{}).mixture;
  EXPECT_TRUE(close(frames.back().mixture.means(), mixture.means()));
  EXPECT_TRUE(close(frames.back().mixture.weights, mixture.weights));
  EXPECT_FALSE(grow(sample, mixture, {.m0 = 83}));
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
    resumed.step().finish();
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
