#include "sieve.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "lanes.hpp"

namespace density::simd {
namespace {

using Shorts = std::int16_t __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// With fewer features, the boxes are enough.
constexpr Index least_features = 6;

/// No squared distance in steps exceeds this. So each fits in 32 bits, and twice a value in 16.
constexpr double greatest_square = 1.6e9;

template <class T>
T read(const void* values) {
  T result;
  std::memcpy(&result, values, sizeof result);
  return result;
}

/// The dot product of each of four pairs.
Ints paired_products(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return std::bit_cast<Ints>(wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
#else
  return Ints{a[0], a[2], a[4], a[6]} * Ints{b[0], b[2], b[4], b[6]} +
         Ints{a[1], a[3], a[5], a[7]} * Ints{b[1], b[3], b[5], b[7]};
#endif
}

/// Two values of a feature, in whole steps. Those outside the tree's box are moved into it, which makes no
/// distance greater.
std::array<std::int16_t, 2> in_steps(const PointTree::Rounded& rounded, Index feature, Lanes values) {
  constexpr double to_low_bits = 0x1p52;
  const Lanes steps = (values - rounded.origin[feature]) * rounded.per_step[feature];
  const auto bits =
      std::bit_cast<Bits>(min(max(steps, Lanes{}), broadcast(rounded.most_steps)) + to_low_bits);
  return {static_cast<std::int16_t>(bits[0]), static_cast<std::int16_t>(bits[1])};
}

}  // namespace

bool plan_rounding(PointTree& tree, const Vector& scale) {
  const Index d = tree.dimensions;
  if (d < least_features || tree.root().is_leaf()) return false;
  PointTree::Rounded& rounded = tree.rounded;
  rounded.origin.resize(d);
  const double* box = &tree.boxes[tree.place(tree.root())];
  double widest = 0;
#pragma GCC unroll 1
  for (Index f = 0; f < d; ++f, box += 4) {
    rounded.origin[f] = std::min(box[0], box[1]);
    widest = std::max(widest, (std::max(box[2], box[3]) - rounded.origin[f]) * scale[f]);
  }
  if (widest < 1e-100) return false;
  rounded.most_steps = std::floor(std::sqrt(greatest_square / real(d)));
  rounded.per_step.resize(d);
#pragma GCC unroll 1
  for (Index f = 0; f < d; ++f) rounded.per_step[f] = std::min(1e150, scale[f] * rounded.most_steps / widest);
  rounded.pairs = (d + 1) / 2;
  rounded.panels.resize(2 * rounded.pairs * std::ssize(tree.rows));
  rounded.norms.resize(std::ssize(tree.rows));
  return true;
}

void round_leaves(PointTree& tree, Index first, Index end) {
  PointTree::Rounded& rounded = tree.rounded;
  for (Index n = first * PointTree::leaf_size; n < end * PointTree::leaf_size; n += PointTree::panel_size) {
    std::fill_n(&rounded.panels[rounded.place(n, 2 * rounded.pairs - 2)], 2 * PointTree::panel_size, 0);
    std::int32_t* norms = &rounded.norms[n];
    std::fill_n(norms, PointTree::panel_size, 0);
    for (Index f = 0; f < tree.dimensions; ++f) {
      const double* values = &tree.panels[tree.place(n, f)];
      std::int16_t* to = &rounded.panels[rounded.place(n, f)];
#pragma GCC unroll 1
      for (Index i = 0; i < PointTree::panel_size; i += lane_count) {
        const auto [one, next] = in_steps(rounded, f, load(values + i));
        to[2 * i] = one;
        to[2 * i + 2] = next;
        norms[i] += one * one;
        norms[i + 1] += next * next;
      }
    }
  }
}

Sieve::Sieve(const PointTree& tree, const Vector& x, const ScaledMetric& metric) : rounded_(tree.rounded) {
  if (rounded_.panels.size() == 0 || metric.kind != Metric::euclidean) return;
  x_.resize(2 * rounded_.pairs);
  x_[x_.size() - 1] = 0;
#pragma GCC unroll 1
  for (Index f = 0; f < x.size(); ++f) {
    const int steps = in_steps(rounded_, f, broadcast(x[f]))[0];
    x_[f] = static_cast<std::int16_t>(-2 * steps);
    norm_ += steps * steps;
    steps_per_unit_ = std::max(steps_per_unit_, rounded_.per_step[f] / metric.scale[f]);
  }
}

[[gnu::noinline]] Index Sieve::count_passed(Index n, double reach) {
  // Rounding changes each offset by a step at most, and so a distance by √d steps.
  const double steps = std::sqrt(reach) * steps_per_unit_ + std::sqrt(real(x_.size())) + 1;
  // In whole numbers, |p − x|² = |p|² − 2 p·x + |x|² loses no digits.
  const auto limit = static_cast<std::int32_t>(std::min(greatest_square, steps * steps) - norm_);

  using PanelSums = std::array<Ints, PointTree::panel_size / 4>;
  const std::int16_t* values = &rounded_.panels[rounded_.place(n, 0)];
  Ints counts{};
#pragma GCC unroll 1
  for (Index i = 0; i < PointTree::leaf_size; i += PointTree::panel_size) {
    auto sums = read<PanelSums>(&rounded_.norms[n + i]);
#pragma GCC unroll 1
    for (const std::int16_t* pair = x_.data(); pair != x_.data() + x_.size(); pair += 2) {
      const auto at = std::bit_cast<Shorts>(Ints{} + read<std::int32_t>(pair));
      for (Ints& sum : sums) {
        sum += paired_products(read<Shorts>(values), at);
        values += 8;
      }
    }
    for (Ints& sum : sums) {
      sum = sum <= limit;
      counts -= sum;
    }
    std::memcpy(&passed_[i], sums.data(), sizeof sums);
  }
  const Index count = counts[0] + counts[1] + counts[2] + counts[3];
  const bool is_futile = count > 3 * few;
  to_skip_ = is_futile ? gap_ : 0;
  gap_ = is_futile ? 2 * gap_ + 1 : 0;
  return count;
}

}  // namespace density::simd
