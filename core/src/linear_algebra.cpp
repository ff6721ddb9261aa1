#include "density/linear_algebra.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace density {

double log_sum_exp(const Vector& logs) {
  const double top = logs.maxCoeff();
  if (top == -infinity) return top;
  return top + std::log(exponentials(logs.array() - top).sum());
}

Vector exponentials(const Vector& logs) {
  return logs.unaryExpr([](double x) { return std::exp(x); });
}

Vector geometric_steps(double first, double last, Index count) {
  return exponentials(Vector::LinSpaced(count, std::log(first), std::log(last)));
}

Indices evenly_spaced(Index size, Index count) {
  Indices indices(std::min(size, count));
  for (Index i = 0; i < std::ssize(indices); ++i)
    indices[i] = static_cast<Index>(std::int64_t{i} * size / std::ssize(indices));
  return indices;
}

}  // namespace density
