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

/// eˣ for x ≤ 709, to a few units in the last place. Below −708 it is exactly 0.
///
/// With x = n ln2/256 + r, eˣ = 2^⌊n/256⌋ · 2^((n mod 256)/256) · eʳ, and r is so small that five terms give
/// eʳ.
[[gnu::always_inline]] inline Lanes exp(Lanes x) {
  constexpr double rounder = 0x1.8p52;           // Adding it rounds to a whole number, left in the low bits.
  constexpr double step_high = 0x1.62e42feep-9;  // ln2/256 in two parts, so that n × step_high is exact.
  constexpr double step_low = 0x1.a39ef35793c76p-41;

  const Lanes rounded = x * (256 / std::numbers::ln2) + rounder;
  const Lanes n = rounded - rounder;
  const Lanes r = x - n * step_high - n * step_low;
  const Lanes series = 1 + r * (1 + r * (1. / 2 + r * (1. / 6 + r * (1. / 24))));

  const auto bits = std::bit_cast<Bits>(rounded);
  const Lanes fraction{powers_of_two[bits[0] % 256], powers_of_two[bits[1] % 256]};
  const auto power = std::bit_cast<Lanes>(std::bit_cast<Bits>(fraction) + (bits >> 8U << 52U));
  return x >= -708 ? power * series : Lanes{};
}

[[gnu::always_inline]] inline Pack exp(const Pack& x) {
  return {{exp(x.parts[0]), exp(x.parts[1]), exp(x.parts[2]), exp(x.parts[3])}};
}

}  // namespace density::simd
