#include "density/bayes_rule.hpp"
#include "density/confusion.hpp"
#include "density/handwriting.hpp"
#include "density/kmeans_start.hpp"
#include "density/projection.hpp"
#include "density/raster.hpp"
#include "support.hpp"

namespace density {
namespace {

TEST(PrincipalAxes, RunAlongTheSidesOfATiltedRectangle) {
  // The corners ±2 (0.6, 0.8) ± (0.8, −0.6), about (10, 20).
  const Sample corners(Points{{12, 21}, {10.4, 22.2}, {9.6, 17.8}, {8, 19}});
  const Projection found = principal_axes(corners, 2).finish();
  EXPECT_TRUE(close(found.axes, Matrix{{0.6, 0.8}, {0.8, -0.6}}));
  EXPECT_TRUE(close(found.shares, Vector{{0.8, 0.2}}));
  EXPECT_TRUE(close(found.project(corners.points()), Points{{2, 1}, {2, -1}, {-2, 1}, {-2, -1}}));
}

TEST(FisherAxes, IgnoreAWideFeatureThatDoesNotPartTheClasses) {
  const Sample sample(Points{{-50, -1, 7},
                             {50, -1, 7},
                             {-50, 1, 7},
                             {50, 1, 7},  //
                             {-50, 9, 7},
                             {50, 9, 7},
                             {-50, 11, 7},
                             {50, 11, 7}});
  const Projection found = fisher_axes({sample, {0, 0, 0, 0, 1, 1, 1, 1}, 2}, 2).finish();
  const double unit = std::sqrt(6. / 8);  // One over the pooled deviation of ±1
  EXPECT_TRUE(close(found.axes, Matrix{{0, unit, 0}, {unit / 50, 0, 0}}));
  EXPECT_TRUE(refuses(ErrorCode::bad_option, [&] { fisher_axes({sample, Indices(8), 1}, 3).finish(); }));
}

TEST(Confusion, CountsTheUndecidedAsErrors) {
  const Confusion table = confusion({0, 0, 0, 1, 1, 1}, 2, {0, 0, 1, 1, 0, undecided}, 2);
  EXPECT_EQ(table.counts, (Matrix{{2, 1}, {1, 1}}));
  EXPECT_EQ(table.errors(), 3);
  EXPECT_EQ(table.purity(), 0.5);
  EXPECT_TRUE(refuses(ErrorCode::bad_points, [] { confusion({0}, 1, {1}, 1); }));
}

TEST(Raster, CountsThePointsOfEachNodeAndKeepsAFavouredOne) {
  const Points points{{0.1, 0}, {-0.4, 0.4}, {0, 0.2}, {2, 0.9}, {2.6, 0}};
  const Grid grid{.x = {.from = 0, .to = 2, .count = 3}, .y = {.from = 0, .to = 1, .count = 2}};
  for (const Index favoured : {0, 1, 2}) {
    const Raster found = raster(points, grid, {favoured, 4});
    EXPECT_EQ(found.rows, (Indices{favoured, 3}));
    EXPECT_EQ(found.nodes, (Indices{0, 5}));
    EXPECT_EQ(found.counts, (Indices{3, 1}));
  }
  EXPECT_EQ(points_within(points, grid, 9), (Indices{0, 1, 2, 3}));
  EXPECT_EQ(points_within(points, grid, 2), (Indices{0, 1}));
}

TEST(Handwriting, AnUprightLineIsAsWideAndAsTallAsAOne) {
  // With the widest pen, 10 of the 32 columns of dots have ink: 1, 4, 4 and 1 in the four middle blocks.
  const Vector pixels = digit_of({Points{{3, 40}, {3, 55}}});
  EXPECT_EQ(Vector(pixels.segment(24, 8)), (Vector{{0, 0, 4, 16, 16, 4, 0, 0}}));
  EXPECT_GT(pixels[3], 0);
  EXPECT_EQ(pixels, Vector(pixels.reverse()));
}

TEST(Handwriting, HalfTheInkOrMoreIsInk) {
  EXPECT_EQ(with_grey_levels(Points{{0, 7, 8, 16}}, 1), (Points{{0, 0, 1, 1}}));
  EXPECT_EQ(with_grey_levels(Points{{0, 7, 8, 16}}, 16), (Points{{0, 7, 8, 16}}));
}

TEST(DealtMeans, AreOfEqualGroups) {
  const Sample sample(random_points(120, 3, 1));
  Random random(1);
  const Points means = dealt_means(sample, 4, random);
  EXPECT_TRUE(close(means.colwise().mean().transpose(), sample.mean()));
  EXPECT_NE(means, dealt_means(sample, 4, random));
}

}  // namespace
}  // namespace density
