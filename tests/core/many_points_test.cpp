#include <map>
#include <vector>

#include "density/bayes_rule.hpp"
#include "density/frequencies.hpp"
#include "simd/affine.hpp"
#include "support.hpp"

namespace density {
namespace {

TEST(BayesRule, AnswersManyQueriesAsItDoesEach) {
  // Class 2 appears first, and class 3 never, so its prior is zero.
  const BayesRule rule(Labelling({2, 0, 1, 1, 0, 2}, 4, 6), {.priors = {}, .losses = Vector{{1, 1, 1, 5}}});
  for (const Index m : awkward_sizes) {
    // Whole numbers make ties, and some rows have no class at all.
    Matrix logs = 400 * random_points(m, 4, m).array().round();
    logs = (logs.array() < 0).select(-infinity, logs);
    logs.bottomRows(m / 2) += random_points(m / 2, 4, 1);
    const Indices decisions = rule.decide_each(logs);
    const Matrix posteriors = rule.posterior_each(logs);
    for (Index q = 0; q < m; ++q) {
      EXPECT_EQ(decisions[q], rule.decide(logs.row(q)));
      EXPECT_TRUE(close(posteriors.row(q).transpose(), rule.posterior(logs.row(q))));
    }
  }
  EXPECT_TRUE(rule.decide_each(Matrix(0, 4)).empty());
}

TEST(Affine, EqualsTheProductOfMatrices) {
  for (const Index m : awkward_sizes) {
    for (const Index outputs : {1, 2, 5}) {
      const Points x = random_points(m, 3, 1);
      const Matrix a = random_points(outputs, 3, 2);
      const Vector c{{1, -2, 3}};
      const Vector b = random_points(outputs, 1, 3);
      const Matrix expected =
          (x.rowwise() - c.transpose()).lazyProduct(a.transpose()).rowwise() + b.transpose();
      EXPECT_TRUE(close(simd::affine(x, a, c, b), expected));
    }
  }
}

TEST(Frequencies, AreTheSharesOfEachClassThatEqualAPoint) {
  const Index m = 3000;
  const Points points = (3 * random_points(m, 2, 5)).array().round();  // Both 0 and −0 are among them.
  Indices labels(m);
  std::map<std::pair<double, double>, std::array<double, 3>> counts;
  for (Index i = 0; i < m; ++i) ++counts[{points(i, 0), points(i, 1)}][labels[i] = i % 3];

  const Sample sample(points);
  EXPECT_EQ(sample.distinct_points(m), std::ssize(counts));
  EXPECT_EQ(sample.distinct_points(7), 7);

  Frequencies frequencies(sample);
  frequencies.count(Labelling(labels, 3, m)).finish();
  for (const auto& [x, own] : counts) {
    const Vector shares = exponentials(frequencies.log_densities(Points{{x.first, x.second}}).row(0));
    EXPECT_TRUE(close(shares, Vector{{own[0], own[1], own[2]}} / 1000));
  }
  EXPECT_EQ(frequencies.log_densities(Points{{0.5, 0}}).maxCoeff(), -infinity);
}

TEST(StratifiedOrder, HasEachRowOnceAndTheSameSharesInEveryBeginning) {
  const Index m = 100'000;
  Indices labels(m);
  for (Index i = 0; i < m; ++i) labels[i] = i < m / 10 ? 2 : 0;
  Indices order = stratified_order(Labelling(labels, 3, m), 4).finish();
  double rare = 0;
  for (Index n = 0; n < m; ++n) {
    if (labels[order[n]] == 2) ++rare;
    ASSERT_NEAR(rare, real(n + 1) / 10, 1);
  }
  std::ranges::sort(order);
  EXPECT_EQ(order, all_indices(m));
}

}  // namespace
}  // namespace density
