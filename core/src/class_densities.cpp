#include "density/class_densities.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "simd/expectation.hpp"

namespace density {
namespace {

/// The mean of a class, and its covariance with divisor |S_y|.
WeightedFit fit_class(const LabelledSample& data, Index y, const Family& family) {
  require_class(!data.members[y].empty(), y, "has no points");
  const Sample own = data.sample.subset(data.members[y]);
  return family.fit_each(own, Matrix::Ones(own.size(), 1), own.mean().transpose(), false).front();
}

}  // namespace

void require_class(bool holds, Index y, const std::string& complaint) {
  if (!holds)
    throw InputError(ErrorCode::class_too_small, "Class " + std::to_string(y) + " " + complaint + ".",
                     std::to_string(y));
}

Frequencies::Frequencies(LabelledSample data) : data_(std::move(data)), sorted_(all_indices(data_.size())) {
  const Points& points = data_.sample.points();
  std::ranges::sort(sorted_, [&](Index a, Index b) {
    return std::ranges::lexicographical_compare(points.row(a), points.row(b));
  });
}

Matrix Frequencies::log_densities(const Points& queries) const {
  const Points& points = data_.sample.points();
  const Vector sizes = data_.counts().cwiseMax(1);
  Matrix result(queries.rows(), data_.classes());
  for (Index q = 0; q < queries.rows(); ++q) {
    const auto x = queries.row(q);
    const auto below = [&](Index i) { return std::ranges::lexicographical_compare(points.row(i), x); };
    Vector counts = Vector::Zero(data_.classes());
    for (auto at = std::ranges::partition_point(sorted_, below); at != sorted_.end() && points.row(*at) == x;
         ++at)
      ++counts[data_.labels[*at]];
    result.row(q) = logarithms(counts.cwiseQuotient(sizes));
  }
  return result;
}

Matrix MixtureDensities::log_densities(const Points& queries) const {
  mixtures_.front().family->check_support(queries);
  Matrix result(queries.rows(), mixtures_.size());
  for (Index y = 0; y < result.cols(); ++y) result.col(y) = simd::log_densities(queries, mixtures_[y]);
  return result;
}

/// W (μ_y − origin), a column per class, where WᵀW = Σ⁻¹.
Matrix FisherDensities::whitened_means(const Vector& origin) const {
  Matrix result(origin.size(), mixtures().size());
  for (Index y = 0; y < result.cols(); ++y)
    result.col(y) = whitening() * (mixtures()[y].components.front().mean - origin);
  return result;
}

Matrix FisherDensities::discriminants(const Points& queries) const {
  const Vector& origin = mixtures().front().components.front().mean;
  const Matrix means = whitened_means(origin);
  const Points whitened = (queries.rowwise() - origin.transpose()).lazyProduct(whitening().transpose());
  const Matrix linear = whitened.lazyProduct(means).rowwise() - means.colwise().squaredNorm() / 2;
  if (!linear.allFinite())
    throw InputError(ErrorCode::bad_points, "A query is too far from the sample to be scored.");
  return linear;
}

Matrix FisherDensities::alpha() const {
  return whitened_means(Vector::Zero(whitening().cols())).transpose().lazyProduct(whitening());
}

Vector FisherDensities::offsets() const {
  return -whitened_means(Vector::Zero(whitening().cols())).colwise().squaredNorm() / 2;
}

void require_points(const LabelledSample& data, Index y, const Family& family) {
  // A mean needs one point and a variance two. A covariance with no ridge is flat unless it has d + 1.
  const Index d = data.sample.dimensions();
  Index needed = family.has_spread() ? 2 : 1;
  if (family.spread_parameters(1, d) > d && family.options().ridge == 0) needed = d + 1;
  const Index count = std::ssize(data.members[y]);
  require_class(count >= needed, y,
                "has " + std::to_string(count) + " points, but this model needs " + std::to_string(needed));
}

std::vector<Mixture> class_gaussians(const LabelledSample& data, Covariance constraint, double ridge) {
  const auto family = std::make_shared<Gaussian>(constraint, ridge);
  std::vector<Mixture> gaussians;
  for (Index y = 0; y < data.classes(); ++y) {
    require_points(data, y, *family);
    WeightedFit fit = fit_class(data, y, *family);
    fit.spread = fit.mass * fit.spread / (fit.mass - 1);
    gaussians.push_back(Mixture::of(family, constrained_component(*family, fit, data.sample)));
  }
  return gaussians;
}

std::vector<Mixture> pooled_gaussians(const LabelledSample& data, double ridge) {
  const auto family = std::make_shared<Gaussian>(Covariance::full, ridge);
  const Index d = data.sample.dimensions();
  const Index freedom = data.size() - data.classes();
  std::vector<Vector> means;
  Matrix scatter = Matrix::Zero(d, d);
  for (Index y = 0; y < data.classes(); ++y) {
    const WeightedFit fit = fit_class(data, y, *family);
    means.push_back(fit.mean);
    scatter += fit.mass * fit.spread;
  }
  require_class(freedom > 0, 0, "and every other class has one point, so there is no covariance to pool");

  Component component =
      constrained_component(*family, {.mean = means.front(), .spread = scatter / real(freedom)}, data.sample);
  std::vector<Mixture> gaussians;
  for (const Vector& mean : means) {
    component.mean = mean;
    gaussians.push_back(Mixture::of(family, component));
  }
  return gaussians;
}

}  // namespace density
