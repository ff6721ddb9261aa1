#include "density/family.hpp"

#include <algorithm>
#include <utility>

#include "density/input_error.hpp"

namespace density {

void Family::check_spreads(const std::vector<Matrix>& /*spreads*/, const Sample& /*sample*/) const {
  require_option(false, "start", "takes no spreads in the " + options().name + " family");
}

Component Family::marginal(const Component& theta, const Indices& features) const {
  Component result{.mean = theta.mean(features)};
  if (theta.spread.size() > 0) result.spread = theta.spread(features, Eigen::placeholders::all);
  return result;
}

std::vector<WeightedFit> Family::fit_each(const Sample& sample, const Matrix& g, const Points& means,
                                          bool hold_means) const {
  std::vector<WeightedFit> fits;
  for (Index j = 0; j < g.cols(); ++j) {
    const double mass = g.col(j).sum();
    const Vector mean = hold_means || mass == 0 ? Vector(means.row(j)) : fit_mean(sample, g.col(j));
    Matrix spread = fit_spread(sample, g.col(j), mean);
    if (mass == 0) spread.setZero();
    fits.push_back({.mass = mass, .mean = mean, .spread = spread});
  }
  return fits;
}

Component constrained_component(const Family& family, WeightedFit fit, const Sample& sample) {
  std::vector<WeightedFit> fits{std::move(fit)};
  family.constrain(fits);
  return family.component(fits.front().mean, fits.front().spread, sample);
}

Component fit_component(const Family& family, const Sample& sample, const Vector& g) {
  const WeightedFit fit = family.fit_each(sample, g, sample.mean().transpose(), false).front();
  return constrained_component(family, fit, sample);
}

Component fit_component(const Family& family, const Sample& sample) {
  return fit_component(family, sample, Vector::Ones(sample.size()));
}

bool allows_means(const Family& family, const Points& means) {
  const auto [least, greatest] = family.mean_bounds();
  return means.minCoeff() >= least && means.maxCoeff() <= greatest;
}

Points starting_means(const Family& family, const Sample& sample, const Points& points) {
  const auto [least, greatest] = family.mean_bounds();
  return Points::NullaryExpr(points.rows(), points.cols(), [&](Index j, Index f) {
    const double x = points(j, f);
    return x == least || x == greatest ? x + std::clamp((sample.mean()[f] - x) / 2, -0.5, 0.5) : x;
  });
}

}  // namespace density
