#include "density/em_start.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/kmeans.hpp"
#include "density/weighted_fit.hpp"
#include "simd/clusters.hpp"

namespace density {
namespace {

constexpr int trial_count = 5;
constexpr Index trial_points = 2'000;
constexpr Index trial_iterations = 20;
constexpr Index trial_kmeans_iterations = 100;

bool nearly_equal(const Matrix& a, const Matrix& b) {
  return ((a - b).array().abs() <= 1e-9 * a.array().abs().max(b.array().abs())).all();
}

void check_spread(const Matrix& spread, const Matrix& first, Family family, const Vector& units) {
  const char* option = family == Family::laplace ? "scales" : "covariances";
  const Index d = units.size();
  require_option(spread.rows() == d && spread.cols() == d, option,
                 "must each suit " + std::to_string(d) + " features");
  const Vector widths =
      family == Family::laplace ? Vector(spread.diagonal()) : spread.diagonal().cwiseAbs().cwiseSqrt();
  require_option(spread.allFinite() && (widths.array() < 1e100 * units.array()).all(), option,
                 "are too large");
  require_option(nearly_equal(spread, spread.transpose()), option, "must be symmetric");
  require_option(Eigen::LLT<Matrix>(spread).info() == Eigen::Success, option,
                 family == Family::laplace ? "must be positive" : "must be positive definite");
  if (is_axis_aligned(family))
    require_option(spread == Matrix(spread.diagonal().asDiagonal()), option,
                   "must be diagonal in this family");
  if (family == Family::spherical)
    require_option(nearly_equal(spread, spread(0, 0) * Matrix::Identity(d, d)), option,
                   "must be multiples of the identity in the spherical family");
  if (family == Family::shared)
    require_option(nearly_equal(spread, first), option, "must all be the same in the shared family");
}

/// A component for each cell of these centres, which are in the standard units of `whole`.
Mixture fit_clusters(const Sample& whole, const Sample& part, Family family, const Points& centres) {
  const Index k = centres.rows();
  const Matrix g = memberships(simd::nearest_means(whole.standardise(part.points()), centres), k);
  Mixture mixture{.family = family, .weights = g.colwise().mean(), .components = {}};
  for (const WeightedFit& fit : weighted_fits(part, family, g, part.mean().transpose().replicate(k, 1)))
    mixture.components.push_back(make_component(family, fit.mean, fit.spread, floor_units(part, family)));
  return mixture;
}

/// A random part of the sample that is quick to work on, if one can hold k clusters.
Sample trial_sample(const Sample& sample, Index k, Random& random) {
  if (sample.size() <= trial_points) return sample;
  Indices rows;
  for (Index i = 0; i < sample.size(); ++i)
    if (random.below(sample.size() - i) < trial_points - std::ssize(rows)) rows.push_back(i);
  const Sample part = sample.subset(rows);
  return part.distinct_points(k) == k ? part : sample;
}

}  // namespace

Mixture complete_start(const Sample& sample, Family family, const GivenStart& given) {
  check_starting_means(sample, given.means);
  const Index k = given.means.rows();
  const Vector units = floor_units(sample, family);

  Mixture mixture{.family = family, .weights = Vector::Constant(k, 1 / real(k)), .components = {}};
  if (given.weights) mixture.weights = checked_probabilities(*given.weights, k, "weights");
  if (given.spreads) {
    const std::vector<Matrix>& spreads = *given.spreads;
    require_option(std::ssize(spreads) == k, family == Family::laplace ? "scales" : "covariances",
                   "must be as many as the means");
    for (Index j = 0; j < k; ++j) {
      check_spread(spreads[j], spreads[0], family, units);
      mixture.components.push_back(make_component(family, given.means.row(j), spreads[j], units));
    }
  } else {
    mixture.components.assign(k, fit_component(sample, family));
    for (Index j = 0; j < k; ++j) mixture.components[j].mean = given.means.row(j);
  }
  return mixture;
}

Work<Mixture> best_em_start(Sample sample, Family family, Index k, std::uint64_t seed) {
  check_cluster_count(sample, k);
  Random random(seed);
  const Sample part = trial_sample(sample, k, random);
  const Sample standard(sample.standardise(part.points()));

  Points best;
  double highest = -infinity;
  for (int trial = 0; trial < trial_count; ++trial) {
    const double progress = real(trial) / trial_count;
    const KMeans kmeans(standard, scattered_means(standard, k, random), trial_kmeans_iterations);
    const KMeansFrame clusters = co_await run_to_end(kmeans, progress);
    const Em em(part, fit_clusters(sample, part, family, clusters.means),
                {.max_iterations = trial_iterations, .fixed = {}});
    const EmFrame end = co_await run_to_end(em, progress);

    // Two trials often find one answer. Rounding must not choose between them, or a change of units would.
    const double score = end.stop == Stop::collapsed ? -infinity : end.log_likelihood / real(part.size());
    if (trial == 0 || score > highest + 1e-6) {
      best = clusters.means;
      highest = score;
    }
  }
  co_return fit_clusters(sample, sample, family, best);
}

Work<EmFrame> fit_mixture(Sample sample, Family family, Index k, std::uint64_t seed, EmOptions options) {
  Mixture start = co_await best_em_start(sample, family, k, seed);
  co_return co_await run_to_end(Em(sample, std::move(start), options));
}

Index lowest_bic(const std::vector<EmFrame>& fits) {
  const auto score = [](const EmFrame& fit) { return fit.stop == Stop::collapsed ? infinity : fit.bic; };
  return std::ranges::min_element(fits, {}, score) - fits.begin();
}

Work<EmFrame> fit_mixture_by_bic(Sample sample, Family family, std::uint64_t seed, EmOptions options) {
  const Index most = sample.distinct_points(most_components_by_bic);
  std::vector<EmFrame> fits;
  for (Index k = 1; k <= most; ++k) fits.push_back(co_await fit_mixture(sample, family, k, seed, options));
  co_return fits[lowest_bic(fits)];
}

}  // namespace density
