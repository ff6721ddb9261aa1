#include <algorithm>
#include <cmath>
#include <vector>

#include "density/forest.hpp"
#include "density/parzen.hpp"
#include "density/parzen_densities.hpp"
#include "simd/leaf_search.hpp"
#include "simd/selection.hpp"
#include "simd/sieve.hpp"
#include "support.hpp"

namespace density {
namespace {

/// Values in the orders that trouble a selection: at random, rising, falling, of few kinds, all the same, and
/// with one far from the rest.
std::vector<Vector> troublesome_values(Index m) {
  const Vector random = random_points(m, 1, 3);
  Vector outlying = random;
  outlying[m / 2] = 1e100;
  return {random,
          Vector::LinSpaced(m, 0, 1),
          Vector::LinSpaced(m, 1, 0),
          random.array().round(),
          Vector::Constant(m, 7),
          outlying};
}

TEST(Selection, AgreesWithSorting) {
  for (const Index m : {1, 2, 3, 13, 32, 33, 64, 1000}) {
    for (const Vector& values : troublesome_values(m)) {
      Vector sorted = values;
      std::ranges::sort(sorted);
      std::vector<simd::Keyed> given(m);
      for (Index i = 0; i < m; ++i) given[i] = {.key = values[i], .row = i};

      for (const Index n : {Index{0}, m / 4, m / 2, m - 1}) {
        std::vector items = given;
        simd::select(items, n);
        for (Index i = 0; i < m; ++i) {
          ASSERT_EQ(items[i].key, values[items[i].row]);
          ASSERT_TRUE((i > n || items[i].key <= sorted[n]) && (i < n || items[i].key >= sorted[n]));
        }
        items = given;
        simd::sort_least(items, n + 1);
        EXPECT_TRUE(
            std::ranges::equal(std::span(items).first(n + 1), sorted.head(n + 1), {}, &simd::Keyed::key));
        EXPECT_EQ(simd::order_statistics(std::span(values.data(), m), sorted[0], sorted[m - 1], n),
                  std::pair(sorted[n], sorted[std::min(n + 1, m - 1)]));
      }
    }
  }
}

TEST(Leaf, HasEnoughSquaresBelowItsBound) {
  for (const Vector& values : troublesome_values(PointTree::leaf_size)) {
    Vector squares = values.cwiseAbs2();
    squares[4] = infinity;
    simd::Leaf leaf{.squares = {}, .least = squares.minCoeff()};
    std::ranges::copy(squares, leaf.squares.begin());
    for (Index count = 1; count < PointTree::leaf_size; ++count)
      EXPECT_GE((squares.array() < leaf.bound_for(count)).count(), count);
  }
}

/// The share of the points that pass the sieve. It must pass each that is as near as the tenth nearest.
double share_passed(const Points& points, const Vector& x, const Vector& scale) {
  PointTree tree;
  tree.build(points, all_indices(points.rows()), scale).finish();
  const Vector squares = ((points.rowwise() - x.transpose()) * scale.asDiagonal()).rowwise().squaredNorm();
  Vector rising = squares;
  std::ranges::sort(rising);
  const double reach = rising[9];

  const ScaledMetric metric{.scale = scale};
  Index passed = 0;
  for (Index n = 0; n < tree.size; ++n) {
    const Index place = n % PointTree::leaf_size;
    simd::Sieve sieve(tree, x, metric);
    const bool passes = sieve.sift(n - place, reach) == PointTree::leaf_size || sieve.passes(place);
    EXPECT_TRUE(passes || squares[tree.rows[n]] > reach) << "d = " << x.size() << ", point " << n;
    passed += passes ? 1 : 0;
  }
  return real(passed) / real(tree.size);
}

TEST(Sieve, PassesEveryNearPointAndFewOthers) {
  for (const Index d : {6, 7, 128}) {
    const Points points = random_points(1000, d, 8);
    const Vector x = random_points(1, d, 9).row(0);
    const Vector ones = Vector::Ones(d);
    const Vector units = geometric_steps(1e-6, 1e6, d);
    EXPECT_LT(share_passed(points, x, ones), 0.02);
    EXPECT_LT(share_passed(points.array() + 1e9, x.array() + 1e9, ones), 0.02);
    EXPECT_LT(share_passed(points * 1e140, x * 1e140, ones), 0.02);
    EXPECT_LT(share_passed(points * units.asDiagonal(), x.cwiseProduct(units), units.cwiseInverse()), 0.02);

    // Here it may be of no use, but must still lose nothing.
    share_passed(points, 1e3 * x, ones);
    share_passed(points * 1e-140, x * 1e-140, ones);
    share_passed(points.array().sign(), -ones, ones);
    for (const double far : {1e3, 1e5, 1e100}) {
      Points outlying = points;
      outlying(500, 3) = far;
      share_passed(outlying, x, ones);
    }
  }
}

/// ln p̂(x|y) under the variable window, from the textbook's functions and every distance.
Vector plain_log_densities(const LabelledSample& data, const ParzenOptions& options, const Vector& x,
                           Index left_out) {
  Vector distances = distances_to(data.sample.points(), x, options.metric);
  Vector counts = data.counts();
  if (left_out != no_row) {
    distances[left_out] = infinity;
    --counts[data.labels[left_out]];
  }
  Vector rising = distances;
  std::ranges::sort(rising);
  const double h = variable_width(rising[0], rising[options.neighbours.value_or(0)], [&](double bound) {
    return (rising.array() > bound).select(rising, infinity).minCoeff();
  });
  const double log_volume = Window::round(options.kernel, options.metric, h, x.size()).log_volume;
  return Vector::NullaryExpr(data.classes(), [&](Index y) {
    return std::log(window_sum(options.kernel, distances(data.members[y]), h) / counts[y]) - log_volume;
  });
}

void expect_plain_votes(const LabelledSample& data, const Candidates& candidates) {
  const ParzenDensities densities(data, candidates);
  for (const Index i : {0, 150, 299}) {
    for (const Index left_out : {i, no_row}) {
      const Vector x = data.sample.point(i).array() + (left_out == i ? 0 : 0.5);
      const Matrix found = densities.log_densities_at(x, left_out, 0).finish();
      for (Index c = 0; c < candidates.size(); ++c) {
        const Vector plain = plain_log_densities(data, candidates[c], x, left_out);
        const double top = plain.maxCoeff();
        ASSERT_TRUE(close(exponentials(found.row(c).array() - top), exponentials(plain.array() - top)))
            << "d = " << x.size() << ", k = " << candidates.neighbours[c];
      }
    }
  }
}

TEST(Neighbours, VoteAsThePlainSumsDoWithAndWithoutTies) {
  Indices labels(300);
  for (Index i = 0; i < 300; ++i) labels[i] = i % 7 % 3;
  for (const Index d : {1, 3, 21}) {
    const Points points = random_points(300, d, 5);
    // Rounded, a point may have more copies than any leaf holds.
    for (const Points& given : {points, Points(points.array().round())})
      for (const Kernel kernel : {Kernel::box, Kernel::triangular, Kernel::gaussian})
        for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::chebyshev})
          for (const Indices& ks : {Indices{1}, Indices{70}, Indices{1, 2, 3, 9, 9, 4, 298, 130}})
            expect_plain_votes({Sample(given), labels, 3},
                               {.kernel = kernel, .metric = metric, .neighbours = ks});
  }
}

