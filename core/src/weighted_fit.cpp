#include "density/weighted_fit.hpp"

#include <utility>

#include "simd/moments.hpp"

namespace density {
namespace {

/// The sums are taken about the old means, which saves a pass. With s = Σ g (x − μ) / Σ g, the new mean
/// is μ + s, and the covariance about it is the one about μ less s sᵀ.
std::vector<WeightedFit> gaussian_fits(const Sample& sample, const Matrix& g, Points means, bool hold_means,
                                       bool diagonal_only) {
  const Vector units = sample.units();
  std::vector<WeightedFit> fits;
  // After a move much longer than the cluster is wide, that subtraction has lost digits: sum again.
  for (bool accurate = false; !accurate;) {
    accurate = true;
    fits.clear();
    for (const simd::Moments& moments :
         simd::weighted_moments(sample.points(), g, means, units, diagonal_only)) {
      auto mean = means.row(std::ssize(fits)).transpose();
      Matrix covariance = moments.second;
      if (moments.mass > 0) covariance /= moments.mass;
      if (moments.mass > 0 && !hold_means) {
        const Vector shift = moments.first / moments.mass;
        const Vector moved =
            (mean + shift.cwiseProduct(units)).cwiseMax(sample.least()).cwiseMin(sample.greatest());
        const Vector actual = (moved - mean).cwiseQuotient(units);
        covariance -= shift * shift.transpose();
        if ((actual.array().square() > 100 * (covariance.diagonal().array().abs() + variance_floor)).any())
          accurate = false;
        mean = moved;
      }
      fits.push_back(
          {.mass = moments.mass, .mean = mean, .spread = covariance.cwiseProduct(units * units.transpose())});
    }
  }
  return fits;
}

/// The smallest value with half the weight at or below it.
double weighted_median(const Sample& sample, Index feature, const Eigen::Ref<const Vector>& g, double mass) {
  const double half = mass / 2 * (1 - 1e-12);
  double below = 0;
  for (const Index i : sample.order(feature)) {
    below += g[i];
    if (below >= half) return sample.points()(i, feature);
  }
  return sample.greatest()[feature];
}

WeightedFit laplace_fit(const Sample& sample, const Eigen::Ref<const Vector>& g, Vector mean,
                        bool hold_mean) {
  const Index d = sample.dimensions();
  WeightedFit fit{.mass = g.sum(), .mean = std::move(mean), .spread = Matrix::Zero(d, d)};
  for (Index f = 0; f < d && fit.mass > 0; ++f) {
    if (!hold_mean) fit.mean[f] = weighted_median(sample, f, g, fit.mass);
    fit.spread(f, f) = ((sample.points().col(f).array() - fit.mean[f]).abs() * g.array()).sum() / fit.mass;
  }
  return fit;
}

void restrict_covariances(Family family, std::vector<WeightedFit>& fits) {
  const Index d = fits.front().mean.size();
  double mass = 0;
  for (const WeightedFit& fit : fits) mass += fit.mass;
  Matrix average = Matrix::Zero(d, d);
  for (const WeightedFit& fit : fits) average += fit.mass / mass * fit.spread;

  for (WeightedFit& fit : fits) {
    if (family == Family::diagonal) fit.spread = Matrix(fit.spread.diagonal().asDiagonal());
    if (family == Family::spherical) fit.spread = fit.spread.diagonal().mean() * Matrix::Identity(d, d);
    if (family == Family::shared) fit.spread = average;
  }
}

}  // namespace

std::vector<WeightedFit> weighted_fits(const Sample& sample, Family family, const Matrix& g, Points means,
                                       bool hold_means) {
  std::vector<WeightedFit> fits;
  if (family == Family::laplace) {
    for (Index j = 0; j < g.cols(); ++j)
      fits.push_back(laplace_fit(sample, g.col(j), means.row(j), hold_means));
  } else {
    fits = gaussian_fits(sample, g, std::move(means), hold_means, is_axis_aligned(family));
    restrict_covariances(family, fits);
  }
  return fits;
}

Component fit_component(const Sample& sample, Family family) {
  const WeightedFit fit =
      weighted_fits(sample, family, Matrix::Ones(sample.size(), 1), sample.mean().transpose()).front();
  return make_component(family, fit.mean, fit.spread, floor_units(sample, family));
}

}  // namespace density
