#include "neighbours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "density/ties.hpp"

namespace density::simd {
namespace {

/// Writes down the points of a leaf whose ρ² is below `bound`, and returns where they end.
[[gnu::noinline]] Keyed* collect(const LeafSearch& search, double bound, Keyed* to) {
  const Index* rows = search.rows();
  const double* squares = search.leaf().squares.data();
#pragma GCC unroll 4
  for (Index i = 0; i < PointTree::leaf_size; ++i) {
    const double square = squares[i];
    to->key = square;
    to->row = rows[i];
    to += static_cast<int>(square < bound);
  }
  return to;
}

/// Adds K(ρ / h) / K(0) to the votes for each point's class. All must be inside the window.
void vote(std::span<const Keyed> inside, Kernel kernel, double h, const Indices& labels, double* votes) {
  const double scale = 1 / h;
  for (const Keyed& point : inside)
    votes[labels[point.row]] +=
        with_kernel(kernel, [&](auto k) -> double { return k.shape(point.key * scale * scale); });
}

/// Most totals under the box are small whole numbers, whose logs are worth keeping.
double log_of(double votes) {
  constexpr Index kept = 128;
  static const auto logs = [] {
    std::array<double, kept> table{};
#pragma GCC unroll 1
    for (Index n = 0; n < kept; ++n) table[n] = std::log(real(n));
    return table;
  }();
  const auto whole = static_cast<Index>(votes);
  return whole < kept && real(whole) == votes ? logs[whole] : std::log(votes);
}

}  // namespace

Neighbours::Neighbours(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Indices& ks,
                       Index left_out)
    : tree_(tree), x_(x), metric_(metric), ks_(ks), terms_{.left_out = left_out}, widths_(ks.size()) {
  found_ = find(std::ranges::max(ks) + 1);
  const double nearest = std::sqrt(std::ranges::min(found_, {}, &Keyed::key).key);

  // Where many points tie, one k after another asks the same.
  double asked = -1;
  double beyond = 0;
  const std::function<double(double)> least_beyond = [&](double bound) {
    if (bound != asked) beyond = std::sqrt(nearest_beyond(tree, x, metric, terms_, bound * bound));
    asked = bound;
    return beyond;
  };
  for (Index c = 0; c < widths_.size(); ++c)
    widths_[c] = variable_width(nearest, std::sqrt(found_[ks[c]].key), least_beyond);
}

/// The `count` nearest points, with the farthest of them last. For several k, they are sorted.
std::span<Keyed> Neighbours::find(Index count) {
  const Index enough = 2 * count + 4;
  room_ = std::make_unique_for_overwrite<Keyed[]>(enough + PointTree::leaf_size);  // NOLINT(*-avoid-c-arrays)
  Keyed* const first = room_.get();
  Keyed* end = first;
  // Points are collected below a bound, and now and then all but the nearest are dropped. One that is only as
  // near as the farthest of those would change nothing, and there may be very many.
  double bound = infinity;
  for (LeafSearch search(tree_, x_, metric_, terms_); search.next(std::nextafter(bound, -1));) {
    if (end == first && count < PointTree::leaf_size) bound = search.leaf().bound_for(count);
    end = collect(search, bound, end);
    if (end - first < (bound == infinity ? count : enough)) continue;
    select({first, end}, count - 1);
    end = first + count;
    bound = end[-1].key;
  }
  if (ks_.size() > 1)
    sort_least({first, end}, count);
  else
    select({first, end}, count - 1);
  return {first, first + count};
}

Matrix Neighbours::log_votes(const Window& unit, const Labelling& objects) const {
  const Index classes = objects.classes();
  Matrix result(widths_.size(), classes);
  Vector totals(classes);
  double* const votes = totals.data();
  Index counted = 0;
  for (Index c = 0; c < widths_.size(); ++c) {
    const double h = widths_[c];
    const double edge = h * h * squared_edge;
    const bool are_found = edge <= found_.back().key;
    // A box gives every point the same vote, so a wider one only adds to the count.
    const bool is_as_before = c > 0 && h == widths_[c - 1];
    const bool only_adds = c > 0 && h > widths_[c - 1] && unit.kernel == Kernel::box && are_found;
    if (!is_as_before && !only_adds) {
      std::fill_n(votes, classes, 0);
      counted = 0;
    }
    if (are_found) {
      if (ks_.size() == 1) partition_below(found_.first(ks_[0]), edge);
      const Index before = counted;
      while (found_[counted].key < edge) ++counted;
      vote(found_.subspan(before, counted - before), unit.kernel, h, objects.labels, votes);
    } else if (!is_as_before) {
      // The window has grown past a tie, and may hold more points than were found.
      std::array<Keyed, PointTree::leaf_size> inside;
      for (LeafSearch search(tree_, x_, metric_, terms_); search.next(edge);)
        vote({inside.data(), collect(search, edge, inside.data())}, unit.kernel, h, objects.labels, votes);
    }
#pragma GCC unroll 1
    for (Index y = 0; y < classes; ++y) result(c, y) = unit.log_peak + log_of(votes[y]);
  }
  return result;
}

}  // namespace density::simd
