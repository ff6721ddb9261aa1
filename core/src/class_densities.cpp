#include "density/class_densities.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "simd/affine.hpp"
#include "simd/columns.hpp"
#include "simd/expectation.hpp"

namespace density {
namespace {

/// The mean of a class, and its covariance with divisor |S_y|.
Work<WeightedFit> moments_of(const LabelledSample& data, Index y, const Family& family) {
  require_class(!data.members[y].empty(), y, "has no points");
  const Sample own = co_await data.sample.part(data.members[y]);
  const auto fits = co_await family.fit_each(own, Matrix::Ones(own.size(), 1), own.mean().transpose(), false);
  co_return fits.front();
}

/// The same, with its progress told as that of a pass over all the classes.
Work<WeightedFit> fit_class(const LabelledSample& data, Index y, const Family& family) {
  Work<WeightedFit> work = moments_of(data, y, family);
  for (bool more = true; more; more = work.advance())
    co_yield (real(y) + work.progress()) / real(data.classes());
  co_return work.finish();
}

}  // namespace

void require_class(bool holds, Index y, const std::string& complaint) {
  if (!holds)
    throw InputError(ErrorCode::class_too_small, "Class " + std::to_string(y) + " " + complaint + ".",
                     std::to_string(y));
}

Matrix MixtureDensities::log_densities(const Points& queries) const {
  mixtures_.front().family->check_support(queries);
  Matrix result(queries.rows(), mixtures_.size());
  for (Index y = 0; y < result.cols(); ++y) result.col(y) = simd::log_densities(queries, mixtures_[y]);
  return result;
}

Index MixtureDensities::batch_size() const {
  const Index d = mixtures_.front().dimensions();
  double cost = 0;
  for (const Mixture& mixture : mixtures_) cost += real(mixture.size()) * real(50 + d * d / 2);
  return static_cast<Index>(std::clamp(2e7 / cost, 8., 1024.));
}

FisherDensities::FisherDensities(std::vector<Mixture> gaussians)
    : MixtureDensities(std::move(gaussians)), centred_(linear_terms(origin())) {}

FisherDensities::LinearTerms FisherDensities::linear_terms(const Vector& from) const {
  const Matrix& w = mixtures().front().components.front().whitening;  // WᵀW = Σ⁻¹
  Matrix whitened(from.size(), mixtures().size());
  for (Index y = 0; y < whitened.cols(); ++y)
    whitened.col(y) = w * (mixtures()[y].components.front().mean - from);
  return {.slopes = whitened.transpose().lazyProduct(w), .offsets = -whitened.colwise().squaredNorm() / 2};
}

Matrix FisherDensities::discriminants(const Points& queries) const {
  Matrix linear = simd::affine(queries, centred_.slopes, origin(), centred_.offsets);
  if (linear.size() > 0 && !std::isfinite(simd::extent(linear.data(), linear.size()).mean))
    throw InputError(ErrorCode::bad_points, "A query is too far from the sample to be scored.");
  return linear;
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

Work<std::vector<Mixture>> class_gaussians(LabelledSample data, Covariance constraint, double ridge) {
  const auto family = std::make_shared<Gaussian>(constraint, ridge);
  std::vector<Mixture> gaussians;
  for (Index y = 0; y < data.classes(); ++y) {
    require_points(data, y, *family);
    WeightedFit fit = co_await fit_class(data, y, *family);
    fit.spread = fit.mass * fit.spread / (fit.mass - 1);
    gaussians.push_back(Mixture::of(family, constrained_component(*family, fit, data.sample)));
  }
  co_return gaussians;
}

Work<std::vector<Mixture>> pooled_gaussians(LabelledSample data, double ridge) {
  const auto family = std::make_shared<Gaussian>(Covariance::full, ridge);
  const Index d = data.sample.dimensions();
  const Index freedom = data.size() - data.classes();
  std::vector<Vector> means;
  Matrix scatter = Matrix::Zero(d, d);
  for (Index y = 0; y < data.classes(); ++y) {
    const WeightedFit fit = co_await fit_class(data, y, *family);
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
  co_return gaussians;
}

}  // namespace density
