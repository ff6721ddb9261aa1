#include "selection.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

#include "lanes.hpp"

namespace density::simd {
namespace {

/// The median of three keys from scattered places, so that no usual order of the items is a bad one.
double pivot_of(std::span<const Keyed> items) {
  const std::uint64_t size = items.size();
  const auto key = [&](std::uint64_t step) { return items[(size * step & 0xffffffffU) * size >> 32U].key; };
  const double a = key(0x9e3779b9);
  const double b = key(0x6a09e667);
  return std::max(std::min(a, b), std::min(std::max(a, b), key(0xbb67ae85)));
}

constexpr Index few = 32;

/// Sorts a few items: each one's place is the number of those that are less.
[[gnu::noinline]] void sort_by_counting(Keyed* items, Index size) {
  using Counts = decltype(Lanes{} < Lanes{});
  std::array<double, few> keys{};
  std::array<Index, few> rows;
  std::array<std::int64_t, few> places;
  std::array<std::uint8_t, few> taken{};  // Equal items follow one another.
#pragma GCC unroll 1
  for (Index i = 0; i < size; ++i) {
    keys[i] = items[i].key;
    rows[i] = items[i].row;
  }
#pragma GCC unroll 1
  for (Index i = 0; i < size; i += Pack::size) {
    const Pack own = Pack::at(&keys[i]);
    std::array<Counts, 4> less{};
#pragma GCC unroll 1
    for (Index j = 0; j < size; ++j)
      for (int part = 0; part < 4; ++part) less[part] -= broadcast(keys[j]) < own.parts[part];
    std::memcpy(&places[i], less.data(), sizeof less);
  }
#pragma GCC unroll 1
  for (Index i = 0; i < size; ++i) items[places[i] + taken[places[i]]++] = {.key = keys[i], .row = rows[i]};
}

/// Quicksort, which goes on only with the parts that reach into from…to.
void order(Keyed* first, Keyed* end, const Keyed* from, const Keyed* to) {
  while (first < to && from < end) {
    if (end - first <= few) {
      sort_by_counting(first, end - first);
      return;
    }
    const std::span items(first, end);
    const double pivot = pivot_of(items);
    Keyed* const middle = first + partition_below(items, pivot);
    if (middle == first) {
      // The pivot is the least, so its copies are in place once they are at the front.
      if (pivot == infinity) return;
      first += partition_below(items, std::nextafter(pivot, infinity));
    } else if (middle - first < end - middle) {
      order(std::exchange(first, middle), middle, from, to);
    } else {
      order(middle, std::exchange(end, middle), from, to);
    }
  }
}

}  // namespace

Index partition_below(std::span<Keyed> items, double bound) {
  Keyed* below = items.data();
  for (Keyed& item : items) {
    const Keyed next = item;
    item = *below;
    *below = next;
    below += static_cast<int>(next.key < bound);
  }
  return below - items.data();
}

void select(std::span<Keyed> items, Index n) {
  order(items.data(), items.data() + items.size(), items.data() + n, items.data() + n + 1);
}

void sort_least(std::span<Keyed> items, Index count) {
  order(items.data(), items.data() + items.size(), items.data(), items.data() + count);
}

std::pair<double, double> order_statistics(std::span<const double> values, double least, double greatest,
                                           Index rank) {
  // A histogram tells which bins hold the two, and only the values in those need be put in order.
  const Index last = std::min<Index>(std::ssize(values) / 16, 2047);
  const double per_bin = real(last) / std::max(greatest - least, 1e-300);
  const auto bin_of = [=](double x) { return static_cast<Index>((x - least) * per_bin); };
  Indices counts(last + 1);
  for (const double x : values) ++counts[bin_of(x)];

  const Index next = std::min(rank + 1, std::ssize(values) - 1);
  Index low = 0;
  Index before = 0;
  while (before + counts[low] <= rank) before += counts[low++];
  Index high = low;
  Index count = counts[low];
  while (before + count <= next) count += counts[++high];

  std::vector<Keyed> near(count + 1);
  Keyed* to = near.data();
  for (const double x : values) {
    to->key = x;
    to += static_cast<int>(static_cast<std::size_t>(bin_of(x) - low) <= static_cast<std::size_t>(high - low));
  }
  const std::span found(near.data(), count);
  select(found, next - before);
  select(found.first(next - before), rank - before);
  return {found[rank - before].key, found[next - before].key};
}

}  // namespace density::simd
