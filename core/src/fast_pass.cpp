#include "density/fast_pass.hpp"

#include <cmath>

#include "density/component.hpp"
#include "density/stretches.hpp"
#include "simd/columns.hpp"
#include "simd/moments.hpp"

namespace density {

Work<WeightedFits> fast_means(const Sample& sample, const Matrix& g, Points means, bool hold_means) {
  simd::WeightedSums pass(sample.points(), g);
  co_await in_stretches(sample.size(), pass.cost(), [&](Index first, Index end) { pass.add(first, end); });
  WeightedFits fits(g.cols());
  for (Index j = 0; j < g.cols(); ++j) {
    const simd::Moments sums = pass.of(j);
    fits[j].mass = sums.mass;
    fits[j].mean = hold_means || sums.mass == 0 ? Vector(means.row(j)) : sample.clamp(sums.first / sums.mass);
  }
  co_return fits;
}

namespace {

/// The sums are taken about the old mean, which saves a pass. With s = Σ g (x − μ) / Σ g, the new mean
/// is μ + s, and the covariance about it is the one about μ less s sᵀ. Returns false if the move was so much
/// longer than the cluster is wide that this subtraction has lost digits.
bool fit_moments(const Sample& sample, const simd::Moments& moments, const Vector& units, bool hold_mean,
                 WeightedFit& fit) {
  bool accurate = true;
  Matrix covariance = moments.second;
  if (moments.mass > 0) covariance /= moments.mass;
  if (moments.mass > 0 && !hold_mean) {
    const Vector shift = moments.first / moments.mass;
    const Vector moved = sample.clamp(fit.mean + shift.cwiseProduct(units));
    const Vector actual = (moved - fit.mean).cwiseQuotient(units);
    covariance -= shift * shift.transpose();
    accurate =
        !(actual.array().square() > 100 * (covariance.diagonal().array().abs() + variance_floor)).any();
    fit.mean = moved;
  }
  fit.mass = moments.mass;
  fit.spread = covariance.cwiseProduct(units * units.transpose());
  return accurate;
}

}  // namespace

Work<WeightedFits> fast_covariances(const Sample& sample, const Matrix& g, Points means, bool hold_means,
                                    bool diagonal_only) {
  Vector units = sample.units();
  for (double& unit : units) unit = std::ldexp(1, std::ilogb(unit));
  WeightedFits fits(g.cols());
  for (bool accurate = false; !accurate;) {
    simd::WeightedMoments pass(sample.points(), g, means, units, diagonal_only);
    co_await in_stretches(sample.size(), pass.cost(), [&](Index first, Index end) { pass.add(first, end); });
    accurate = true;
    for (Index j = 0; j < g.cols(); ++j) {
      fits[j].mean = means.row(j);
      if (!fit_moments(sample, pass.of(j), units, hold_means, fits[j])) accurate = false;
      means.row(j) = fits[j].mean;
    }
  }
  co_return fits;
}

Work<WeightedFits> fast_medians(const Sample& sample, const Matrix& g, Points means, bool hold_means) {
  const Index m = sample.size();
  WeightedFits fits(g.cols());
  for (Index j = 0; j < g.cols(); ++j) {
    auto& [mass, median, scales] = fits[j];
    mass = g.col(j).sum();
    median = means.row(j);
    scales.setZero(median.size(), 1);
    for (Index f = 0; f < median.size() && mass > 0; ++f) {
      if (!hold_means) {
        co_await sample.find_order(f);
        median[f] = weighted_median(sample, f, g.col(j), mass);
      }
      scales(f, 0) = simd::weighted_distance(&sample.points()(0, f), &g(0, j), m, median[f]) / mass;
      if (m > 10'000) co_yield real(j) / real(g.cols());
    }
  }
  co_return fits;
}

}  // namespace density
