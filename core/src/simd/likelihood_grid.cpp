#include "likelihood_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "exp.hpp"

// At each node p(x|θ) = eᵘ + eᵛ, where u is the log term of the first unknown class and v that of all the
// others. u depends only on the row and v only on the column, so a row or a column needs one exponential.
// A loop over the columns is not unrolled, which would cost more in download than it saves in time.

namespace density::simd {
namespace {

static_assert(Pack::size == node_count);

/// Beside 1, e⁻³⁷ is lost in rounding.
constexpr double lost = 37;

/// The log of a double can be this far from 0.
constexpr double log_range = 700;

Pack packed(const Nodal& values) { return Pack::at(values.data()); }

Nodal nodal(const Pack& pack) { return std::bit_cast<Nodal>(pack); }

/// ln x, for a normal x > 0. With x = 2ᵉ f and f within √2 of 1, ln f = 2 artanh((f − 1) / (f + 1)).
Lanes log(Lanes x) {
  constexpr auto root_half = std::bit_cast<std::uint64_t>(1 / std::numbers::sqrt2);
  const Bits shifted = std::bit_cast<Bits>(x) + (std::bit_cast<std::uint64_t>(1.) - root_half);
  const Lanes e =
      std::bit_cast<Lanes>(shifted >> 52U | std::bit_cast<std::uint64_t>(0x1p52)) - (0x1p52 + 1023);
  const auto f = std::bit_cast<Lanes>((shifted & (~0ULL >> 12U)) + root_half);
  const Lanes s = (f - 1) / (f + 1);
  const Lanes t = s * s;
  Lanes series = broadcast(2. / 19);
  for (int n = 17; n > 0; n -= 2) series = series * t + 2. / n;
  return e * std::numbers::ln2 + s * series;
}

/// Replaces each number of some rows by its logarithm.
[[gnu::noinline]] void take_logs(std::span<Nodal> rows) {
#pragma GCC unroll 1
  for (Nodal& row : rows) row = nodal(map(log, packed(row)));
}

/// Likewise by its exponential.
[[gnu::noinline]] void exponentiate(std::span<Nodal> rows) {
#pragma GCC unroll 1
  for (Nodal& row : rows) row = nodal(exp(packed(row)));
}

Pack exponentials(const Pack& logs) {
  Nodal row = nodal(logs);
  exponentiate({&row, 1});
  return packed(row);
}

Pack logarithms(const Pack& values) {
  Nodal row = nodal(values);
  take_logs({&row, 1});
  return packed(row);
}

Pack log_add(const Pack& a, const Pack& b) {
  return max(a, b) + logarithms(Pack::of(1) + exponentials(min(a - b, b - a)));
}

[[gnu::noinline]] NodeGrid transposed(const NodeGrid& grid) {
  NodeGrid result;  // NOLINT(*-member-init): it is filled here
#pragma GCC unroll 1
  for (int c = 0; c < node_count; ++c)
    for (int r = 0; r < node_count; ++r) result[r][c] = grid[c][r];
  return result;
}

[[gnu::noinline]] Nodal highest(const NodeGrid& lines) {
  Pack peak = Pack::of(-infinity);
#pragma GCC unroll 1
  for (const Nodal& line : lines) peak = max(peak, packed(line));
  return nodal(peak);
}

/// Adds a number to each of the grid's.
[[gnu::noinline]] void raise(NodeGrid& grid, double by) {
#pragma GCC unroll 1
  for (Nodal& line : grid) line = nodal(packed(line) + Pack::of(by));
}

/// Multiplies in (eᵘ + eᵛ) / e^scale.
[[gnu::noinline]] void multiply(NodeGrid& grid, const Pack& u, const Pack& v, double scale) {
  const auto scaled = [scale](Lanes term) { return exp_of_steps((term - scale) * steps_per_unit); };
  const Nodal others = nodal(map(scaled, v));
  const Pack own = map(scaled, u);
#pragma GCC unroll 1
  for (int c = 0; c < node_count; ++c) grid[c] = nodal(packed(grid[c]) * (own + Pack::of(others[c])));
}

/// Makes the values plain numbers whose logs have room to change by so much. Returns whether a double allows
/// that.
bool make_plain(NodeValues& values, double log_change) {
  auto& [grid, are_logs, log_unit, log_reach] = values;
  if (are_logs) {
    log_unit = range(highest(grid))[1];
    log_reach = 0;
#pragma GCC unroll 1
    for (const Nodal& line : grid) log_reach = std::max(log_reach, log_unit - range(line)[0]);
  }
  log_reach += log_change;
  const bool fits = log_reach < log_range;
  if (fits && are_logs) {
    raise(grid, -log_unit);
    exponentiate(grid);
    are_logs = false;
  }
  return fits;
}

/// Σₙ wₙ lineₙ
[[gnu::noinline]] Nodal weighted_sum(const NodeGrid& lines, const Nodal& weights) {
  Pack total;
#pragma GCC unroll 1
  for (int n = 0; n < node_count; ++n) total += packed(lines[n]) * weights[n];
  return nodal(total);
}

/// A running product of likelihoods at each node. One logarithm serves as many factors as a double can hold.
class Products {
 public:
  explicit Products(NodeGrid& logs) : logs_(logs) { reset(); }

