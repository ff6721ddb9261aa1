#include <cmath>
#include <numbers>

#include "density/families/gaussian.hpp"
#include "density/lower_bound.hpp"
#include "density/marking.hpp"
#include "support.hpp"

namespace density {
namespace {

Mixture two_unit_gaussians(double first, double second) {
  const auto at = [](double mean) {
    return gaussian_component(Vector::Constant(1, mean), Matrix::Identity(1, 1), Vector::Ones(1));
  };
  return {.family = gaussian_family(),
          .weights = Vector::Constant(2, 0.5),
          .components = {at(first), at(second)}};
}

TEST(LowerBound, IsJensensSumAlongTheLine) {
  const Points points = on_a_line({-1, 0.5, 3});
  const Matrix rows = lower_bound_profile(Sample(points), two_unit_gaussians(0, 1), two_unit_gaussians(-1, 3),
                                          Vector{{0, 0.5, 1}})
                          .finish();
  const auto term = [](double x, double mean) {
    return 0.5 * std::exp(-(x - mean) * (x - mean) / 2) / std::sqrt(2 * std::numbers::pi);
  };
  ASSERT_EQ(rows.rows(), 3);
  for (const auto row : rows.rowwise()) {
    double likelihood = 0;
    double bound = 0;
    for (const double x : points.col(0)) {
      const double g = term(x, 0) / (term(x, 0) + term(x, 1));
      const double first = term(x, -row[0]);
      const double second = term(x, 1 + 2 * row[0]);
      likelihood += std::log(first + second);
      bound += g * std::log(first / g) + (1 - g) * std::log(second / (1 - g));
    }
    EXPECT_NEAR(row[1], likelihood, 1e-10);
    EXPECT_NEAR(row[2], bound, 1e-10);
  }
}

TEST(Marking, IncludesTheEdgeOfTheTolerance) {
  const Vector candidates{{200, 0, 201}};
  const auto match = [&](double answer) { return first_match(answer, candidates, 0.01, 0.001); };
  EXPECT_EQ(match(202), 0);
  EXPECT_EQ(match(202.5), 2);
  EXPECT_EQ(match(-0.001), 1);
  EXPECT_EQ(match(0.0011), -1);
}

}  // namespace
}  // namespace density
