#include "density/parzen.hpp"

#include <cmath>
#include <numbers>

#include "density/window_width.hpp"
#include "support.hpp"

namespace density {
namespace {

constexpr std::array metrics{Metric::euclidean, Metric::manhattan, Metric::chebyshev};

double naive_kernel(Kernel kernel, double z) {
  if (kernel == Kernel::gaussian) return std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
  if (std::abs(z) >= 1) return 0;
  if (kernel == Kernel::box) return 0.5;
  if (kernel == Kernel::triangular) return 1 - std::abs(z);
  return kernel == Kernel::epanechnikov ? 0.75 * (1 - z * z) : 15. / 16 * std::pow(1 - z * z, 2);
}

Vector naive_distances(const Points& points, const Vector& x, Metric metric) {
  const Points offsets = (points.rowwise() - x.transpose()).cwiseAbs();
  if (metric == Metric::euclidean) return offsets.rowwise().norm();
  return metric == Metric::manhattan ? Vector(offsets.rowwise().sum()) : offsets.rowwise().maxCoeff();
}

class EveryKernel : public testing::TestWithParam<Kernel> {
 protected:
  static double kernel(double z) { return naive_kernel(GetParam(), z); }
  static ParzenOptions round(Metric metric, double h) {
    return {.kernel = GetParam(), .metric = metric, .h = h, .widths = {}, .neighbours = {}};
  }
  static ParzenOptions per_feature(const Vector& h) {
    return {.kernel = GetParam(), .h = {}, .widths = h, .neighbours = {}};
  }
};

INSTANTIATE_TEST_SUITE_P(Parzen, EveryKernel,
                         testing::Values(Kernel::box, Kernel::triangular, Kernel::epanechnikov,
                                         Kernel::quartic, Kernel::gaussian));

TEST_P(EveryKernel, SumsAgreeWithTheNaiveFormula) {
  for (const Index m : awkward_sizes) {
    for (const Index d : {1, 2, 5}) {
      const Sample sample(clustered_points(m, d, 1));
      const Vector x = sample.point(0).array() + 0.1;
      for (const Metric metric : metrics) {
        const Vector z = naive_distances(sample.points(), x, metric) / 0.9;
        const ParzenWorking found = Parzen(sample, round(metric, 0.9)).working(x);
        const double plain = window_sum(GetParam(), distances_to(sample.points(), x, metric), 0.9);
        EXPECT_NEAR(plain, z.unaryExpr(&kernel).sum(), 1e-12);
        EXPECT_NEAR(found.kernel_sum, plain, 1e-12);
        EXPECT_EQ(found.inside, (z.array() < 1).count());
      }
      const Vector h = Vector::LinSpaced(d, 0.5, 2);
      const Points z = (sample.points().rowwise() - x.transpose()) * h.cwiseInverse().asDiagonal();
      const double expected = z.unaryExpr(&kernel).rowwise().prod().mean() / h.prod();
      EXPECT_NEAR(Parzen(sample, per_feature(h)).working(x).density, expected, 1e-12 * expected);
    }
  }
}

TEST_P(EveryKernel, IntegratesToOne) {
  EXPECT_NEAR(integral(Parzen(Sample(random_points(9, 1, 1)), round(Metric::euclidean, 0.7)), 1, -8, 8, 4000),
              1, 2e-3);
  const Sample plane(random_points(9, 2, 1));
  for (const Metric metric : metrics)
    EXPECT_NEAR(integral(Parzen(plane, round(metric, 1.1)), 2, -7, 7, 500), 1, 1e-2);
  EXPECT_NEAR(integral(Parzen(plane, per_feature(Vector{{0.8, 1.3}})), 2, -7, 7, 500), 1, 1e-2);
}

TEST_P(EveryKernel, FollowsTheDataWhenMovedScaledOrReordered) {
  const Points points = clustered_points(200, 2, 1);
  const auto estimate = [](const Points& from, const Points& at) {
    const Sample sample(from);
    return Parzen(sample, per_feature(default_widths(sample, GetParam()).finish())).log_density(at);
  };
  const Points queries = points.topRows(5).array() + 0.01;
  const Vector expected = estimate(points, queries);
  EXPECT_TRUE(close(estimate(points.array() + 1e9, queries.array() + 1e9), expected, 1e-6));
  EXPECT_TRUE(close(estimate(points * 1e-9, queries * 1e-9).array() + 2 * std::log(1e-9), expected));
  EXPECT_TRUE(close(estimate(points.colwise().reverse(), queries), expected));
}

TEST_P(EveryKernel, LeavesOutEveryCopyOfAPoint) {
  const Sample sample(on_a_line({0, 0, 1, 1.5}));
  const double score = leave_one_out_likelihoods(sample, {.kernel = GetParam()}, Vector{{2}}).finish()[0];
  const double at_zero = (kernel(0.5) + kernel(0.75)) / (2 * 2);
  const double at_one = (2 * kernel(0.5) + kernel(0.25)) / (3 * 2);
  const double at_last = (2 * kernel(0.75) + kernel(0.25)) / (3 * 2);
  EXPECT_NEAR(score, std::log(at_zero * at_zero * at_one * at_last), 1e-12);
}

TEST_P(EveryKernel, CountsValuesThatDifferByRoundingAsCopies) {
  const auto width = [](const Points& points) {
    return leave_one_out_width(Sample(points), {.kernel = GetParam()}).finish();
  };
  const double exact = width(on_a_line({0.3, 0.3, 0.7, 0.7, 1.2, 1.2}));
  EXPECT_NEAR(width(on_a_line({0.3, 0.1 + 0.2, 0.7, 0.1 * 7, 1.2, 0.4 * 3})), exact, 1e-3 * exact);
}

TEST(Parzen, HasTheRightVolumeIn128Dimensions) {
  // The ball's volume is π⁶⁴ / 64!, and the Gaussian's integral is (2π)^(127/2).
  double log_ball = 0;
  for (int n = 1; n <= 64; ++n) log_ball += std::log(std::numbers::pi / n);
  EXPECT_NEAR(Window::round(Kernel::box, Metric::euclidean, 1, 128).log_volume, log_ball - std::log(2),
              1e-10);
  EXPECT_NEAR(Window::round(Kernel::gaussian, Metric::euclidean, 1, 128).log_volume,
              63.5 * std::log(2 * std::numbers::pi), 1e-10);
}

TEST(Parzen, AClassifierLendsAConstantFeatureTheLeastWidth) {
  const Sample sample(Points{{0, 5, 0}, {1, 5, 10}, {2, 5, 20}});
  const double h = 0.9 / 1.34 * std::pow(3, -1. / 6);
  EXPECT_TRUE(close(default_widths(sample, Kernel::gaussian, true).finish(), Vector{{h, h, 10 * h}}));
  EXPECT_TRUE(
      refuses(ErrorCode::constant_feature, [&] { default_widths(sample, Kernel::gaussian).finish(); }));
}

TEST(Parzen, AQuickPictureIsWithinAThousandthOfThePeak) {
  const Grid grid{.x = {.from = -1, .to = 5, .count = 41}, .y = {.from = -2, .to = 4, .count = 37}};
  // A lone point is the worst case, since no other evens out its error.
  for (const Index m : {1, 2, 3, 389}) {
    for (const Index d : {1, 2}) {
      for (const double h : {0.2, 0.77, 30.}) {
        const Points points = clustered_points(m, d, m).array() + 1;
        const Parzen parzen(Sample(points),
                            {.h = {}, .widths = Vector::LinSpaced(d, 1.5 * h, h), .neighbours = {}});
        const Points nodes = Points::NullaryExpr(d == 1 ? 41 : 41 * 37, d, [&](Index i, Index f) {
          return f == 0 ? grid.x.at(i % 41) : grid.y.at(i / 41);
        });
        EXPECT_TRUE(close(parzen.quick_picture(grid).value_or(Vector()),
                          exponentials(parzen.log_density(nodes)), 1e-3))
            << m << " " << d << " " << h;
      }
    }
  }
}

double width_at(const Points& points, const Vector& x, Metric metric, Index k) {
  return WindowRule(Sample(points), {.metric = metric, .neighbours = {k}}).sizes_at(x)[0];
}

TEST(Parzen, VariableWidthIsTheDistanceToTheNextNeighbour) {
  const Points points = clustered_points(389, 3, 1);
  const Vector x{{2, 3, 2.5}};
  for (const Metric metric : metrics) {
    Vector distances = naive_distances(points, x, metric);
    std::ranges::sort(distances);
    for (const Index k : {1, 10, 64, 388}) EXPECT_NEAR(width_at(points, x, metric, k), distances[k], 1e-12);
  }
}

TEST(Parzen, VariableWidthDoublesWhenAllDistancesTie) {
  EXPECT_EQ(width_at(on_a_line({0, 2}), Vector{{1}}, Metric::euclidean, 1), 2);
  EXPECT_TRUE(refuses(ErrorCode::too_few_points,
                      [&] { return width_at(on_a_line({3, 3}), Vector{{3}}, Metric::euclidean, 1); }));
}

}  // namespace
}  // namespace density
