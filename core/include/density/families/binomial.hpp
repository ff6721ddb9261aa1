#pragma once

#include "density/counts.hpp"
#include "density/family.hpp"
#include "density/input_error.hpp"

namespace density {

/// Successes in n trials: φ(x) = C(n, x) pˣ (1 − p)ⁿ⁻ˣ for each feature, independently. The mean is n p.
/// With one trial it is the Bernoulli family, for features that are yes or no.
class Binomial final : public Family {
 public:
  explicit Binomial(Index trials = 1) : n_(real(trials)) {
    require_option(n_ >= 1 && n_ <= max_count, "trials", "must lie between 1 and 1,000,000,000");
  }

  FamilyOptions options() const override { return {.name = "binomial", .trials = static_cast<Index>(n_)}; }

  double log_density(const Vector& x, const Component& theta) const override {
    double sum = 0;
    for (Index f = 0; f < x.size(); ++f) sum += log_ways(x[f]) + log_one_way(x[f], theta.mean[f] / n_);
    return sum;
  }

  /// ∂/∂p Σ gᵢ (xᵢ ln p + (n − xᵢ) ln (1 − p)) = 0 gives n p = Σ gᵢ xᵢ / Σ gᵢ.
  Vector fit_mean(const Sample& sample, const Weights& g) const override { return weighted_mean(sample, g); }

  void check_support(const Points& points) const override { check_counts(points, n_); }
  Bounds mean_bounds() const override { return {.least = 0, .greatest = n_}; }

  FastForm fast_form(const Component& theta) const override {
    const Vector p = theta.mean / n_;
    LinearForm form{.slopes = logarithms(p) - logarithms(1 - p.array())};
    if (n_ > 1) form.log_base = [this](double x) { return log_ways(x); };
    for (Index f = 0; f < p.size(); ++f) form.constant += log_one_way(theta.mean[f], p[f]);
    return form;
  }

  Work<WeightedFits> fit_each(const Sample& sample, const Matrix& g, Points means,
                              bool hold_means) const override {
    return fast_means(sample, g, std::move(means), hold_means);
  }

 private:
  /// ln C(n, x)
  double log_ways(double x) const { return log_factorial(n_) - log_factorial(x) - log_factorial(n_ - x); }

  /// ln pˣ (1 − p)ⁿ⁻ˣ
  double log_one_way(double x, double p) const { return x_log_y(x, p) + x_log_y(n_ - x, 1 - p); }

  double n_;
};

}  // namespace density
