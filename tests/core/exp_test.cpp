#include "simd/exp.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace density::simd {
namespace {

TEST(VectorExp, AgreesWithTheStandardLibrary) {
  for (int i = -70'000; i <= 70'000; ++i) {
    const double x = i * 0.0101;
    const Lanes result = exp(Lanes{x, x / 1000});
    ASSERT_NEAR(result[0] / std::exp(x), 1, 1e-15) << x;
    ASSERT_NEAR(result[1] / std::exp(x / 1000), 1, 1e-15) << x;
  }
}

TEST(VectorExp, CountsStepsAsPowersOfTwo) {
  for (int i = -70'000; i <= 70'000; ++i) {
    const double steps = i * 3.7301;
    const Lanes result = exp_of_steps(Lanes{steps, steps / 1000});
    ASSERT_NEAR(result[0] / std::exp2(steps / 256), 1, 1e-15) << steps;
    ASSERT_NEAR(result[1] / std::exp2(steps / 1000 / 256), 1, 1e-15) << steps;
  }
}

TEST(VectorExp, UnderflowsToZero) {
  EXPECT_EQ(sum(exp(Lanes{-709, -1e300})), 0);
  EXPECT_EQ(sum(exp(broadcast(-std::numeric_limits<double>::infinity()))), 0);
  EXPECT_EQ(sum(exp_of_steps(Lanes{-709 * steps_per_unit, -std::numeric_limits<double>::infinity()})), 0);
}

}  // namespace
}  // namespace density::simd
