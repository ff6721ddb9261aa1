#pragma once

#include <memory>
#include <queue>
#include <utility>
#include <vector>

#include "density/posterior_cell.hpp"

namespace density {

/// p(θ | x₁…xₙ) ∝ p(θ | x₁…xₙ₋₁) Σⱼ P(ωⱼ) p(xₙ|ωⱼ, θⱼ), Duda and Hart §6.5.1.
///
/// It is held on cells that are halved wherever the posterior has become too narrow for them. They always
/// cover the whole prior, so a mode that fades and then returns is found again.
class Posterior {
 public:
  /// The prior, for learning from this sample.
  Posterior(Sample sample, LearningModel model);

  const LearningModel& model() const { return model_; }
  Index observed() const { return observed_; }

  /// Takes in the points of the sample up to the nth. Call refine() until it returns false before asking
  /// anything.
  void observe_up_to(Index n);

  /// Improves the grid for about a millisecond at most. Returns whether there is more to do.
  bool refine();

  /// For each class, the posterior mean and standard deviation of its mean.
  std::pair<Vector, Vector> moments() const;

  /// ln p(x|ωⱼ, X) = ln ∫ p(x|ωⱼ, θⱼ) p(θ|X) dθ, a row per query and a column per class. The posterior must
  /// outlive the work.
  Work<Matrix> log_class_densities(Points queries) const;

  /// p(θ|X) at each θ = (first[c], second[r]), row by row. With one unknown mean, `second` is not used but
  /// for its length. The posterior must outlive the work.
  Work<Vector> density(Vector first, Vector second) const;

  /// The same on an even grid, but averaged over the box about each θ, so that no peak can slip between them.
  /// It is rough unless the boxes are about as wide as `peak_widths()`, or wider.
  Work<Vector> averaged_density(Vector first, Vector second) const;

  /// For each unknown mean, a few deviations of the highest peak.
  Vector peak_widths() const;

  /// For each unknown mean, a row with the ends of the stretch that holds nearly all the posterior.
  Points extent() const;

  /// A θ near the highest peak.
  Vector peak() const;

 private:
  struct Waiting {
    double log_bound = 0;  // The most that it could hold
    Index cell = 0;

    bool operator<(const Waiting& other) const { return log_bound < other.log_bound; }
  };

  /// Goes back to a few cells that have seen nothing.
  void coarsen();

  /// Sets refine() to work on the integral of the posterior times this factor.
  void begin_integral(const PredictiveFactor& factor);

  void enqueue(Index cell);
  Interval domain(int axis) const;
  std::span<const Observation> observations(Index first, Index end) const;

  Sample sample_;
  LearningModel model_;
  Indices unknown_;
  ThetaPlane plane_;
  double ceiling_ = -infinity;  // No ln p(x|θ) is higher.
  Index observed_ = 0;
  std::shared_ptr<std::vector<Observation>> observations_;  // The first so many points. Copies share them.

  std::vector<PosteriorCell> cells_;
  Index coarsened_at_ = 0;  // How many points had been observed then
  Index cells_needed_ = 0;  // And how many cells they needed

  // The integral under way.
  PredictiveFactor factor_;
  std::priority_queue<Waiting> queue_;  // Cells to look at
  Indices counted_;                     // Cells whose part is known
  Index heaviest_ = 0;                  // Among those
  double log_heaviest_ = -infinity;
  double log_integral_ = -infinity;
};

}  // namespace density
