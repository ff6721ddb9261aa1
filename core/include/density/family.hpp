#pragma once

#include <memory>
#include <string>
#include <vector>

#include "density/component.hpp"
#include "density/fast_pass.hpp"

namespace density {

/// Which family it is, with the numbers that are chosen for it and not fitted.
struct FamilyOptions {
  std::string name;
  double ridge = 0;
  Index trials = 1;
};

/// The values from `least` to `greatest`, both included.
struct Bounds {
  double least = -infinity;
  double greatest = infinity;
};

/// The form φ(x, θ) of a mixture's components. EM needs to know only two things of it: how to evaluate it,
/// and how to fit it to weighted points. Each family is one file in `families`; poisson.hpp is the shortest.
class Family {
 public:
  virtual ~Family() = default;

  virtual FamilyOptions options() const = 0;

  /// ln φ(x, θ)
  virtual double log_density(const Vector& x, const Component& theta) const = 0;

  /// The mean in the θ that maximises Σᵢ gᵢ ln φ(xᵢ, θ), Mironov's (2.126).
  virtual Vector fit_mean(const Sample& sample, const Weights& g) const = 0;

  // For a family that is not at home on the whole real line.

  /// Throws bad_points unless the family can produce every one of these points.
  virtual void check_support(const Points& /*points*/) const {}

  /// What each coordinate of a mean can be.
  virtual Bounds mean_bounds() const { return {}; }

  // For a family that has a spread as well as a mean.

  /// The spread that maximises the same sum, given the mean.
  virtual Matrix fit_spread(const Sample& /*sample*/, const Weights& /*g*/, const Vector& /*mean*/) const {
    return {};
  }

  /// How many free numbers the spreads of k components hold, in d dimensions.
  virtual Index spread_parameters(Index /*k*/, Index /*d*/) const { return 0; }

  bool has_spread() const { return spread_parameters(1, 1) > 0; }
  bool shares_one_spread() const {
    return has_spread() && spread_parameters(2, 1) == spread_parameters(1, 1);
  }

  /// Imposes what the family asks of the spreads, which may tie the components to one another.
  virtual void constrain(std::vector<WeightedFit>& /*fits*/) const {}

  /// The component with these parameters, after raising any flat direction to the sample's floor.
  virtual Component component(const Vector& mean, const Matrix& /*spread*/, const Sample& /*sample*/) const {
    return {.mean = mean};
  }

  /// Throws bad_option unless a run on the sample can start from these spreads.
  virtual void check_spreads(const std::vector<Matrix>& spreads, const Sample& sample) const;

  // For pictures.

  /// The density of some of the features alone. This default suits features that are independent.
  virtual Component marginal(const Component& theta, const Indices& features) const;

  /// In the plane, the polygon that is `radius` spreads from the mean, if there is such a thing.
  virtual Points contour(const Component& /*theta*/, double /*radius*/) const { return {}; }

  // For speed.

  /// log_density() in a shape that the vector code knows.
  virtual FastForm fast_form(const Component& /*theta*/) const { return {}; }

  /// fit_mean() and fit_spread(), or the same numbers by a fast pass, for each column of the m × k weights g.
  /// `means` are a first guess, or with `hold_means` the means themselves. A column of zeros keeps its guess,
  /// and its spread is zero.
  virtual Work<WeightedFits> fit_each(const Sample& sample, const Matrix& g, Points means,
                                      bool hold_means) const;
};

using FamilyPointer = std::shared_ptr<const Family>;

/// The component of a lone fit, once the family has imposed its constraint and its floor.
Component constrained_component(const Family& family, WeightedFit fit, const Sample& sample);

/// The component that fits the points with the weights in the one column of g: by default, the whole sample.
Work<Component> fit_component(const Family& family, const Sample& sample, Matrix g = {});

/// Whether these can be the means of components.
bool allows_means(const Family& family, const Points& means);

/// Means to start EM from, on some points. But a mean on its bound, such as a rate of 0, could never leave
/// it, so that one moves halfway to the sample's mean, and by ½ at most.
Points starting_means(const Family& family, const Sample& sample, const Points& points);

}  // namespace density
