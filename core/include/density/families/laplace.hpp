#pragma once

#include <cmath>
#include <string>
#include <utility>

#include "density/family.hpp"
#include "density/figures.hpp"
#include "density/input_error.hpp"

namespace density {

/// Heavy tails: φ(x) = exp(−|x − μ| / b) / 2b for each feature, independently. The spread is the scales b.
class Laplace final : public Family {
 public:
  FamilyOptions options() const override { return {.name = "laplace"}; }

  double log_density(const Vector& x, const Component& theta) const override {
    const auto scales = theta.spread.col(0).array();
    return -((x - theta.mean).array().abs() / scales + (2 * scales).log()).sum();
  }

  /// Σ gᵢ |xᵢ − μ| is least at the weighted median.
  Vector fit_mean(const Sample& sample, const Weights& g) const override {
    Vector median(sample.dimensions());
    for (Index f = 0; f < median.size(); ++f) median[f] = weighted_median(sample, f, g, g.sum());
    return median;
  }

  /// b = Σ gᵢ |xᵢ − μ| / Σ gᵢ
  Matrix fit_spread(const Sample& sample, const Weights& g, const Vector& mean) const override {
    Vector sums(mean.size());
    for (Index f = 0; f < sums.size(); ++f)
      sums[f] = ((sample.points().col(f).array() - mean[f]).abs() * g.array()).sum();
    return sums / g.sum();
  }

  Index spread_parameters(Index k, Index d) const override { return k * d; }

  Component component(const Vector& mean, const Matrix& scales, const Sample& sample) const override {
    const Matrix floor = std::sqrt(variance_floor) * sample.units();
    return {.mean = mean,
            .spread = scales.cwiseMax(floor),
            .flat_directions = (scales.array() < floor.array()).count()};
  }

  void check_spreads(const std::vector<Matrix>& spreads, const Sample& sample) const override {
    const Index d = sample.dimensions();
    for (const Matrix& scales : spreads) {
      require_option(scales.rows() == d && scales.cols() == 1, "scales",
                     "must each suit " + std::to_string(d) + " features");
      require_option((scales.array() < 1e100 * sample.units().array()).all(), "scales", "are too large");
      require_option(scales.minCoeff() > 0, "scales", "must be positive");
    }
  }

  Points contour(const Component& theta, double radius) const override {
    return window_edge(Metric::manhattan, theta.mean, radius * theta.spread);
  }

  FastForm fast_form(const Component& theta) const override {
    return NormForm{.constant = log_density(theta.mean, theta),
                    .transform = theta.spread.col(0).cwiseInverse().asDiagonal(),
                    .power = 1};
  }

  Work<WeightedFits> fit_each(const Sample& sample, const Matrix& g, Points means,
                              bool hold_means) const override {
    return fast_medians(sample, g, std::move(means), hold_means);
  }
};

}  // namespace density
