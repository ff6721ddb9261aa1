#include "columns.hpp"

#include <algorithm>

#include "lanes.hpp"

namespace density::simd {
namespace {

/// Visits the values a pack at a time. The last pack is filled up with `padding`.
template <class Visit>
void for_each_pack(const double* values, Index count, double padding, Visit visit) {
  std::array<double, Pack::size> tail{};
  tail.fill(padding);
  const Index whole = count - count % Pack::size;
  std::memcpy(tail.data(), values + whole, sizeof(double) * (count - whole));
  for (Index i = 0; i < count; i += Pack::size) visit(Pack::at(i < whole ? values + i : tail.data()));
}

}  // namespace

Extent extent(const double* values, Index count) {
  const double origin = values[0];
  Lanes low = broadcast(origin);
  Lanes high = low;
  Pack offsets;
  for_each_pack(values, count, origin, [&](const Pack& x) {
    const auto& [a, b, c, d] = x.parts;
    low = min(low, min(min(a, b), min(c, d)));
    high = max(high, max(max(a, b), max(c, d)));
    offsets += x - origin;
  });
  return {.least = std::min(low[0], low[1]),
          .greatest = greatest(high),
          .mean = origin + sum(offsets) / real(count)};
}

double sum_of_squares(const double* values, Index count, double centre) {
  Pack squares;
  for_each_pack(values, count, centre, [&](const Pack& x) { squares += square(x - centre); });
  return sum(squares);
}

bool are_counts(const double* values, Index count, double most) {
  const Pack rounder = Pack::of(0x1p52);  // A sum with this has no room for a fraction.
  Pack errors;
  for_each_pack(values, count, 0, [&](const Pack& x) {
    const Pack nearest_count = (min(max(x, Pack{}), Pack::of(most)) + rounder) - rounder;
    errors += abs(x - nearest_count);
  });
  return sum(errors) == 0;
}

double weighted_distance(const double* values, const double* g, Index count, double centre) {
  Pack sums;
  Index i = 0;
#pragma GCC unroll 1
  for (; i + Pack::size <= count; i += Pack::size)
    sums += abs(Pack::at(values + i) - centre) * Pack::at(g + i);
  double total = sum(sums);
#pragma GCC unroll 1
  for (; i < count; ++i) total += std::abs(values[i] - centre) * g[i];
  return total;
}

}  // namespace density::simd
