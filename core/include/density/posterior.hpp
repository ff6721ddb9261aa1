#pragma once

#include <optional>
#include <vector>

#include "density/posterior_cell.hpp"

namespace density {

/// p(θ | x₁…xₙ) ∝ p(θ | x₁…xₙ₋₁) Σⱼ P(ωⱼ) p(xₙ|ωⱼ, θⱼ), Duda and Hart §6.5.1.
///
/// It is held on cells that are halved wherever the posterior has become too narrow for them. No cell is
/// ever thrown away, so a mode that fades and then returns is found again.
class Posterior {
 public:
  /// The prior, for learning from this sample.
  Posterior(Sample sample, LearningModel model);

  const LearningModel& model() const { return model_; }
  Index observed() const { return observed_; }

  /// Takes in the points of the sample up to the nth. Call refine() until it returns false before asking
  /// anything.
  void observe_up_to(Index n);

  /// Improves the grid a little. Returns whether there was anything to improve.
  bool refine() { return !refine(std::nullopt).has_value(); }

  /// For each class, the posterior mean and standard deviation of its mean.
  std::pair<Vector, Vector> moments() const;

  /// ln p(x|ωⱼ, X) = ln ∫ p(x|ωⱼ, θⱼ) p(θ|X) dθ, a row per query and a column per class.
  Matrix log_class_densities(const Points& queries) const;

  /// ln p(θ|X) on a grid, laid out as in a landscape: entry (r, c) has θ = (first[c], second[r]).
  Matrix log_density(const Vector& first, const Vector& second) const;

  /// For each unknown mean, a row with the ends of the stretch that holds nearly all the posterior.
  Points extent() const;

  /// A θ near the highest peak.
  Vector peak() const;

 private:
  /// Improves the grid for an integral with this factor. If there is nothing to improve, returns its log.
  std::optional<double> refine(const std::optional<PredictiveFactor>& factor);

  /// Refines the grid until it can take the integral with this factor, and returns its log.
  double integrate(const PredictiveFactor& factor);

  double log_integral() const { return log_sum_exp(log_masses({})); }
  Vector log_masses(const std::optional<PredictiveFactor>& factor) const;
  bool is_current(const PosteriorCell& cell) const { return cell.seen() == observed_; }
  std::span<const double> observations() const {
    return {sample_.points().data(), static_cast<std::size_t>(observed_)};
  }

  /// The posterior mass at each node along one axis, as rows of (θ, mass).
  Points marginal(int axis) const;

  Sample sample_;
  LearningModel model_;
  Index observed_ = 0;
  std::vector<PosteriorCell> cells_;
};

}  // namespace density
