#include "density/covariance.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>

#include "density/input_error.hpp"

namespace density {
namespace {

bool nearly_equal(const Matrix& a, const Matrix& b) {
  return ((a - b).array().abs() <= 1e-9 * a.array().abs().max(b.array().abs())).all();
}

/// Σⱼ wⱼ Σⱼ
Matrix average_covariance(const std::vector<WeightedFit>& fits) {
  double mass = 0;
  for (const WeightedFit& fit : fits) mass += fit.mass;
  Matrix average = Matrix::Zero(fits.front().spread.rows(), fits.front().spread.cols());
  for (const WeightedFit& fit : fits) average += fit.mass / mass * fit.spread;
  return average;
}

/// ln of the standard normal density at 0, in d dimensions.
double standard_log_peak(Index d) { return -real(d) / 2 * std::log(2 * std::numbers::pi); }

void whiten_diagonal(Component& c, const Vector& units) {
  const Vector floor = variance_floor * units.cwiseAbs2();
  const Vector variances = c.spread.diagonal().cwiseMax(floor);
  c.flat_directions = (c.spread.diagonal().array() < floor.array()).count();
  c.spread = variances.asDiagonal();
  c.whitening = variances.cwiseSqrt().cwiseInverse().asDiagonal();
  c.log_peak = standard_log_peak(units.size()) + c.whitening.diagonal().array().log().sum();
}

/// Σ = L Lᵀ, and W = L⁻¹ is triangular, which halves the work per point. Nothing if Σ has no such L.
std::optional<Matrix> inverse_cholesky(const Matrix& sigma) {
  const Eigen::LLT<Matrix> cholesky(sigma);
  if (cholesky.info() != Eigen::Success) return {};
  Matrix w = Matrix::Identity(sigma.rows(), sigma.rows());
  for (Index n = 1; n <= w.cols(); ++n) {
    const auto corner = cholesky.matrixLLT().bottomRightCorner(n, n);  // Above it, the column is 0.
    corner.triangularView<Eigen::Lower>().solveInPlace(w.col(w.cols() - n).tail(n));
  }
  return w;
}

/// For a Σ that may be flat: raises the eigenvalues of its standardised form to the floor.
void whiten_by_axes(Component& c, const Matrix& standard, const Vector& units) {
  const Eigen::SelfAdjointEigenSolver<Matrix> eigen(standard);
  c.flat_directions = (eigen.eigenvalues().array() < variance_floor).count();

  // Σ = V Λ Vᵀ, and W = Λ^−½ Vᵀ holds the floor exactly, which Σ in doubles cannot.
  const Vector variances = eigen.eigenvalues().cwiseMax(variance_floor);
  const Matrix& axes = eigen.eigenvectors();
  c.whitening = variances.cwiseSqrt().cwiseInverse().asDiagonal() * axes.transpose();
  c.log_peak -= variances.array().log().sum() / 2;
  for (Index j = 0; j < c.flat_directions; ++j) {
    const Vector raise = std::sqrt(variances[j] - eigen.eigenvalues()[j]) * units.cwiseProduct(axes.col(j));
    c.spread += raise * raise.transpose();
  }
}

void whiten(Component& c, const Vector& units) {
  const auto per_unit = units.cwiseInverse().asDiagonal();
  const Matrix standard = per_unit * c.spread * per_unit;
  c.log_peak = standard_log_peak(units.size()) - units.array().log().sum();

  // ‖W‖² is the sum of the eigenvalues' reciprocals. If that is modest, none is near the floor.
  const std::optional<Matrix> w = inverse_cholesky(standard);
  if (w && w->squaredNorm() < 0.1 / variance_floor) {
    c.whitening = *w;
    c.log_peak += c.whitening.diagonal().array().log().sum();
  } else {
    whiten_by_axes(c, standard, units);
  }
  c.whitening = c.whitening * per_unit;
}

}  // namespace

Index covariance_parameters(Covariance constraint, Index k, Index d) {
  switch (constraint) {
    case Covariance::diagonal:
      return k * d;
    case Covariance::spherical:
      return k;
    case Covariance::shared:
      return d * (d + 1) / 2;
    case Covariance::full:
      break;
  }
  return k * d * (d + 1) / 2;
}

void constrain_covariances(Covariance constraint, std::vector<WeightedFit>& fits) {
  const Index d = fits.front().mean.size();
  switch (constraint) {
    case Covariance::full:
      break;
    case Covariance::diagonal:
      for (WeightedFit& fit : fits) fit.spread = Matrix(fit.spread.diagonal().asDiagonal());
      break;
    case Covariance::spherical:
      for (WeightedFit& fit : fits) fit.spread = fit.spread.diagonal().mean() * Matrix::Identity(d, d);
      break;
    case Covariance::shared:
      for (const Matrix average = average_covariance(fits); WeightedFit& fit : fits) fit.spread = average;
      break;
  }
}

void check_covariances(Covariance constraint, const std::vector<Matrix>& covariances, const Vector& units) {
  const auto require = [](bool holds, const std::string& rule) {
    require_option(holds, "covariances", rule);
  };
  const Index d = units.size();
  for (const Matrix& sigma : covariances) {
    require(sigma.rows() == d && sigma.cols() == d, "must each suit " + std::to_string(d) + " features");
    require(sigma.allFinite() && (sigma.diagonal().array().abs().sqrt() < 1e100 * units.array()).all(),
            "are too large");
    require(nearly_equal(sigma, sigma.transpose()), "must be symmetric");
    require(Eigen::LLT<Matrix>(sigma).info() == Eigen::Success, "must be positive definite");
    if (is_diagonal(constraint))
      require(sigma == Matrix(sigma.diagonal().asDiagonal()), "must be diagonal in this family");
    if (constraint == Covariance::spherical)
      require(nearly_equal(sigma, sigma(0, 0) * Matrix::Identity(d, d)),
              "must be multiples of the identity in the spherical family");
    if (constraint == Covariance::shared)
      require(nearly_equal(sigma, covariances.front()), "must all be the same in the shared family");
  }
}

Vector floor_units(Covariance constraint, const Sample& sample) {
  const double widest = sample.deviation().maxCoeff();
  if (constraint == Covariance::spherical && widest > 0) return Vector::Constant(sample.dimensions(), widest);
  return sample.units();
}

Component gaussian_component(const Vector& mean, const Matrix& covariance, const Vector& units,
                             Covariance constraint) {
  Component component{.mean = mean, .spread = covariance};
  if (is_diagonal(constraint))
    whiten_diagonal(component, units);
  else
    whiten(component, units);
  return component;
}

Points from_standard(const Component& gaussian, const Points& z) {
  const Matrix colouring = gaussian.spread.lazyProduct(gaussian.whitening.transpose());  // W⁻¹ = Σ Wᵀ
  return z.lazyProduct(colouring.transpose()).rowwise() + gaussian.mean.transpose();
}

}  // namespace density
