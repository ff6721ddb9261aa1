#include "density/component.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <cmath>
#include <numbers>
#include <utility>

namespace density {
namespace {

/// ln of the standard normal density at 0, in d dimensions.
double standard_log_peak(Index d) { return -real(d) / 2 * std::log(2 * std::numbers::pi); }

void prepare_laplace(Component& c, const Vector& units) {
  const Vector floor = std::sqrt(variance_floor) * units;
  const Vector scales = c.spread.diagonal().cwiseMax(floor);
  c.flat_directions = (c.spread.diagonal().array() < floor.array()).count();
  c.spread = scales.asDiagonal();
  c.whitening = scales.cwiseInverse().asDiagonal();
  c.log_peak = -(2 * scales.array()).log().sum();
}

void prepare_axis_aligned_gaussian(Component& c, const Vector& units) {
  const Vector floor = variance_floor * units.cwiseAbs2();
  const Vector variances = c.spread.diagonal().cwiseMax(floor);
  c.flat_directions = (c.spread.diagonal().array() < floor.array()).count();
  c.spread = variances.asDiagonal();
  c.whitening = variances.cwiseSqrt().cwiseInverse().asDiagonal();
  c.log_peak = standard_log_peak(units.size()) + c.whitening.diagonal().array().log().sum();
}

void prepare_gaussian(Component& c, const Vector& units) {
  const Index d = units.size();
  const auto per_unit = units.cwiseInverse().asDiagonal();
  const Matrix standard = per_unit * c.spread * per_unit;
  const Eigen::SelfAdjointEigenSolver<Matrix> eigen(standard);
  const Vector variances = eigen.eigenvalues().cwiseMax(variance_floor);
  c.flat_directions = (eigen.eigenvalues().array() < variance_floor).count();
  c.log_peak = standard_log_peak(d) - units.array().log().sum();

  const Eigen::LLT<Matrix> cholesky(standard);
  if (c.flat_directions == 0 && cholesky.info() == Eigen::Success) {
    // Σ = L Lᵀ, and W = L⁻¹ is triangular, which halves the work per point.
    c.whitening = Matrix::Identity(d, d);
    for (Index j = 0; j < d; ++j) cholesky.matrixL().solveInPlace(c.whitening.col(j));
    c.log_peak += c.whitening.diagonal().array().log().sum();
  } else {
    // Σ = V Λ Vᵀ, and W = Λ^−½ Vᵀ holds the floor exactly, which Σ in doubles cannot.
    const Matrix& axes = eigen.eigenvectors();
    c.whitening = variances.cwiseSqrt().cwiseInverse().asDiagonal() * axes.transpose();
    c.log_peak -= variances.array().log().sum() / 2;
    for (Index j = 0; j < c.flat_directions; ++j) {
      const Vector raise = std::sqrt(variances[j] - eigen.eigenvalues()[j]) * units.cwiseProduct(axes.col(j));
      c.spread += raise * raise.transpose();
    }
  }
  c.whitening = c.whitening * per_unit;
}

}  // namespace

Vector floor_units(const Sample& sample, Family family) {
  const double widest = sample.deviation().maxCoeff();
  if (family == Family::spherical && widest > 0) return Vector::Constant(sample.dimensions(), widest);
  return sample.units();
}

Component make_component(Family family, Vector mean, Matrix spread, const Vector& units) {
  Component component{.mean = std::move(mean), .spread = std::move(spread), .whitening = {}};
  if (family == Family::laplace)
    prepare_laplace(component, units);
  else if (is_axis_aligned(family))
    prepare_axis_aligned_gaussian(component, units);
  else
    prepare_gaussian(component, units);
  return component;
}

Component marginal(Family family, const Component& component, const Indices& features) {
  check_features(features, component.mean.size());
  const Matrix spread = component.spread(features, features);
  const Vector own_units =
      family == Family::laplace ? Vector(spread.diagonal()) : spread.diagonal().cwiseSqrt();
  return make_component(family, component.mean(features), spread, own_units);
}

double distance(Family family, const Component& component, const Vector& x) {
  const Vector z = component.whitening * (x - component.mean);
  return family == Family::laplace ? z.lpNorm<1>() : z.squaredNorm();
}

Points from_standard(Family family, const Component& component, const Points& z) {
  // W⁻¹ = Σ Wᵀ for a Gaussian. For Laplace it is the scales.
  const Matrix colouring = family == Family::laplace
                               ? component.spread
                               : component.spread.lazyProduct(component.whitening.transpose());
  return z.lazyProduct(colouring.transpose()).rowwise() + component.mean.transpose();
}

double log_density(Family family, const Component& component, const Vector& x) {
  return component.log_peak - distance(family, component, x) / (family == Family::laplace ? 1 : 2);
}

}  // namespace density