TEST(Forest, IsSharedEvenWhileItGrows) {
  const Sample sample(random_points(50'000, 2, 1));
  const auto forest = Forest::of(sample, {}, false);
  EXPECT_NE(Forest::of(sample, {}, true), forest);
  EXPECT_NE(Forest::of(sample, {{0, 1}, {2}}, false), forest);

  const auto pauses = [](Work<void> work) {
    Index count = 0;
    while (work.advance()) ++count;
    return count;
  };
  const Index all = pauses(Forest::of(sample, {}, true)->grow());
  const Index from_the_start = pauses(Forest::of(Sample(sample.points()), {}, false)->grow());
  EXPECT_GT(all, 10);
  EXPECT_TRUE(forest->grow().advance());  // Abandoned after one slice
  EXPECT_EQ(pauses(Forest::of(sample, {}, false)->grow()), from_the_start - 1);

  Indices rows = forest->tree().rows;
  rows.resize(sample.size());
  std::ranges::sort(rows);
  EXPECT_EQ(rows, all_indices(sample.size()));
}

TEST(Forest, IsFreedWithItsLastHolder) {
  const Sample sample(random_points(100, 2, 1));
  const std::weak_ptr<Forest> forest = Forest::of(sample, {}, false);
  EXPECT_TRUE(forest.expired());
}

TEST(Terms, AreThoseOfThePlainSumHoweverManyTheyAre) {
  const Sample sample(random_points(5000, 3, 2));
  const Vector x{{0.1, -0.2, 0.3}};
  const Vector distances = distances_to(sample.points(), x, Metric::euclidean);
  for (const Kernel kernel : {Kernel::quartic, Kernel::gaussian}) {
    const Parzen whole(sample, {.kernel = kernel, .h = 1.5});
    for (const Index count : {0, 1, 100, 4000}) {
      const double plain = window_sum(kernel, distances.segment(700, count), 1.5);
      EXPECT_NEAR(whole.terms(700, 700 + count).working(x).kernel_sum, plain, 1e-10);
    }
  }
}

}  // namespace
}  // namespace density
