#pragma once

#include <cstdint>
#include <vector>

#include "density/mixture.hpp"

namespace density {

/// Classes whose true probabilities and densities are known, to draw samples from and to judge estimates by.
struct Population {
  Vector priors;
  std::vector<Mixture> classes;

  /// p(x) = Σ P(y) p(x|y)
  Mixture pooled() const;

  /// The same classes as seen through some of the features.
  Population marginal(const Indices& features) const;

  /// The same classes in the standard units of a sample.
  Population standardised(const Sample& sample) const;
};

enum class Shape : std::uint8_t { separate, overlapping, stretched, uneven, moons, outliers };

/// The population in the plane behind a generated data set.
Population population(Shape shape);

struct LabelledPoints {
  Points points;
  Indices labels;
};

/// m independent draws. With one seed, a larger sample begins with the smaller one.
Work<LabelledPoints> draw(Population population, Index m, std::uint64_t seed);

/// m draws of a discrete feature: the heads in ten tosses of a coin. The coin of class 0, which has
/// probability 0.6, shows heads 35% of the time, and that of class 1 shows them 65% of the time.
Work<LabelledPoints> toss_coins(Index m, std::uint64_t seed);

}  // namespace density
