#pragma once

#include <memory>
#include <optional>

#include "density/figures.hpp"
#include "density/window_rule.hpp"

namespace density {

/// The arithmetic of the estimate at one point, as a student would write it down.
struct ParzenWorking {
  Vector widths;          ///< The window's half-width along each feature
  Metric shape{};         ///< The metric in whose unit ball it has its edge
  Index inside = 0;       ///< How many of the points have z < 1
  double nearest = 0;     ///< The least z
  double kernel_sum = 0;  ///< Σ K(zᵢ)
  double volume = 0;      ///< V(h), or Π hⱼ
  double density = 0;
};

/// The Parzen estimate p̂(x) = 1 / (m V(h)) Σᵢ K(ρ(x, xᵢ) / h), Mironov's (2.114) and (2.116).
class Parzen {
 public:
  Parzen(const Sample& sample, const ParzenOptions& options);

  /// Only the terms first ≤ i < end of the sum, with the same windows and the same divisor m.
  Parzen terms(Index first, Index end) const;

  /// Builds the tree that the sums need. Otherwise the first of them does, with no pause.
  Work<void> prepare() const { return rule_.forest()->grow(); }

  Vector log_density(const Points& queries) const;
  ParzenWorking working(const Vector& x) const;

  /// The density on a grid, row by row, to within 0.1% of its peak: for pictures, never for numbers.
  /// Only fixed Gaussian windows on a line or in the plane have this short cut, and not the narrowest.
  std::optional<Vector> quick_picture(const Grid& grid) const;

 private:
  Index end() const { return std::min(terms_.end, sample_.size()); }

  Sample sample_;
  WindowRule rule_;
  Terms terms_;
  std::shared_ptr<Forest> centres_;
};

}  // namespace density
