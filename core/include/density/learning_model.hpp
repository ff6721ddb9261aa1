#pragma once

#include <cstdint>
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

/// The term ln (P(ωⱼ) p(x|ωⱼ, θⱼ)) of a class, with its constants worked out once.
struct ClassTerm {
  double log_peak = -infinity;
  double per_deviation = 1;

  /// For an x that is `offset` from the mean. That may be several offsets in a vector.
  auto at(auto offset) const {
    const auto z = offset * per_deviation;
    return log_peak - z * z / 2;
  }
};

ClassTerm class_term(const LearningModel& model, Index j);

/// Throws unless the model is valid and suits the sample. Returns it with the rounding taken out of its
/// weights.
LearningModel checked_model(const Sample& sample, LearningModel model);

/// The θ with the highest likelihood for the first n points, by EM from `guess` and from a few other starts.
/// Of two that are equally likely, it is the one whose first mean is the greater.
Work<Vector> maximum_likelihood(Sample sample, LearningModel model, Index n, Vector guess);

}  // namespace density