  /// Multiplies in eᵘ + eᵛ. Their highest and lowest values are about `top` and `bottom`.
  void take(const Pack& u, const Pack& v, Lanes top, Lanes bottom) {
    if (bottom[0] > top[1] + lost) {
      by_row_ += u;
    } else if (bottom[1] > top[0] + lost) {
      by_column_ += v;
    } else {
      const double spread = greatest(top) - greatest(bottom);
      const bool shares_a_scale = spread < widest_spread;
      make_room(shares_a_scale ? spread + 1.1 : 1.1);
      if (shares_a_scale)
        take_scaled(u, v, greatest(top));
      else
        take_node_by_node(u, nodal(v));
    }
  }

  [[gnu::noinline]] void flush() {
    take_logs(products_);
    const Nodal by_column = nodal(by_column_);
#pragma GCC unroll 1
    for (int c = 0; c < node_count; ++c)
      logs_[c] = nodal(packed(logs_[c]) + (packed(products_[c]) + by_row_ + Pack::of(by_column[c])));
    reset();
  }

 private:
  static constexpr double widest_spread = 300;

  void take_scaled(const Pack& u, const Pack& v, double scale) {
    by_row_ += Pack::of(scale);
    multiply(products_, u, v, scale);
  }

  /// ln(eᵘ + eᵛ) = max(u, v) + ln(1 + e^−|u − v|)
  void take_node_by_node(const Pack& u, const Nodal& v) {
#pragma GCC unroll 1
    for (int c = 0; c < node_count; ++c) {
      const Pack other = Pack::of(v[c]);
      const Pack larger = max(u, other);
      logs_[c] = nodal(packed(logs_[c]) + larger);
      const Pack gap = min(u, other) - larger;
      if (greatest(gap) > -lost)
        products_[c] = nodal(packed(products_[c]) * (Pack::of(1) + exponentials(gap)));
    }
  }

  void make_room(double log_change) {
    if (used_ + log_change > log_range) flush();
    used_ += log_change;
  }

  void reset() {
#pragma GCC unroll 1
    for (Nodal& column : products_) column = nodal(Pack::of(1));
    by_row_ = by_column_ = {};
    used_ = 0;
  }

