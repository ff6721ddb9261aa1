#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "density/mixture.hpp"
#include "density/work.hpp"

namespace density {

enum class Belief : std::uint8_t { known, uniform, normal };

/// What is believed of a class's mean before any observation.
struct MeanPrior {
  Belief belief = Belief::known;
  double first = 0;   ///< The known value, the lower end, or the prior's mean.
  double second = 0;  ///< The upper end, or the prior's standard deviation.

  /// ln p(μ), up to a constant, where that is not −∞.
  double log_density(double mean) const;
};

/// Gaussian classes on a line. Their probabilities and deviations are known, and θ is one or two of their
/// means.
struct LearningModel {
  Vector weights;
  Vector deviations;
  std::vector<MeanPrior> means;

  Index classes() const { return weights.size(); }

  /// The classes whose means make up θ.
  Indices unknown() const;

  /// p(x|θ) = Σⱼ P(ωⱼ) p(x|ωⱼ, θⱼ)
  Mixture mixture(const Vector& theta) const;
};

/// The terms ln (P(ωⱼ) p(x|ωⱼ, θⱼ)) of a model, with their constants worked out once.
class ClassTerms {
 public:
  explicit ClassTerms(const LearningModel& model);

  /// The term of class j, for an x that is `offset` from its mean. That may be several offsets in a vector.
  auto at(Index j, auto offset) const {
    const auto z = offset * per_deviation_[j];
    return log_peaks_[j] - z * z / 2;
  }

  /// The log of the sum of the terms whose means are known; −∞ if there are none.
  double known(double x) const;

  /// No p(x|θ) is higher than the exponential of this.
  double ceiling() const { return log_sum_exp(log_peaks_); }

 private:
  Vector log_peaks_;
  Vector per_deviation_;
  std::vector<std::pair<Index, double>> known_means_;
};

/// Throws unless the model is valid and suits the sample. Returns it with the rounding taken out of its
/// weights.
LearningModel checked_model(const Sample& sample, LearningModel model);

/// The θ with the highest likelihood for the first n points, by EM from `guess` and from a few other starts.
Work<Vector> maximum_likelihood(Sample sample, LearningModel model, Index n, Vector guess);

}  // namespace density
