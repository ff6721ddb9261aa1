#pragma once

#include <array>
#include <span>
#include <vector>

#include "clusters.hpp"

namespace density::simd {

/// Gives the labels of the plain assign_step() as the means move, while computing few of the distances.
///
/// A point's *margin* is how much nearer its own mean is than any other. By the triangle inequality it can
/// shrink by no more than the two means moved, so while some of it is left, the label stands (Hamerly's
/// bound). For the other points it is estimated in single precision, less all that rounding could have added.
/// Only where that leaves none are the exact distances taken.
class Assignment {
 public:
  /// The points must outlive it. They lie within `reach` of the centre.
  Assignment(const Points& points, Vector centre, double reach);
  explicit Assignment(const Sample& sample);

  /// Comes before each pass.
  void move_means(const Points& means);

  /// Roughly how many multiplications a point takes.
  Index cost() const { return 2 * means_.size() + 10 * means_.cols(); }

  /// Labels the rows first ≤ i < end, and returns those whose labels changed, in order.
  std::span<const Move> assign(Index first, Index end);

  /// Gives a point a label that need not be the nearest.
  void force(Index i, Index label);

  const Labels& labels() const { return labels_; }

 private:
  static constexpr Index batch_size = 256;

  Index find_doubtful(Index& first, Index end);
  void gather(Index count);
  void estimate(Index count);
  void relabel(Index count);
  Index label_exactly(Index i);

  const Points& points_;
  Vector centre_;
  double scale_;  // Margins and estimates are in units of the reach.
  Labels labels_;
  std::vector<float> margins_;
  std::vector<Move> moves_;
  std::size_t moved_ = 0;  // How many of those belong to the latest call

  Matrix means_;                                // A column each
  std::vector<float> coefficients_;             // For each two means: ‖μ‖², then −2 μ_f for each feature
  std::array<float, max_components> shrink_{};  // How much of each cluster's margins the latest move may take
  float least_error_ = 0;

  // The batch of points that have no margin left.
  std::array<std::uint32_t, batch_size> rows_{};
  std::vector<float> panels_;
  std::array<float, batch_size> new_margins_{};
  std::array<float, batch_size> nearest_{};  // The estimate of ρ², with the label in its last bits
};

/// The same as the plain assign_step().
Labels assign_step(const Points& points, const Points& means);

}  // namespace density::simd
