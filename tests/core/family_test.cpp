#include <Eigen/LU>
#include <cmath>
#include <numbers>

#include "density/em_start.hpp"
#include "density/families/binomial.hpp"
#include "density/families/gaussian.hpp"
#include "density/families/laplace.hpp"
#include "density/families/poisson.hpp"
#include "simd/expectation.hpp"
#include "support.hpp"

namespace density {
namespace {

/// A family from outside the library, with only what every family must have: φ(x) = μˣ / (1 + μ)ˣ⁺¹.
class Geometric final : public Family {
 public:
  FamilyOptions options() const override { return {.name = "geometric"}; }

  double log_density(const Vector& x, const Component& theta) const override {
    double sum = 0;
    for (Index f = 0; f < x.size(); ++f)
      sum += x_log_y(x[f], theta.mean[f]) - (x[f] + 1) * std::log1p(theta.mean[f]);
    return sum;
  }

  Vector fit_mean(const Sample& sample, const Weights& g) const override { return weighted_mean(sample, g); }
  void check_support(const Points& points) const override { check_counts(points); }
  Bounds mean_bounds() const override { return {.least = 0}; }
};

constexpr Index trials = 12;

std::vector<FamilyPointer> continuous_families() {
  return {gaussian_family(), std::make_shared<Gaussian>(Covariance::diagonal),
          std::make_shared<Gaussian>(Covariance::spherical), std::make_shared<Gaussian>(Covariance::shared),
          std::make_shared<Laplace>()};
}

std::vector<FamilyPointer> count_families() {
  return {std::make_shared<Poisson>(), std::make_shared<Binomial>(trials), std::make_shared<Geometric>()};
}

double factorial(double n) { return n < 2 ? 1 : n * factorial(n - 1); }

double naive_probability(const std::string& name, double x, double mean) {
  if (name == "poisson") return std::pow(mean, x) * std::exp(-mean) / factorial(x);
  if (name == "geometric") return std::pow(mean / (1 + mean), x) / (1 + mean);
  const double p = mean / trials;
  return factorial(trials) / factorial(x) / factorial(trials - x) * std::pow(p, x) *
         std::pow(1 - p, trials - x);
}

double naive_density(const std::string& name, const Component& theta, const Vector& x) {
  const Vector offset = x - theta.mean;
  if (theta.spread.size() == 0)
    return x
        .binaryExpr(theta.mean,
                    [&](double count, double mean) { return naive_probability(name, count, mean); })
        .prod();
  if (name == "laplace") {
    const auto scales = theta.spread.col(0).array();
    return ((-offset.array().abs() / scales).exp() / (2 * scales)).prod();
  }
  const Eigen::PartialPivLU<Matrix> lu(theta.spread);
  return std::exp(-offset.dot(lu.solve(offset)) / 2) /
         std::sqrt(std::pow(2 * std::numbers::pi, x.size()) * lu.determinant());
}

class EveryFamily : public testing::TestWithParam<FamilyPointer> {
 protected:
  static const Family& family() { return *GetParam(); }

  /// Three clusters of points that the family can produce.
  static Points draw(Index m, Index d, std::uint64_t seed) {
    Points points = clustered_points(m, d, seed);
    if (family().mean_bounds().least < 0) return points;
    return (points.array() + 1).round().max(0).min(real(trials));
  }

  static Em run(const Points& points, const Points& near, Index iterations) {
    const Sample sample(points);
    const Mixture start =
        complete_start(sample, GetParam(), {.means = starting_means(family(), sample, near)}).finish();
    return {sample, start, {.max_iterations = iterations}};
  }

