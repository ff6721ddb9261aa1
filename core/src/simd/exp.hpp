#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

#include "lanes.hpp"

namespace density::simd {

/// 2^(j/256) for j = 0…255, summed from the Taylor series at compile time.
inline constexpr std::array<double, 256> powers_of_two = [] {
  std::array<double, 256> table{};
  for (int j = 0; j < 256; ++j) {
    const double x = j * std::numbers::ln2 / 256;
    double series = 1;
    for (int n = 20; n > 0; --n) series = 1 + series * x / n;
    table[j] = series;
  }
  return table;
}();

/// An exponent is split into whole steps of ln2/256 and a remainder.
inline constexpr double steps_per_unit = 256 / std::numbers::ln2;

/// Adding this rounds to a whole number, which is left in the low bits.
inline constexpr double rounder = 0x1.8p52;

/// 2^(n/256) = 2^⌊n/256⌋ · 2^((n mod 256)/256), given n + rounder.
[[gnu::always_inline]] inline Lanes whole_steps(Lanes rounded) {
  const auto bits = std::bit_cast<Bits>(rounded);
  const Lanes fraction{powers_of_two[bits[0] % 256], powers_of_two[bits[1] % 256]};
  return std::bit_cast<Lanes>(std::bit_cast<Bits>(fraction) + (bits >> 8U << 52U));
}

/// exp(r · unit) for at most half a step, where five terms of the series are enough.
[[gnu::always_inline]] inline Lanes part_of_step(Lanes r, double unit) {
  const double unit2 = unit * unit;
  return 1 + r * (unit + r * (unit2 / 2 + r * (unit2 * unit / 6 + r * (unit2 * unit2 / 24))));
}

/// eˣ for x ≤ 709, to a few units in the last place. Below −708 it is exactly 0.
[[gnu::always_inline]] inline Lanes exp(Lanes x) {
  constexpr double step_high = 0x1.62e42feep-9;  // A step in two parts, so that n × step_high is exact.
  constexpr double step_low = 0x1.a39ef35793c76p-41;

  const Lanes rounded = x * steps_per_unit + rounder;
  const Lanes n = rounded - rounder;
  const Lanes result = whole_steps(rounded) * part_of_step(x - n * step_high - n * step_low, 1);
  return x >= -708 ? result : Lanes{};
}

/// The same, given x · steps_per_unit. It is quicker where x is a product that can take in that factor.
[[gnu::always_inline]] inline Lanes exp_of_steps(Lanes steps) {
  const Lanes rounded = steps + rounder;
  const Lanes result = whole_steps(rounded) * part_of_step(steps - (rounded - rounder), 1 / steps_per_unit);
  return steps >= -708 * steps_per_unit ? result : Lanes{};
}

[[gnu::always_inline]] inline Pack exp(const Pack& x) {
  return {{exp(x.parts[0]), exp(x.parts[1]), exp(x.parts[2]), exp(x.parts[3])}};
}

}  // namespace density::simd
