#include "density/linear_algebra.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>

#include "density/input_error.hpp"
#include "density/random.hpp"

namespace density {

double log_sum_exp(const Vector& logs) {
  const double top = logs.maxCoeff();
  if (top == -infinity) return top;
  double total = 0;
  // A term e⁻⁵⁰ of the largest is lost in rounding, and most are far smaller.
  for (const double log : std::span(logs.data(), logs.size()))
    if (!(log < top - 50)) total += std::exp(log - top);
  return top + std::log(total);
}

Vector shares(const Vector& logs) {
  const double top = logs.maxCoeff();
  if (top == -infinity) return Vector::Zero(logs.size());
  const Vector relative = exponentials(logs.array() - top);
  return relative / relative.sum();
}

Vector logarithms(const Vector& values) {
  return values.unaryExpr([](double x) { return std::log(x); });
}

Vector checked_probabilities(const Vector& values, Index k, const char* option) {
  require_option(values.size() == k, option, "must be " + std::to_string(k) + " numbers");
  require_option((values.array() > 0).all(), option, "must be positive");
  require_option(std::abs(values.sum() - 1) <= 1e-6, option, "must sum to 1");
  return values / values.sum();
}

Vector exponentials(const Vector& logs) {
  return logs.unaryExpr([](double x) { return std::exp(x); });
}

Vector geometric_steps(double first, double last, Index count) {
  return exponentials(Vector::LinSpaced(count, std::log(first), std::log(last)));
}

Indices all_indices(Index size) {
  Indices indices(size);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Indices evenly_spaced(Index size, Index count) {
  Indices indices(std::min(size, count));
  for (Index i = 0; i < std::ssize(indices); ++i)
    indices[i] = static_cast<Index>(std::int64_t{i} * size / std::ssize(indices));
  return indices;
}

Indices subsample(Index size, Index count) {
  Indices rows = evenly_spaced(size, count);
  Random random(1);
  for (Index n = 0; n < std::ssize(rows); ++n) {
    const Index end = n + 1 < std::ssize(rows) ? rows[n + 1] : size;
    rows[n] += random.below(end - rows[n]);
  }
  return rows;
}

}  // namespace density
