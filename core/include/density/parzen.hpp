#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "density/figures.hpp"
#include "density/point_tree.hpp"
#include "density/sample.hpp"
#include "density/window.hpp"

namespace density {

/// How wide the windows are: exactly one of h, widths and neighbours is set.
struct ParzenOptions {
  Kernel kernel = Kernel::gaussian;
  Metric metric = Metric::euclidean;  ///< Widths per feature need no metric.
  std::optional<double> h{};          ///< One width for a round window.
  std::optional<Vector> widths{};     ///< A width per feature.
  std::optional<Index> neighbours{};  ///< k: a round window that reaches the (k + 1)-th nearest point.
};

/// Gives the window to use at a point x.
class WindowRule {
 public:
  WindowRule(const Sample& sample, const ParzenOptions& options);

  Window at(const Vector& x) const;

  bool varies() const { return neighbours_ != nullptr; }

  /// A tree for these points that suits the windows.
  PointTree index(const Points& points) const;

 private:
  ParzenOptions options_;
  Window window_;
  std::shared_ptr<const PointTree> neighbours_;
};

/// The width h(x) of the variable window: the distance to the (k + 1)-th nearest object. If not even the
/// nearest lies strictly inside that, it is the least distance beyond, or if there is none, twice it.
double variable_width(double nearest, double next_after_k, const std::function<double(double)>& least_beyond);

/// That width for each k. With `leave_out`, x is a point of the tree and does not count as its own neighbour.
Vector variable_widths(const PointTree& tree, const Vector& x, Metric metric, const Indices& ks,
                       bool leave_out = false);

/// Throws unless a point has a (k + 1)-th neighbour among `available` points.
void check_neighbour_count(Index k, Index available);

/// ln Σᵢ K(zᵢ) over the points of a tree. With `skip_copies`, those equal to x are left out of a round
/// window.
double log_kernel_sum(const PointTree& tree, const Vector& x, const Window& window, bool skip_copies = false);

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

  Vector log_density(const Points& queries) const;
  ParzenWorking working(const Vector& x) const;

  /// The density on a grid, row by row, to within 0.1% of its peak: for pictures, never for numbers.
  /// Only fixed Gaussian windows on a line or in the plane have this short cut, and not the narrowest.
  std::optional<Vector> quick_picture(const Grid& grid) const;

 private:
  const PointTree& centres() const;

  Sample sample_;
  WindowRule rule_;
  Index first_ = 0;
  Index end_;
  mutable std::shared_ptr<const PointTree> centres_;  // Built on first use, since a picture needs none.
};

}  // namespace density
