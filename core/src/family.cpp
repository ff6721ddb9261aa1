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

Work<WeightedFits> Family::fit_each(const Sample& sample, const Matrix& g, Points means,
                                    bool hold_means) const {
  WeightedFits fits;
  for (Index j = 0; j < g.cols(); ++j) {
    const double mass = g.col(j).sum();
    const Vector mean = hold_means || mass == 0 ? Vector(means.row(j)) : fit_mean(sample, g.col(j));
    Matrix spread = fit_spread(sample, g.col(j), mean);
    if (mass == 0) spread.setZero();
    fits.push_back({.mass = mass, .mean = mean, .spread = spread});
    co_yield real(j) / real(g.cols());
  }
  co_return fits;
}

Component constrained_component(const Family& family, WeightedFit fit, const Sample& sample) {
  std::vector<WeightedFit> fits{std::move(fit)};
  family.constrain(fits);
  return family.component(fits.front().mean, fits.front().spread, sample);
}

Work<Component> fit_component(const Family& family, const Sample& sample, Matrix g) {
  if (g.size() == 0) g.setOnes(sample.size(), 1);
  const WeightedFits fits = co_await family.fit_each(sample, g, sample.mean().transpose(), false);
  co_return constrained_component(family, fits.front(), sample);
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
