#pragma once

#include "lanes.hpp"

// Four single-precision numbers at a time: twice the speed, for estimates whose error is then allowed for.

namespace density::simd {

inline constexpr int float_count = 4;

using Floats = float __attribute__((vector_size(16)));
using FloatBits = std::uint32_t __attribute__((vector_size(16)));

inline Floats broadcast(float value) { return Floats{value, value, value, value}; }

inline Floats load(const float* values) {
  Floats floats;
  std::memcpy(&floats, values, sizeof floats);
  return floats;
}

inline void store(float* values, Floats floats) { std::memcpy(values, &floats, sizeof floats); }

#ifdef __wasm_simd128__
inline Floats max(Floats a, Floats b) {
  return std::bit_cast<Floats>(wasm_f32x4_pmax(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
}
inline Floats min(Floats a, Floats b) {
  return std::bit_cast<Floats>(wasm_f32x4_pmin(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
}
inline Floats sqrt(Floats x) { return std::bit_cast<Floats>(wasm_f32x4_sqrt(std::bit_cast<v128_t>(x))); }
inline Floats narrow(Lanes low, Lanes high) {
  return std::bit_cast<Floats>(wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(low)),
                                                  wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(high)),
                                                  0, 2));
}
/// Bit n is the sign of the nth number.
inline unsigned signs(Floats x) { return wasm_i32x4_bitmask(std::bit_cast<v128_t>(x)); }
#else
inline Floats max(Floats a, Floats b) { return a < b ? b : a; }
inline Floats min(Floats a, Floats b) { return b < a ? b : a; }
inline Floats sqrt(Floats x) {
  return Floats{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])};
}
inline Floats narrow(Lanes low, Lanes high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), Floats);
}
inline unsigned signs(Floats x) {
  const FloatBits sign = std::bit_cast<FloatBits>(x) >> 31U;
  return sign[0] + 2 * sign[1] + 4 * sign[2] + 8 * sign[3];
}
#endif

}  // namespace density::simd
