#pragma once

#include <array>
#include <optional>
#include <span>

#include "density/learning_model.hpp"

namespace density {

inline constexpr int node_count = 8;

using Interval = std::array<double, 2>;

/// A number for each node along a side of a cell.
using Nodal = std::array<double, node_count>;

/// A number for each node of a cell. The outer index runs along the second axis.
using NodeGrid = std::array<Nodal, node_count>;

/// A positive function at the nodes. Logs can hold any, but while its values are near one another, plain
/// numbers are quicker to multiply and to sum.
struct NodeValues {
  NodeGrid grid{};
  bool are_logs = true;
  double log_unit = 0;   ///< Plain numbers are in units of e to this power,
  double log_reach = 0;  ///< and none of their logs is further than this from 0.
};

/// One of the two coordinates of θ. With one unknown mean, the second belongs to a class of probability 0.
struct ThetaAxis {
  ClassTerm term;
  MeanPrior prior{.belief = Belief::uniform, .first = 0, .second = 1};

  /// The points and a normal prior's mean lie within this, so beyond it the posterior can only fall away.
  Interval hull{0, 1};

  bool is_used() const { return term.log_peak > -infinity; }
};

using ThetaPlane = std::array<ThetaAxis, 2>;

struct Observation {
  double x = 0;
  double known = -infinity;  ///< The log of the sum of the terms whose means are known.
};

/// A factor p(x|ωⱼ, θⱼ) under the integral, for the class whose mean is along `axis`. By default it is 1.
struct PredictiveFactor {
  int axis = 0;
  double x = 0;
  ClassTerm term{.log_peak = 0, .per_deviation = 0};
};

/// A rectangle of the θ plane, with the unnormalised posterior at 8 Gauss–Lobatto nodes along each side.
///
/// It also knows how sharply the log posterior can bend inside it: along θⱼ, by no more than the prior's own
/// curvature plus Σᵢ gᵢⱼ / σⱼ². That says both when its nodes are close enough to integrate, and how high a
/// mode could hide between them.
class PosteriorCell {
 public:
  /// The prior alone.
  PosteriorCell(const ThetaPlane& plane, const std::array<Interval, 2>& sides);

  /// Multiplies in the likelihood of the next observations.
  void observe(const ThetaPlane& plane, std::span<const Observation> observations);

  Index seen() const { return seen_; }
  double width(int axis) const { return sides_[axis][1] - sides_[axis][0]; }
  const Nodal& nodes(int axis) const { return nodes_[axis]; }

  /// Each node's share of an integral whose log is `log_whole`, summed over the other axis.
  Nodal shares(int axis, double log_whole) const;

  /// Adds the cell's shares of that integral to the boxes about the points of an even grid, row by row.
  void add_shares(const std::array<Vector, 2>& grid, double log_whole, Vector& boxes) const;

  /// The log of the integral over the cell.
  double log_mass(const PredictiveFactor& factor) const;

  /// The log of the integral cannot be above this.
  double log_bound(const PredictiveFactor& factor) const;

  /// Mass here adds more to a variance than mass in the `centre` cell does. This is the log of how much more.
  double log_leverage(const PosteriorCell& centre) const;

  /// The axis to halve the cell along, if its integral is not yet accurate.
  /// `depth` says how little it matters: the whole integral is at least e^depth times this cell's.
  std::optional<int> axis_to_split(const ThetaPlane& plane, double depth,
                                   const PredictiveFactor& factor) const;

  /// The lower (0) or upper (1) half. Where the log posterior is smooth, its values are interpolated.
  /// Elsewhere it must see the observations again.
  PosteriorCell half(const ThetaPlane& plane, int axis, int which) const;

 private:
  void summarise(const ThetaPlane& plane);
  Nodal with_factor(Nodal logs, const PredictiveFactor& factor) const;
  double bend(int axis, const PredictiveFactor& factor) const;

  std::array<Interval, 2> sides_;
  std::array<Nodal, 2> nodes_{};
  double log_area_;
  Index seen_ = 0;
  NodeValues values_;                         // prior × likelihood
  std::array<double, 2> responsibilities_{};  // Σᵢ gᵢⱼ is at most this

  // These follow from the above.
  double log_top_ = 0;                // The highest of the logs of the values
  std::array<Nodal, 2> log_peaks_{};  // None is higher across the other axis
  std::array<Nodal, 2> log_means_{};  // The log of the posterior's mean across it
  std::array<double, 2> bends_{};     // The bound on the curvature, times the width squared
  std::array<double, 2> rises_{};     // How far the logs can rise between the nodes
};

}  // namespace density
