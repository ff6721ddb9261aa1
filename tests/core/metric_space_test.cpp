#include "density/metric_space.hpp"

#include "density/strings.hpp"
#include "density/training.hpp"
#include "support.hpp"

namespace density {
namespace {

/// Rounded points in three classes, which have copies and tied distances, both as points and as distances.
class BothWays : public testing::TestWithParam<Kernel> {
 protected:
  static Matrix table_for(const Points& queries, const Points& points) {
    Matrix table(queries.rows(), points.rows());
    for (Index q = 0; q < table.rows(); ++q)
      table.row(q) = distances_to(points, queries.row(q), Metric::manhattan);
    return table;
  }

  static Indices in_turn(Index m) {
    Indices labels(m);
    for (Index i = 0; i < m; ++i) labels[i] = i % 3;
    return labels;
  }

  static ClassifierOptions with(const ParzenOptions& window) {
    ClassifierOptions options;
    options.method = Method::parzen;
    options.tuning = Tuning::given;
    options.window = window;
    return options;
  }

  Points points = (clustered_points(200, 2, 1) + random_points(200, 2, 2)).array().round();
  LabelledSample as_points{Sample(points), in_turn(200), 3};
  LabelledDistances as_distances{Distances(table_for(points, points)), in_turn(200), 3};
};

INSTANTIATE_TEST_SUITE_P(MetricSpace, BothWays,
                         testing::Values(Kernel::box, Kernel::quartic, Kernel::gaussian));

TEST_P(BothWays, ClassifiesAsTheCoordinatesDo) {
  const Points queries = clustered_points(9, 2, 3);
  const Matrix rows = table_for(queries, points);
  const ParzenOptions fixed{.kernel = GetParam(), .metric = Metric::manhattan, .h = 2};
  const ParzenOptions variable{.kernel = GetParam(), .metric = Metric::manhattan, .neighbours = 5};
  for (const ParzenOptions& window : {fixed, variable})
    EXPECT_TRUE(close(train(as_distances, with(window)).finish().posterior(rows),
                      train(as_points, with(window)).finish().posterior(queries)));

  ClassifierOptions cleaning = with(fixed);
  cleaning.outlier_ratio = 4;
  const Classifier by_distances = train(as_distances, cleaning).finish();
  const Classifier by_points = train(as_points, cleaning).finish();
  ASSERT_FALSE(by_points.learned.removed.empty());
  EXPECT_EQ(by_distances.learned.removed, by_points.learned.removed);
  EXPECT_TRUE(close(by_distances.posterior(rows), by_points.posterior(queries)));
}

TEST_P(BothWays, LeavesOneOutAsTheCoordinatesDo) {
  const Candidates widths{.kernel = GetParam(), .metric = Metric::manhattan, .h = Vector{{0.02, 1, 3.5}}};
  const Candidates neighbours{.kernel = GetParam(), .metric = Metric::manhattan, .neighbours = {1, 6, 198}};
  for (const Candidates& candidates : {widths, neighbours})
    EXPECT_EQ(leave_one_out_errors(leave_one_out(as_distances, candidates, {})).finish().errors,
              leave_one_out_errors(leave_one_out(as_points, candidates, {})).finish().errors);
}

TEST_P(BothWays, TheFastSumsAgreeWithThePlainVotes) {
  const auto test = leave_one_out(as_distances, {.kernel = GetParam(), .neighbours = {20}}, {});
  for (const Index i : {0, 77, 199}) {
    const Votes plain =
        votes(as_distances, {.kernel = GetParam(), .neighbours = 20}, as_distances.queries(i, 1).row(0), i);
    EXPECT_TRUE(
        close(exponentials(test->log_densities(i).finish().row(0)), plain.sums.cwiseQuotient(plain.sizes)));
    EXPECT_EQ(plain.votes[i], 0);
    EXPECT_NEAR(plain.votes.sum(), plain.sums.sum(), 1e-12);
  }
}

/// Levenshtein's own definition, which takes exponential time.
Index recursive_distance(std::u32string_view a, std::u32string_view b) {
  if (a.empty() || b.empty()) return std::ssize(a) + std::ssize(b);
  if (a.front() == b.front()) return recursive_distance(a.substr(1), b.substr(1));
  return 1 + std::min({recursive_distance(a.substr(1), b), recursive_distance(a, b.substr(1)),
                       recursive_distance(a.substr(1), b.substr(1))});
}

TEST(Strings, EditDistanceMeetsItsDefinition) {
  EXPECT_EQ(edit_distance(U"kitten", U"sitting"), 3);
  EXPECT_EQ(edit_distance(U"", U"abc"), 3);
  const auto [strings, labels] = mutated_strings(30, 1);
  for (std::size_t i = 0; i < strings.size(); ++i) {
    const std::u32string_view ancestor = ancestors[labels[i]];
    EXPECT_EQ(edit_distance(strings[i], ancestor), recursive_distance(strings[i], ancestor));
    EXPECT_LE(edit_distance(ancestor, strings[i]), 5);
  }
  EXPECT_TRUE(mutated_strings(4, 1).strings.back() == strings[3]);
}

}  // namespace
}  // namespace density
