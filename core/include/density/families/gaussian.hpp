#pragma once

#include <cmath>

#include "density/covariance.hpp"
#include "density/family.hpp"
#include "density/figures.hpp"
#include "density/input_error.hpp"

namespace density {

/// φ(x) = exp(−½ (x − μ)ᵀ Σ⁻¹ (x − μ)) / √((2π)ᵈ |Σ|), Mironov's (2.117). The spread is the covariance Σ.
class Gaussian final : public Family {
 public:
  /// The ridge is added to the diagonal of every covariance as it is estimated.
  explicit Gaussian(Covariance constraint = Covariance::full, double ridge = 0)
      : constraint_(constraint), ridge_(ridge) {
    require_option(ridge >= 0 && ridge <= 1e300, "ridge", "must lie between 0 and 1e300");
  }

  FamilyOptions options() const override { return {.name = name(constraint_), .ridge = ridge_}; }

  double log_density(const Vector& x, const Component& theta) const override {
    const double squared_mahalanobis = (theta.whitening * (x - theta.mean)).squaredNorm();
    return theta.log_peak - squared_mahalanobis / 2;
  }

  Vector fit_mean(const Sample& sample, const Weights& g) const override { return weighted_mean(sample, g); }

  /// Σ = Σᵢ gᵢ (xᵢ − μ)(xᵢ − μ)ᵀ / Σᵢ gᵢ
  Matrix fit_spread(const Sample& sample, const Weights& g, const Vector& mean) const override {
    Matrix scatter = Matrix::Zero(mean.size(), mean.size());
    for (Index i = 0; i < sample.size(); ++i) {
      const Vector offset = sample.point(i) - mean;
      scatter += g[i] * offset.lazyProduct(offset.transpose());
    }
    return scatter / g.sum();
  }

  Index spread_parameters(Index k, Index d) const override {
    return covariance_parameters(constraint_, k, d);
  }

  void constrain(std::vector<WeightedFit>& fits) const override {
    constrain_covariances(constraint_, fits);
    for (WeightedFit& fit : fits) fit.spread.diagonal().array() += ridge_;
  }

  Component component(const Vector& mean, const Matrix& covariance, const Sample& sample) const override {
    const Vector units = floor_units(constraint_, sample);
    require_option(std::sqrt(ridge_) < 1e100 * units.minCoeff(), "ridge", "is too large for these points");
    return gaussian_component(mean, covariance, units, constraint_);
  }

  void check_spreads(const std::vector<Matrix>& covariances, const Sample& sample) const override {
    check_covariances(constraint_, covariances, floor_units(constraint_, sample));
  }

  Component marginal(const Component& theta, const Indices& features) const override {
    const Matrix covariance = theta.spread(features, features);
    return gaussian_component(theta.mean(features), covariance, covariance.diagonal().cwiseSqrt(),
                              constraint_);
  }

  Points contour(const Component& theta, double radius) const override {
    return from_standard(theta, radius * unit_circle(Metric::euclidean));
  }

  FastForm fast_form(const Component& theta) const override {
    return NormForm{.constant = theta.log_peak, .transform = theta.whitening * std::sqrt(0.5), .power = 2};
  }

  /// What fit_mean() and fit_spread() give, in one pass over the points.
  Work<WeightedFits> fit_each(const Sample& sample, const Matrix& g, Points means,
                              bool hold_means) const override {
    return fast_covariances(sample, g, std::move(means), hold_means, is_diagonal(constraint_));
  }

 private:
  static const char* name(Covariance constraint) {
    switch (constraint) {
      case Covariance::diagonal:
        return "diagonal";
      case Covariance::spherical:
        return "spherical";
      case Covariance::shared:
        return "shared";
      case Covariance::full:
        break;
    }
    return "gaussian";
  }

  Covariance constraint_;
  double ridge_;
};

/// The Gaussian family with no constraint and no ridge.
inline FamilyPointer gaussian_family() { return std::make_shared<Gaussian>(); }

}  // namespace density
