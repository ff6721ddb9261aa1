#pragma once

#include "density/counts.hpp"
#include "density/family.hpp"

namespace density {

/// Counts of rare events: φ(x) = λˣ e^−λ / x! for each feature, independently. The rate λ is the mean.
class Poisson final : public Family {
 public:
  FamilyOptions options() const override { return {.name = "poisson"}; }

  double log_density(const Vector& x, const Component& theta) const override {
    const Vector& rate = theta.mean;
    double sum = 0;
    for (Index f = 0; f < x.size(); ++f) sum += x_log_y(x[f], rate[f]) - rate[f] - log_factorial(x[f]);
    return sum;
  }

  /// ∂/∂λ Σ gᵢ (xᵢ ln λ − λ) = 0 gives λ = Σ gᵢ xᵢ / Σ gᵢ.
  Vector fit_mean(const Sample& sample, const Weights& g) const override { return weighted_mean(sample, g); }

  void check_support(const Points& points) const override { check_counts(points); }
  Bounds mean_bounds() const override { return {.least = 0}; }

  FastForm fast_form(const Component& theta) const override {
    LinearForm form{.slopes = logarithms(theta.mean), .log_base = [](double x) { return -log_factorial(x); }};
    for (const double rate : theta.mean) form.constant += x_log_y(rate, rate) - rate;
    return form;
  }

  Work<WeightedFits> fit_each(const Sample& sample, const Matrix& g, Points means,
                              bool hold_means) const override {
    return fast_means(sample, g, std::move(means), hold_means);
  }
};

}  // namespace density
