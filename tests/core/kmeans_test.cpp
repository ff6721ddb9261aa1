#include "density/kmeans.hpp"

#include "density/landscape.hpp"
#include "simd/assignment.hpp"
#include "support.hpp"

namespace density {
namespace {

KMeansFrame last_frame(const Points& points, const Points& means) {
  return run_to_end(KMeans(Sample(points), means)).finish();
}

TEST(ClusterPasses, AgreeWithTheNaiveFormula) {
  for (const Index m : awkward_sizes) {
    for (const Index d : {1, 2, 3, 8}) {
      const Points points = random_points(m, d, 1);
      const Points means = random_points(5, d, 2);
      Labels nearest(m);
      ClusterSums expected{
          .counts = Vector::Zero(5), .offsets = Points::Zero(5, d), .squared_errors = Vector::Zero(5)};
      for (Index i = 0; i < m; ++i) {
        Index j = 0;
        const double error = (means.rowwise() - points.row(i)).rowwise().squaredNorm().minCoeff(&j);
        nearest[i] = j;
        ++expected.counts[j];
        expected.offsets.row(j) += points.row(i) - means.row(j);
        expected.squared_errors[j] += error;
      }
      ASSERT_EQ(assign_step(points, means), nearest);
      ASSERT_EQ(simd::assign_step(points, means), nearest);
      const ClusterSums sums = simd::cluster_sums(points, nearest, means);
      EXPECT_EQ(sums.counts, expected.counts);
      EXPECT_TRUE(close(sums.offsets, expected.offsets));
      EXPECT_TRUE(close(sums.squared_errors, expected.squared_errors));
    }
  }
}

TEST(KMeans, TakesTheSameStepsAsThePlainFunctions) {
  // Tenths give ties that only the tolerance settles.
  const Points points = (clustered_points(301, 3, 1) * 2).array().round() / 10;
  Points means = points.topRows(4);
  const Sample sample(points);
  for (const KMeansFrame& frame : all_frames(KMeans(sample, means))) {
    if (frame.phase != Phase::update) continue;
    const Labels plain = assign_step(points, means);
    ASSERT_EQ(labels(sample, frame).finish(), plain);
    EXPECT_EQ(working(sample, frame, 7).cluster, plain[7]);
    EXPECT_TRUE(close(working(sample, frame, 7).means, means));
    means = update_step(points, plain, 4);
    ASSERT_TRUE(close(frame.means, means));
  }
}

/// Whether each update of a run has the labels, means and squared error that the plain functions give.
testing::AssertionResult follows_the_plain_steps(const Points& points, const Points& start,
                                                 double tolerance = 1e-11) {
  const Sample sample(points);
  for (const KMeansFrame& frame : all_frames(KMeans(sample, start, 12))) {
    if (frame.phase != Phase::update) continue;
    Labels plain = assign_step(points, frame.assigned_to);
    for (const Note& note : frame.notes) plain[note.point.value_or(0)] = note.component.value_or(0);
    double error = 0;
    Vector counts = Vector::Zero(start.rows());
    for (Index i = 0; i < points.rows(); ++i) {
      error += (points.row(i) - frame.means.row(plain[i])).squaredNorm();
      ++counts[plain[i]];
    }
    if (labels(sample, frame).finish() != plain || frame.sums.counts != counts)
      return testing::AssertionFailure() << "other labels in iteration " << frame.iteration;
    if (auto same = close(frame.means, update_step(points, plain, start.rows()), tolerance); !same)
      return same << " in the means of iteration " << frame.iteration;
    if (std::abs(frame.squared_error - error) > tolerance * error)
      return testing::AssertionFailure() << frame.squared_error << " for the error " << error;
  }
  return testing::AssertionSuccess();
}

TEST(KMeans, SkipsNoDistanceThatMatters) {
  for (const Index d : {1, 2, 3, 9}) {
    for (const Index k : {1, 2, 7, 32}) {
      const Points points = clustered_points(600, d, d + k);
      EXPECT_TRUE(follows_the_plain_steps(points, points.topRows(k))) << d << " features, k = " << k;
    }
  }
}

TEST(KMeans, SettlesInDoublesWhatSinglePrecisionCannot) {
  const Points points = clustered_points(400, 2, 5);
  const Points lattice = points.array().round();
  EXPECT_TRUE(follows_the_plain_steps(lattice, Points{{0, 0}, {2, 0}, {0, 2}, {2, 2}, {4, 4}})) << "ties";

  Points with_outlier = points;
  with_outlier.row(399) << 1e12, -1e12;
  EXPECT_TRUE(follows_the_plain_steps(with_outlier, points.topRows(5))) << "an outlier";

  Points one_far = points.topRows(4);
  one_far.row(1) << 1e25, 0;
  EXPECT_TRUE(follows_the_plain_steps(points, one_far)) << "a far mean, whose cluster is empty";

  Points twins = points.topRows(4);
  twins.row(1) = twins.row(0).array() + 1e-7;
  EXPECT_TRUE(follows_the_plain_steps(points, twins)) << "two means almost alike";

  for (const double unit : {1e-140, 1e140})
    EXPECT_TRUE(follows_the_plain_steps(points * unit, points.topRows(5) * unit)) << unit;
  const Points uneven = points * Vector{{1e6, 1e-6}}.asDiagonal();
  EXPECT_TRUE(follows_the_plain_steps(uneven, uneven.topRows(5))) << "features of unlike scales";
}

TEST(KMeans, KeepsTheErrorOfATightClusterThatFarPointsHaveLeft) {
  // The first cluster begins with the two points near 1000, and loses them in the second iteration.
  const KMeansFrame end =
      last_frame(on_a_line({1e-6, 2e-6, 3e-6, 1000, 1001, 1100, 1101}), on_a_line({900, 1200}));
  EXPECT_NEAR(end.means(0, 0), 2e-6, 1e-20);
  EXPECT_NEAR(end.sums.squared_errors[0], 2e-12, 1e-24);
}

TEST(KMeans, GoesOnFromAFrameAsIfItHadNotStopped) {
  const Sample sample(clustered_points(500, 3, 4));
  Points start = sample.points().topRows(6);
  start.row(2).array() += 100;  // Its cluster is empty, and takes a point.
  const auto frames = all_frames(KMeans(sample, start));
  ASSERT_EQ(frames[2].notes.size(), 1);
  for (std::size_t n = 0; n + 1 < frames.size(); n += 2) {
    const auto rest = all_frames(KMeans(sample, frames[n], KMeans::default_max_iterations));
    ASSERT_EQ(rest.size(), frames.size() - n - 1);
    EXPECT_EQ(rest.back().means, frames.back().means);
    EXPECT_EQ(rest.back().squared_error, frames.back().squared_error);
  }
}

TEST(KMeans, ReproducesFigure64) {
  const KMeansFrame end = last_frame(data_set("duda-hart", 1).points(), on_a_line({-4, 0.5}));
  EXPECT_NEAR(end.means(0, 0), -2.176, 5e-4);
  EXPECT_NEAR(end.means(1, 0), 1.684, 5e-4);
}

TEST(KMeans, NeverRaisesTheSquaredError) {
  const auto frames = all_frames(KMeans(Sample(clustered_points(301, 3, 1)), random_points(7, 3, 2)));
  ASSERT_GT(frames.size(), 6);
  for (std::size_t n = 1; n < frames.size(); ++n)
    EXPECT_LE(frames[n].squared_error, frames[n - 1].squared_error * (1 + 1e-12));
}

TEST(KMeans, FollowsTheDataWhenMovedScaledOrReordered) {
  const Points points = clustered_points(150, 2, 3);
  const Points means = points.topRows(4);
  const KMeansFrame end = last_frame(points, means);
  EXPECT_TRUE(
      close(last_frame(points.array() + 1e9, means.array() + 1e9).means.array() - 1e9, end.means, 1e-7));
  EXPECT_TRUE(close(last_frame(points * 1e-9, means * 1e-9).means, end.means * 1e-9));
  const KMeansFrame reversed = last_frame(points.colwise().reverse(), means);
  EXPECT_TRUE(close(reversed.means, end.means));
  EXPECT_EQ(reversed.iteration, end.iteration);
}

TEST(KMeans, LosesNoDigitsFromAFarStart) {
  const auto frames = all_frames(KMeans(Sample(on_a_line({0.1, 0.2, 0.6})), on_a_line({1e30})));
  EXPECT_NEAR(frames[2].means(0, 0), 0.3, 1e-15);
  EXPECT_NEAR(frames[2].squared_error, 0.14, 1e-14);
  EXPECT_EQ(frames.back().iteration, 2);
}

TEST(KMeans, StopsAtOnceWhenStartedAtTheAnswer) {
  EXPECT_EQ(last_frame(on_a_line({0.1, 0.2, 0.3, 0.7, 0.9}), on_a_line({0.2, 0.8})).iteration, 1);
}

TEST(KMeans, LandscapeIsTheSquaredError) {
  const Matrix heights = squared_error_landscape(Sample(on_a_line({0, 1, 5})), Vector{{0, 4}}).finish();
  EXPECT_TRUE(close(heights, Matrix{{26, 2}, {2, 26}}));
}

}  // namespace
}  // namespace density