  NodeGrid& logs_;
  NodeGrid products_{};
  Pack by_row_;  // The logs of factors that depend on the row alone
  Pack by_column_;
  double used_ = 0;  // No product's log is further than this from 0.
};

/// A quick bound from above on 1 / (1 + eᵗ), since eᵗ ≥ (1 + t/8)⁸.
Lanes above_logistic(Lanes t) {
  Lanes power = max(1 + t / 8, Lanes{});
  for (int n = 0; n < 3; ++n) power *= power;
  return 1 / (1 + power);
}

}  // namespace

NodeGrid& as_logs(NodeValues& values) {
  if (!std::exchange(values.are_logs, true)) {
    take_logs(values.grid);
    raise(values.grid, values.log_unit);
  }
  return values.grid;
}

std::array<double, 2> multiply_likelihoods(const ThetaPlane& plane, std::span<const Observation> observations,
                                           const std::array<Nodal, 2>& nodes, NodeValues& values) {
  // Here the two lanes are the two axes.
  const ClassTerm first = plane[0].term;
  const ClassTerm second = plane[1].term;
  const auto both_terms = [&](Lanes offset) {
    const Lanes z = offset * Lanes{first.per_deviation, second.per_deviation};
    return Lanes{first.log_peak, second.log_peak} - z * z / 2;
  };
  const std::array sides{range(nodes[0]), range(nodes[1])};
  const Lanes low{sides[0][0], sides[1][0]};
  const Lanes high{sides[0][1], sides[1][1]};

  std::optional<Products> products;
  Lanes responsibilities{};
  for (const auto [x, known] : observations) {
    const Lanes best = both_terms(max(max(low - x, x - high), Lanes{}));
    const Lanes worst = both_terms(max(x - low, high - x));
    // A responsibility is highest with its own term at its best, and the others at their worst.
    responsibilities += above_logistic(max(Lanes{worst[1], worst[0]}, broadcast(known)) - best);

    const Pack u = map([&](Lanes mean) { return first.at(x - mean); }, packed(nodes[0]));
    Pack v = map([&](Lanes mean) { return second.at(x - mean); }, packed(nodes[1]));
    if (known > -infinity) v = plane[1].is_used() ? log_add(v, Pack::of(known)) : Pack::of(known);
    const Lanes floor{-infinity, known};
    const Lanes top = max(best, floor);
    const Lanes bottom = max(worst, floor);
    // A run gives most cells one observation at each step, and logs would take half of its time.
    if (observations.size() == 1 && make_plain(values, greatest(top) - greatest(bottom) + 1.1)) {
      multiply(values.grid, u, v, greatest(top));
      values.log_unit += greatest(top);
    } else {
      if (!products) products.emplace(as_logs(values));
      products->take(u, v, top, bottom);
    }
  }
  if (products) products->flush();
  return {responsibilities[0], plane[1].is_used() ? responsibilities[1] : 0};
}

double log_marginals(const NodeValues& values, const Nodal& weights, std::array<Nodal, 2>& peaks,
                     std::array<Nodal, 2>& means) {
  if (!values.are_logs) {
    means[0] = weighted_sum(values.grid, weights);
#pragma GCC unroll 1
    for (int c = 0; c < node_count; ++c) means[1][c] = sum(packed(values.grid[c]) * packed(weights));
    take_logs(means);
    for (Nodal& along : means) along = nodal(packed(along) + Pack::of(values.log_unit));
    const double top = values.log_unit + std::log(greatest(packed(highest(values.grid))));
    peaks.fill(nodal(Pack::of(top)));
    return top;
  }
  std::array grids{values.grid, transposed(values.grid)};
  peaks = {highest(grids[0]), highest(grids[1])};
  const auto [lowest, top] = range(peaks[0]);
  // Unless a line would underflow, one scale and so one set of exponentials serves both axes.
  const bool shares_a_scale = top - std::min(lowest, range(peaks[1])[0]) < 600;
#pragma GCC unroll 1
  for (int axis = 0; axis < 2; ++axis) {
    NodeGrid& grid = grids[axis];
    const Pack scale = shares_a_scale ? Pack::of(top) : packed(peaks[axis]);
    if (axis == 1 && shares_a_scale) {
      grid = transposed(grids[0]);
    } else {
#pragma GCC unroll 1
      for (Nodal& line : grid) line = nodal(packed(line) - scale);
      exponentiate(grid);
    }
    means[axis] = nodal(scale + logarithms(packed(weighted_sum(grid, weights))));
  }
  return top;
}

[[gnu::noinline]] Nodal weighted_exp(const Nodal& logs, const Nodal& weights, double shift) {
  return nodal(exponentials(packed(logs) - shift) * packed(weights));
}

double log_mean_exp(const Nodal& logs, const Nodal& weights) {
  const double top = range(logs)[1];
  return top == -infinity ? top : top + std::log(sum(packed(weighted_exp(logs, weights, top))));
}

[[gnu::noinline]] Interval range(const Nodal& values) {
  return {-greatest(packed(values) * -1), greatest(packed(values))};
}

}  // namespace density::simd
