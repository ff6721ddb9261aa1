#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "density/frame.hpp"
#include "density/sample.hpp"

namespace density {

namespace simd {
class Assignment;
}

using Labels = std::vector<std::uint8_t>;

/// ‖x − μⱼ‖² for each mean.
Vector squared_distances(const Points& means, const Vector& x);

/// Assign: gives each point to its nearest mean, by Euclidean distance. A tie goes to the first.
Labels assign_step(const Points& points, const Points& means);

/// Update: the average of each cluster's points. No cluster may be empty.
Points update_step(const Points& points, const Labels& labels, Index k);

/// For each cluster, sums over its points about some centre μ.
struct ClusterSums {
  Vector counts;
  Points offsets;         ///< Σ (x − μ)
  Vector squared_errors;  ///< Σ ‖x − μ‖²
};

struct KMeansFrame : Frame {
  Points means;
  Points assigned_to;        ///< The means that the latest assignment used: after an update, the old ones.
  double squared_error = 0;  ///< Σ ‖xᵢ − μ(xᵢ)‖²
  ClusterSums sums;          ///< About `means`
  Vector turnover;  ///< All that has passed through each squared error since it was last summed afresh
};

/// k-means, the Basic ISODATA of Duda and Hart §6.4.4. The two steps above take turns until no mean changes,
/// and neither can raise the squared error. A run takes them by the vector code, with a frame for each.
/// Few points change clusters in a late step, so it corrects the sums for those alone.
class KMeans {
 public:
  using FrameType = KMeansFrame;
  static constexpr Index default_max_iterations = 10'000;

  /// A run that starts from these means.
  KMeans(Sample sample, const Points& means, Index max_iterations = default_max_iterations);

  /// Takes up a run at one of its start or update frames.
  KMeans(Sample sample, KMeansFrame frame, Index max_iterations);

  KMeans(KMeans&& other) noexcept;
  ~KMeans();

  Work<void> step();
  const KMeansFrame& frame() const { return frame_; }

 private:
  Work<void> assign();
  Work<void> update();
  Work<void> refill(Index empty_cluster);
  Work<void> sum_afresh();
  void move_means();
  bool has_lost_digits() const;

  Sample sample_;
  Index max_iterations_;
  KMeansFrame frame_;
  std::unique_ptr<simd::Assignment> assignment_;  // The labels, once a step has needed them
};

/// The cluster of each point in a frame.
Work<Labels> labels(Sample sample, KMeansFrame frame);

/// The arithmetic of a frame's latest assignment at one point, as a student would write it down.
struct KMeansWorking {
  Points means;              ///< Those that it used
  Vector squared_distances;  ///< From the point to each
  Index cluster = 0;         ///< The nearest, unless an empty cluster has since taken the point
};

KMeansWorking working(const Sample& sample, const KMeansFrame& frame, Index i);

}  // namespace density
