#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Two doubles at a time, in the compiler's vector types: WebAssembly SIMD, SSE2 or NEON from one source.

namespace density::simd {

inline constexpr int lane_count = 2;

using Lanes = double __attribute__((vector_size(16)));
using Bits = std::uint64_t __attribute__((vector_size(16)));

inline Lanes broadcast(double value) { return Lanes{value, value}; }

inline Lanes load(const double* values) {
  Lanes lanes;
  std::memcpy(&lanes, values, sizeof lanes);
  return lanes;
}

inline void store(double* values, Lanes lanes) { std::memcpy(values, &lanes, sizeof lanes); }

inline double sum(Lanes lanes) { return lanes[0] + lanes[1]; }

/// Both sums in one vector.
inline Lanes sums(Lanes a, Lanes b) { return Lanes{a[0], b[0]} + Lanes{a[1], b[1]}; }

inline Lanes abs(Lanes x) { return std::bit_cast<Lanes>(std::bit_cast<Bits>(x) & (~0ULL >> 1U)); }

// WebAssembly's ordinary min and max pay for their NaN rules; the "pseudo" ones are one machine instruction.
#ifdef __wasm_simd128__
inline Lanes max(Lanes a, Lanes b) {
  return std::bit_cast<Lanes>(wasm_f64x2_pmax(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
}
inline Lanes min(Lanes a, Lanes b) {
  return std::bit_cast<Lanes>(wasm_f64x2_pmin(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
}
#else
inline Lanes max(Lanes a, Lanes b) { return a < b ? b : a; }
inline Lanes min(Lanes a, Lanes b) { return b < a ? b : a; }
#endif

inline double greatest(Lanes lanes) { return lanes[0] < lanes[1] ? lanes[1] : lanes[0]; }

/// Eight doubles as four independent vectors, so that the processor need not wait for one sum to start the
/// next.
struct Pack {
  static constexpr int size = 4 * lane_count;
  std::array<Lanes, 4> parts{};

  static Pack of(double value) {
    const Lanes x = broadcast(value);
    return {{x, x, x, x}};
  }
  static Pack of(const Pack& pack) { return pack; }
  static Pack at(const double* values) {
    return {{load(values), load(values + 2), load(values + 4), load(values + 6)}};
  }
};

/// Applies a function of Lanes to each part of some packs.
template <class Function, class... Packs>
[[gnu::always_inline]] inline Pack map(Function f, const Packs&... packs) {
  return {{f(packs.parts[0]...), f(packs.parts[1]...), f(packs.parts[2]...), f(packs.parts[3]...)}};
}

inline Pack operator+(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return x + y; }, a, b);
}
inline Pack operator-(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return x - y; }, a, b);
}
inline Pack operator*(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return x * y; }, a, b);
}
inline Pack operator/(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return x / y; }, a, b);
}
inline Pack operator-(const Pack& a, double b) { return a - Pack::of(b); }
inline Pack operator-(double a, const Pack& b) { return Pack::of(a) - b; }
inline Pack operator*(const Pack& a, double b) { return a * Pack::of(b); }
inline Pack& operator+=(Pack& a, const Pack& b) { return a = a + b; }
inline Pack max(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return max(x, y); }, a, b);
}
inline Pack min(const Pack& a, const Pack& b) {
  return map([](Lanes x, Lanes y) { return min(x, y); }, a, b);
}
inline Pack abs(const Pack& a) {
  return map([](Lanes x) { return abs(x); }, a);
}
inline Pack sqrt(const Pack& a) {
  return map([](Lanes x) { return Lanes{std::sqrt(x[0]), std::sqrt(x[1])}; }, a);
}
inline Pack square(const Pack& a) { return a * a; }

/// `value` where a < b, and 0 elsewhere.
inline Pack where_less(const Pack& a, const Pack& b, const Pack& value) {
  return map([](Lanes x, Lanes y, Lanes v) { return x < y ? v : Lanes{}; }, a, b, value);
}

inline void store(double* values, const Pack& pack) {
  store(values, pack.parts[0]);
  store(values + 2, pack.parts[1]);
  store(values + 4, pack.parts[2]);
  store(values + 6, pack.parts[3]);
}

inline double sum(const Pack& a) { return sum((a.parts[0] + a.parts[1]) + (a.parts[2] + a.parts[3])); }
inline double greatest(const Pack& a) {
  return greatest(max(max(a.parts[0], a.parts[1]), max(a.parts[2], a.parts[3])));
}

}  // namespace density::simd
