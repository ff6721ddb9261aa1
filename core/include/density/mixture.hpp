#pragma once

#include <vector>

#include "density/component.hpp"

namespace density {

/// p(x) = Σⱼ wⱼ φ(x, θⱼ), Mironov's (2.119).
struct Mixture {
  Family family = Family::gaussian;
  Vector weights;
  std::vector<Component> components;

  /// The mixture of a single component.
  static Mixture of(const Component& component, Family family = Family::gaussian) {
    return {.family = family, .weights = Vector::Ones(1), .components = {component}};
  }

  Index size() const { return weights.size(); }
  Index dimensions() const { return components.front().mean.size(); }
  Points means() const;

  /// ln p(x) for each query.
  Vector log_density(const Points& queries) const;

  /// gⱼ(x) = wⱼ φ(x, θⱼ) / p(x), a row per query.
  Matrix responsibilities(const Points& queries) const;

  /// The mixture of some of the features alone.
  Mixture marginal(const Indices& features) const;
};

/// The arithmetic of the E-step at one point, a number per component, as a student would write it down.
struct MixtureWorking {
  Vector distances;         ///< See distance()
  Vector densities;         ///< φ(x, θⱼ)
  Vector terms;             ///< wⱼ φ(x, θⱼ)
  double density = 0;       ///< p(x)
  Vector responsibilities;  ///< gⱼ(x)
};

MixtureWorking working(const Mixture& mixture, const Vector& x);

}  // namespace density
