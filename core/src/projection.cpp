#include "density/projection.hpp"

#include <Eigen/Eigenvalues>

#include "density/class_densities.hpp"
#include "density/families/gaussian.hpp"
#include "simd/affine.hpp"

namespace density {
namespace {

Matrix times(const Matrix& a, const Matrix& b) {
  return simd::affine(a, b.transpose(), Vector::Zero(b.rows()), Vector::Zero(b.cols()));
}

struct Eigenvectors {
  Matrix vectors;  ///< A row for each
  Vector shares;   ///< Their eigenvalues, as shares of the sum of all
};

/// Those of a symmetric matrix that have the largest eigenvalues.
Eigenvectors leading_eigenvectors(const Matrix& matrix, Index count) {
  const Eigen::SelfAdjointEigenSolver<Matrix> eigen(matrix);
  const double total = matrix.trace();
  Eigenvectors leading{.vectors = Matrix(count, matrix.cols()), .shares = Vector::Zero(count)};
  for (Index a = 0; a < count; ++a) {
    const Index rank = matrix.cols() - 1 - a;  // The solver puts the smallest first.
    leading.vectors.row(a) = eigen.eigenvectors().col(rank);
    if (total > 0) leading.shares[a] = std::max(0., eigen.eigenvalues()[rank] / total);
  }
  return leading;
}

/// An eigenvector is as good with either sign, so a rule must pick one.
Projection oriented(Projection projection, const Vector& units) {
  for (Index a = 0; a < projection.axes.rows(); ++a) {
    const Vector entries = projection.axes.row(a).transpose().cwiseProduct(units);
    if (entries.maxCoeff() >= -entries.minCoeff()) continue;
    projection.axes.row(a) *= -1;
    projection.directions.row(a) *= -1;
  }
  return projection;
}

/// Fisher's axes where every feature varies.
Work<Projection> fisher_axes_of_varying(LabelledSample data, Index count) {
  const Index d = data.sample.dimensions();
  const std::vector<Mixture> classes = co_await pooled_gaussians(data);
  const Component& pooled = classes.front().components.front();

  // In the coordinates u = W (x − c) each class is round, with variance 1 in every direction. There the best
  // axes are simply the principal axes of the class means.
  Matrix means(data.classes(), d);
  for (Index y = 0; y < data.classes(); ++y) {
    const Vector offset = classes[y].components.front().mean - data.sample.mean();
    means.row(y) = std::sqrt(real(std::ssize(data.members[y]))) * times(pooled.whitening, offset).col(0);
  }
  co_yield 1;
  const Index spanned = std::min(count, data.classes() - 1);
  Eigenvectors found = leading_eigenvectors(times(means.transpose(), means), count);

  const Matrix colouring = times(pooled.spread, pooled.whitening.transpose());  // W⁻¹ = Σ Wᵀ
  if (spanned < count) {
    co_yield 1;
    const Matrix used = found.vectors.topRows(spanned);
    const Matrix across = Matrix::Identity(d, d) - times(used.transpose(), used);
    const Matrix left = times(data.sample.units().cwiseInverse().asDiagonal() * colouring, across);
    found.vectors.bottomRows(count - spanned) =
        leading_eigenvectors(times(left.transpose(), left), count - spanned).vectors;
    found.shares.tail(count - spanned).setZero();
  }
  co_return Projection{.centre = data.sample.mean(),
                       .axes = times(found.vectors, pooled.whitening),
                       .directions = times(found.vectors, colouring.transpose()),
                       .shares = found.shares};
}

}  // namespace

Points Projection::project(const Points& points) const {
  check_points(points, centre.size());
  return simd::affine(points, axes, centre, Vector::Zero(axes.rows()));
}

Points Projection::project(const Sample& sample) const {
  check_points(sample.points().topRows(0), centre.size());  // Its values are checked already.
  return simd::affine(sample.points(), axes, centre, Vector::Zero(axes.rows()));
}

Mixture Projection::project_gaussians(const Mixture& mixture) const {
  const Points means = project(mixture.means());
  Mixture projected{.family = gaussian_family(), .weights = mixture.weights};
  for (Index j = 0; j < mixture.size(); ++j) {
    require_option(mixture.components[j].whitening.size() > 0, "family", "must be a Gaussian one");
    const Matrix covariance = times(times(axes, mixture.components[j].spread), axes.transpose());
    // An axis along which nothing varies takes the unit 1, as a constant feature does.
    const Vector units = covariance.diagonal().unaryExpr([](double v) { return v > 0 ? std::sqrt(v) : 1; });
    projected.components.push_back(gaussian_component(means.row(j), covariance, units));
  }
  return projected;
}

Work<Projection> principal_axes(Sample sample, Index count) {
  require_option(count >= 1 && count <= sample.dimensions(), "count",
                 "must lie between 1 and the number of features");
  const Matrix ones = Matrix::Ones(sample.size(), 1);
  const WeightedFits fits = co_await fast_covariances(sample, ones, sample.mean().transpose(), true, false);
  const auto [axes, shares] = leading_eigenvectors(fits.front().spread, count);
  co_return oriented({.centre = sample.mean(), .axes = axes, .directions = axes, .shares = shares},
                     Vector::Ones(sample.dimensions()));
}

Work<Projection> fisher_axes(LabelledSample data, Index count) {
  const Indices varying = data.sample.varying_features();
  require_option(count >= 1 && count <= std::ssize(varying), "count",
                 "must lie between 1 and the number of features that vary");
  // With fewer points, any classes at all can be parted perfectly, and the picture would mean nothing.
  if (data.size() - data.classes() < std::ssize(varying))
    throw InputError(ErrorCode::too_few_points,
                     "Fisher's axes need a point for each class and one more for each feature.");
  const Sample sample = data.sample;
  if (std::ssize(varying) < sample.dimensions())
    data.sample = co_await sample.part(all_indices(data.size()), varying);
  const Projection found = co_await fisher_axes_of_varying(std::move(data), count);

  const Matrix zero = Matrix::Zero(count, sample.dimensions());
  Projection whole{.centre = sample.mean(), .axes = zero, .directions = zero, .shares = found.shares};
  whole.axes(Eigen::placeholders::all, varying) = found.axes;
  whole.directions(Eigen::placeholders::all, varying) = found.directions;
  co_return oriented(whole, sample.units());
}

}  // namespace density
