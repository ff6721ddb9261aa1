#include "density/fast_pass.hpp"

#include "density/component.hpp"
#include "simd/moments.hpp"

namespace density {

std::vector<WeightedFit> fast_means(const Sample& sample, const Matrix& g, const Points& means,
                                    bool hold_means) {
  std::vector<WeightedFit> fits;
  for (const simd::Moments& sums : simd::weighted_sums(sample.points(), g)) {
    const Vector guess = means.row(std::ssize(fits));
    fits.push_back({.mass = sums.mass,
                    .mean = hold_means || sums.mass == 0 ? guess : sample.clamp(sums.first / sums.mass)});
  }
  return fits;
}

/// The sums are taken about the old means, which saves a pass. With s = Σ g (x − μ) / Σ g, the new mean
/// is μ + s, and the covariance about it is the one about μ less s sᵀ.
std::vector<WeightedFit> fast_covariances(const Sample& sample, const Matrix& g, Points means,
                                          bool hold_means, bool diagonal_only) {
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
        const Vector moved = sample.clamp(mean + shift.cwiseProduct(units));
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

}  // namespace density
