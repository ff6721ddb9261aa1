#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

#include "density/linear_algebra.hpp"

namespace density {

/// Seeded variates. The standard fixes the engine's bits but not its distributions, so these are derived
/// here.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Uniform on [0, 1), from the top 53 bits.
  double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  /// Uniform on 0…count − 1.
  Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

  /// Standard normal, by the Box–Muller transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  /// An index drawn with probability proportional to its weight. Some weight must be positive.
  Index weighted(const Vector& weights) {
    double remaining = uniform() * weights.sum();
    Index drawn = 0;
    for (Index i = 0; i < weights.size() && remaining >= 0; ++i) {
      if (weights[i] > 0) drawn = i;
      remaining -= weights[i];
    }
    return drawn;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace density
