#pragma once

#include <array>
#include <optional>
#include <span>

#include "density/learning_model.hpp"

namespace density {

/// A factor p(x|ωⱼ, θⱼ) under the integral, for the class whose mean is along `axis`.
struct PredictiveFactor {
  int axis = 0;
  double x = 0;
  double deviation = 1;
  double log_peak = 0;
};

/// A rectangle of the θ plane (or a stretch of the θ line), with the unnormalised posterior at 8
/// Gauss–Lobatto nodes along each side.
///
/// It also knows how sharply the log posterior can bend inside it: along θⱼ, by no more than the prior's own
/// curvature plus Σᵢ gᵢⱼ / σⱼ². That says both when its nodes are close enough to integrate, and how high a
/// mode could hide between them.
class PosteriorCell {
 public:
  using Interval = std::array<double, 2>;
  static constexpr Index node_count = 8;

  /// A number for each node along a side.
  using Nodal = std::array<double, node_count>;

  /// The prior alone. With one unknown mean, the second side is not used.
  PosteriorCell(const LearningModel& model, std::array<Interval, 2> sides);

  /// Multiplies in the likelihood of those observations that it has not yet seen.
  void catch_up(const LearningModel& model, std::span<const double> observations);

  Index seen() const { return seen_; }
  const Interval& side(int axis) const { return sides_[axis]; }
  const Vector& nodes(int axis) const { return nodes_[axis]; }

  /// ln of each node's part in the integral, summed over the other axis.
  Nodal log_masses(int axis, const std::optional<PredictiveFactor>& factor = {}) const;

  /// The log of the integral over the cell.
  double log_mass(const std::optional<PredictiveFactor>& factor = {}) const;

  /// The log of the integral cannot be above this.
  double log_bound(const std::optional<PredictiveFactor>& factor) const;

  /// The axis to halve the cell along, if its integral is not yet accurate.
  /// `depth` says how little it matters: it is the log of the whole integral over this cell's.
  std::optional<int> axis_to_split(double depth, const std::optional<PredictiveFactor>& factor) const;

  std::array<PosteriorCell, 2> halves(const LearningModel& model, int axis) const;

 private:
  void add_curvature(const LearningModel& model, std::span<const double> observations);
  Nodal log_marginal(int axis, const std::optional<PredictiveFactor>& factor) const;
  double width(int axis) const { return sides_[axis][1] - sides_[axis][0]; }
  double sharpness(int axis, const std::optional<PredictiveFactor>& factor) const;

  int axes_;
  std::array<Interval, 2> sides_;
  std::array<Vector, 2> nodes_;
  std::array<Nodal, 2> log_weights_{};    // Of the rule of integration
  Matrix logs_;                           // ln (prior × likelihood) at the nodes
  std::array<Nodal, 2> log_marginals_{};  // ln of its integral over the other axis
  std::array<double, 2> bend_{};          // The bound on the curvature, times the width squared
  Index seen_ = 0;
};

}  // namespace density