  /// A few iterations from the first three points.
  static EmFrame fit(const Points& points, const Points& means) {
    return run_to_end(run(points, means, 6)).finish();
  }
  static EmFrame fit(const Points& points) { return fit(points, points.topRows(3)); }
};

class ContinuousFamily : public EveryFamily {};
class CountFamily : public EveryFamily {};

std::string family_name(const testing::TestParamInfo<FamilyPointer>& info) {
  return info.param->options().name;
}

INSTANTIATE_TEST_SUITE_P(Continuous, EveryFamily, testing::ValuesIn(continuous_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Counts, EveryFamily, testing::ValuesIn(count_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Em, ContinuousFamily, testing::ValuesIn(continuous_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Em, CountFamily, testing::ValuesIn(count_families()), family_name);

TEST_P(EveryFamily, BothEStepsAgreeWithTheNaiveFormula) {
  for (const Index d : {1, 2, 4, 5}) {
    const Mixture mixture = fit(draw(90, d, 1)).mixture;
    for (const Index m : awkward_sizes) {
      const Points points = draw(m, d, 2);
      const Matrix terms = Matrix::NullaryExpr(m, 3, [&](Index i, Index j) {
        return mixture.weights[j] *
               naive_density(family().options().name, mixture.components[j], points.row(i));
      });
      const Vector densities = terms.rowwise().sum();
      const Matrix plain = e_step(points, mixture);
      EXPECT_TRUE(close(plain, terms.array().colwise() / densities.array()));

      Matrix g = Matrix::Constant(m, 3, 0.25);
      const auto [log_likelihood, change] = simd::e_step(points, mixture, g);
      EXPECT_TRUE(close(g, plain));
      EXPECT_NEAR(log_likelihood, densities.array().log().sum(), 1e-9);
      EXPECT_NEAR(change, (plain.array() - 0.25).abs().maxCoeff(), 1e-12);
      EXPECT_TRUE(close(mixture.log_density(points), densities.array().log()));
      const Indices likeliest = mixture.likeliest(points);
      for (Index i = 0; i < m; ++i) EXPECT_GE(plain(i, likeliest[i]), plain.row(i).maxCoeff() - 1e-12);
      EXPECT_TRUE(close(working(mixture, points.row(0)).terms, terms.row(0).transpose()));
    }
  }
}

TEST_P(EveryFamily, TheFastFitAgreesWithThePlainOne) {
  for (const Index d : {1, 2, 4, 5}) {
    for (const Index m : {7, 128, 131}) {
      const Sample sample(draw(m, d, 1));
      const Matrix g = random_points(m, 3, 2).cwiseAbs();
      const Points means = sample.points().topRows(3);
      for (const bool hold_means : {false, true}) {
        auto fast = family().fit_each(sample, g, means, hold_means).finish();
        auto plain = family().Family::fit_each(sample, g, means, hold_means).finish();
        family().constrain(fast);
        family().constrain(plain);
        for (int j = 0; j < 3; ++j) {
          EXPECT_NEAR(fast[j].mass, plain[j].mass, 1e-11);
          EXPECT_TRUE(close(fast[j].mean, plain[j].mean));
          EXPECT_TRUE(plain[j].spread.size() == 0 || close(fast[j].spread, plain[j].spread));
        }
      }
    }
  }
}

TEST_P(EveryFamily, NoNearbyParametersBeatTheMStep) {
  const Sample sample(draw(40, 2, 1));
  const Mixture before = fit(sample.points()).mixture;
  const Matrix g = e_step(sample.points(), before);
  const auto objective = [&](const Mixture& mixture) {
    double sum = 0;
    for (Index i = 0; i < g.rows(); ++i)
      for (Index j = 0; j < g.cols(); ++j)
        sum += g(i, j) * std::log(mixture.weights[j] * naive_density(family().options().name,
                                                                     mixture.components[j], sample.point(i)) +
                                  1e-300);
    return sum;
  };
  const Mixture best = m_step(sample, g, before).finish().mixture;
  for (const double factor : {0.99, 1.01}) {
    Mixture moved = best;
    moved.components[1].mean[0] *= factor;
    EXPECT_LT(objective(moved), objective(best));
    Mixture weighted = best;
    weighted.weights[0] *= factor;
    weighted.weights /= weighted.weights.sum();
    EXPECT_LT(objective(weighted), objective(best));
    Mixture widened = best;
    for (Component& theta : widened.components) theta.spread *= factor;
    EXPECT_LE(objective(widened), objective(best));
  }
}

TEST_P(EveryFamily, NeverLowersTheLikelihood) {
  Points flat = draw(60, 3, 5);
  flat.col(2) = family().mean_bounds().least < 0 ? Vector(3 * flat.col(0) - flat.col(1)) : flat.col(0);
  for (const Points& points : {draw(131, 3, 4), flat}) {
    const auto frames = all_frames(run(points, points.topRows(4), 40));
    ASSERT_GT(frames.size(), 8);
    for (std::size_t n = 1; n < frames.size(); ++n)
      EXPECT_GE(frames[n].log_likelihood, frames[n - 1].log_likelihood - 1e-8);
  }
}

TEST_P(ContinuousFamily, IntegratesToOne) {
  const Mixture mixture = fit(draw(90, 2, 1)).mixture;
  EXPECT_NEAR(integral(mixture, 2, -17, 23, 300), 1, 3e-3);
  EXPECT_NEAR(integral(mixture.marginal({1}), 1, -27, 33, 6000), 1, 1e-4);
}

TEST_P(ContinuousFamily, FollowsTheDataWhenMovedScaledOrReordered) {
  const Points points = clustered_points(150, 2, 3);
  const EmFrame end = fit(points);
  const Points means = end.mixture.means();

  const EmFrame moved = fit(points.array() + 1e9);
  EXPECT_TRUE(close(moved.mixture.means().array() - 1e9, means, 1e-6));
  EXPECT_NEAR(moved.log_likelihood, end.log_likelihood, 1e-4);

  const Vector scales{{1e-9, family().options().name == "spherical" ? 1e-9 : 1e4}};
  const EmFrame scaled = fit(points * scales.asDiagonal());
  EXPECT_TRUE(close(scaled.mixture.means() * scales.cwiseInverse().asDiagonal(), means));
  EXPECT_NEAR(scaled.log_likelihood, end.log_likelihood - 150 * std::log(scales.prod()), 1e-8);

  EXPECT_TRUE(close(fit(points.colwise().reverse(), points.topRows(3)).mixture.means(), means));
}

TEST_P(CountFamily, SumsToOne) {
  // Past 1,024, the fast pass no longer remembers its factorials.
  const Index most = family().options().name == "binomial" ? trials : 1100;
  const Vector counts = Vector::LinSpaced(most + 1, 0, real(most));
  EXPECT_NEAR(exponentials(fit(draw(90, 2, 1)).mixture.marginal({1}).log_density(counts)).sum(), 1, 1e-12);
}

TEST_P(CountFamily, AMeanOnItsBoundMakesOtherCountsImpossible) {
  const Mixture mixture{.family = GetParam(),
                        .weights = Vector{{0.25, 0.75}},
                        .components = {{.mean = Vector{{0, 0}}}, {.mean = Vector{{0, trials}}}}};
  const Points points{{0, 0}, {0, trials}, {0, 5}, {1, 0}};
  const Vector logs = mixture.log_density(points);
  for (Index i = 0; i < points.rows(); ++i) {
    const double expected =
        0.25 * naive_density(family().options().name, mixture.components[0], points.row(i)) +
        0.75 * naive_density(family().options().name, mixture.components[1], points.row(i));
    EXPECT_NEAR(std::exp(logs[i]), expected, 1e-14);
  }
  EXPECT_EQ(logs[3], -infinity);
  EXPECT_TRUE(close(mixture.responsibilities(points), e_step(points, mixture)));
}

TEST_P(CountFamily, StartsWhereNoMeanIsStuckOnABound) {
  const Sample sample(Points{{0, 5}, {0, 6}, {0, 4}, {7, 0}, {6, 0}, {8, 0}});
  EXPECT_GT(fit_mixture(sample, GetParam(), 2, 1).finish().start.means().minCoeff(), 0);
}

TEST_P(CountFamily, RefusesWhatIsNoCount) {
  for (const double x : {-1., 0.5, 2e9, 1e-300, 3 + 1e-15})
    EXPECT_TRUE(refuses(ErrorCode::bad_points,
                        [&] { fit_mixture(Sample(on_a_line({1, x})), GetParam(), 1, 1).finish(); }));
  EXPECT_TRUE(refuses(ErrorCode::bad_option, [&] {
    complete_start(Sample(on_a_line({1, 2})), GetParam(), {.means = on_a_line({-1})}).finish();
  }));
}

TEST(Laplace, FindsTheMediansOfASampleThatIsSortedInParts) {
  // Each of 0…999 comes 250 times, in a scattered order.
  Points points(250'000, 1);
  for (Index i = 0; i < points.rows(); ++i) points(i, 0) = real(i * 617 % 1000);
  Matrix g = Matrix::Ones(points.rows(), 2);
  g.col(1) = (points.array() >= 900).cast<double>();
  const Sample sample(points);
  Work<WeightedFits> work = Laplace().fit_each(sample, g, Points::Zero(2, 1), false);
  int pauses = 0;
  while (work.advance()) ++pauses;
  const WeightedFits fits = work.finish();
  EXPECT_GT(pauses, 2);
  EXPECT_EQ(fits[0].mean[0], 499);
  EXPECT_EQ(fits[1].mean[0], 949);
  // Among 2n neighbouring whole numbers, the mean distance from a middle one is n / 2.
  EXPECT_EQ(fits[0].spread(0, 0), 250);
  EXPECT_EQ(fits[1].spread(0, 0), 25);
}

TEST(Poisson, LargeCountsAreNearlyNormal) {
  // At the mean, Stirling's series gives φ = (1 − 1/12λ + …) / √(2πλ).
  const Mixture mixture = Mixture::of(std::make_shared<Poisson>(), {.mean = Vector{{1e5}}});
  EXPECT_NEAR(mixture.log_density(on_a_line({1e5}))[0], -std::log(2e5 * std::numbers::pi) / 2 - 1 / 12e5,
              1e-9);
}

}  // namespace
}  // namespace density
