#include <cmath>

#include "density/families/gaussian.hpp"
#include "density/figures.hpp"
#include "density/population.hpp"
#include "support.hpp"

namespace density {
namespace {

TEST(Sample, KeepsItsDigitsFarFromTheOrigin) {
  const Sample sample(on_a_line({1e15, 1e15 + 1, 1e15 + 2}));
  EXPECT_EQ(sample.mean()[0], 1e15 + 1);
  EXPECT_NEAR(sample.deviation()[0], std::sqrt(2. / 3), 1e-15);
}

TEST(Sample, InterpolatesQuantiles) {
  const Sample sample(on_a_line({8, 1, 4, 2}));
  EXPECT_EQ(sample.quantile(0, 0.25), 1.75);
  EXPECT_EQ(sample.quantile(0, 0.75), 5);
  EXPECT_EQ(sample.quantile(0, 1), 8);
}

TEST(Sample, RefusesWhatNoMethodCouldUse) {
  EXPECT_TRUE(refuses(ErrorCode::too_few_points, [] { return Sample(Points(0, 2)); }));
  EXPECT_TRUE(refuses(ErrorCode::bad_points, [] { return Sample(on_a_line({1, std::nan("")})); }));
  EXPECT_TRUE(refuses(ErrorCode::bad_points, [] { return Sample(on_a_line({1, 1e200})); }));
  EXPECT_TRUE(refuses(ErrorCode::too_large, [] { return Sample(Points::Zero(2, 129)); }));
  EXPECT_TRUE(refuses(ErrorCode::too_large, [] { check_size(250'001, 128); }));
  EXPECT_NO_THROW(check_size(250'000, 128));
}

TEST(Population, DrawsWhatItDescribes) {
  const Population stretched = population(Shape::stretched);
  const auto [points, labels] = draw(stretched, 20'000, 3).finish();
  const auto fits =
      Gaussian().fit_each(Sample(points), memberships(labels, 2), Points::Zero(2, 2), false).finish();
  EXPECT_NEAR(fits[0].mass / 20'000, 0.5, 0.015);
  EXPECT_TRUE(close(fits[0].mean, Vector{{-0.5, 1.2}}, 0.08));
  EXPECT_TRUE(close(fits[0].spread, Matrix{{9, 2.76}, {2.76, 1}}, 0.05));
  EXPECT_EQ(draw(stretched, 5, 3).finish().points, points.topRows(5));
}

TEST(Figures, AHistogramHasAreaOne) {
  const auto [edges, densities] = histogram(data_set("galaxies", 1), 0);
  EXPECT_NEAR(densities.sum() * (edges[1] - edges[0]), 1, 1e-12);
}

TEST(Figures, CountsHaveABarEach) {
  const auto [edges, densities] = histogram(Sample(on_a_line({2, 5, 2, 3})), 0);
  EXPECT_TRUE(close(edges, Vector{{1.5, 2.5, 3.5, 4.5, 5.5}}));
  EXPECT_TRUE(close(densities, Vector{{0.5, 0.25, 0, 0.25}}));
}

TEST(Figures, AContourKeepsItsDistance) {
  const Component component = gaussian_component(Vector{{1, 2}}, Matrix{{2, 1}, {1, 1}}, Vector::Ones(2));
  const Points ellipse = Gaussian().contour(component, 2);
  for (Index n = 0; n < ellipse.rows(); ++n) {
    const double x = ellipse(n, 0) - 1;
    const double y = ellipse(n, 1) - 2;
    ASSERT_NEAR(x * x - 2 * x * y + 2 * y * y, 4, 1e-12);  // The inverse of Σ is (1 −1; −1 2).
  }
}

TEST(Figures, CellsMeetHalfway) {
  const auto halves = cells(Points{{0, 0}, {2, 0}}, Points{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}});
  EXPECT_TRUE(close(halves[0], Points{{-5, -5}, {1, -5}, {1, 5}, {-5, 5}}));
}

TEST(Subsample, TakesEveryTurnOfAPeriodicOrderAlike) {
  for (const Index period : {2, 3, 4, 6}) {
    const Indices rows = subsample(3000 * period, 3000);
    EXPECT_EQ(std::ranges::adjacent_find(rows, std::greater_equal()), rows.end());
    EXPECT_LT(rows.back(), 3000 * period);
    // A binomial count of 3,000 has a deviation of at most 28.
    for (Index turn = 0; turn < period; ++turn)
      EXPECT_NEAR(std::ranges::count_if(rows, [&](Index i) { return i % period == turn; }),
                  3000 / real(period), 100);
  }
  EXPECT_EQ(subsample(4, 10), (Indices{0, 1, 2, 3}));
}

}  // namespace
}  // namespace density
