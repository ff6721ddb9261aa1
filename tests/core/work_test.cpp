#include "density/work.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

namespace density {
namespace {

Work<int> count_to(int last, std::shared_ptr<int> steps) {
  if (last < 0) throw std::range_error("negative");
  for (int n = 0; n < last; ++n) {
    ++*steps;
    co_yield 0.5;
  }
  co_return last;
}

Work<int> add(int a, int b, std::shared_ptr<int> steps) {
  const int first = co_await count_to(a, steps);
  co_return first + co_await count_to(b, steps);
}

TEST(Work, PausesWhereAnInnerPartYields) {
  const auto steps = std::make_shared<int>();
  Work<int> work = add(2, 3, steps);
  EXPECT_TRUE(work.advance());
  EXPECT_EQ(*steps, 1);
  EXPECT_EQ(work.progress(), 0.5);
  EXPECT_EQ(work.finish(), 5);
  EXPECT_EQ(*steps, 5);
}

TEST(Work, PassesOnAnInnerException) {
  EXPECT_THROW(add(2, -1, std::make_shared<int>()).finish(), std::range_error);
}

TEST(Work, FreesItsPartsWhenAbandoned) {
  const auto steps = std::make_shared<int>();
  add(2, 3, steps).advance();
  EXPECT_EQ(steps.use_count(), 1);
}

}  // namespace
}  // namespace density
