#include "density/posterior_cell.hpp"

#include <algorithm>
#include <cmath>

#include "simd/likelihood_grid.hpp"

namespace density {
namespace {

// The Gauss–Lobatto rule of 8 nodes on [−1, 1], which is exact to degree 13 and includes both ends.
constexpr std::array lobatto_nodes{-1.,
                                   -0.8717401485096066,
                                   -0.5917001814331423,
                                   -0.2092992179024789,
                                   0.2092992179024789,
                                   0.5917001814331423,
                                   0.8717401485096066,
                                   1.};
constexpr std::array lobatto_weights{1. / 28,
                                     0.2107042271435060,
                                     0.3411226924835044,
                                     0.4124587946587039,
                                     0.4124587946587039,
                                     0.3411226924835044,
                                     0.2107042271435060,
                                     1. / 28};
constexpr double widest_gap = 0.21;  // Between neighbouring nodes, as a share of the side.

// The rule is good to about 1e-5 on a Gaussian over 4 deviations, and on an exponential that changes by e¹².
// With one unknown, cells are cheap enough to be half as wide.
constexpr double most_deviations(int axes) { return axes == 1 ? 2 : 4; }
constexpr double most_log_range = 12;

double square(double x) { return x * x; }

/// A quick bound from above on e^−t, for t ≥ 0.
double above_decay(double t) { return 1 / square(square(square(1 + t / 8))); }

}  // namespace

PosteriorCell::PosteriorCell(const LearningModel& model, std::array<Interval, 2> sides)
    : axes_(static_cast<int>(model.unknown().size())), sides_(sides) {
  std::array<Vector, 2> log_priors{Vector::Zero(1), Vector::Zero(1)};
  nodes_[1] = Vector::Zero(1);
  for (int axis = 0; axis < axes_; ++axis) {
    const MeanPrior& prior = model.means[model.unknown()[axis]];
    nodes_[axis] =
        sides[axis][0] + width(axis) / 2 * (Vector::Map(lobatto_nodes.data(), node_count).array() + 1);
    log_priors[axis] = nodes_[axis].unaryExpr([&](double mean) { return prior.log_density(mean); });
    for (Index n = 0; n < node_count; ++n)
      log_weights_[axis][n] = std::log(width(axis) / 2 * lobatto_weights[n]);
    if (prior.belief == Belief::normal) bend_[axis] = square(width(axis) / prior.second);
  }
  logs_ = log_priors[0].replicate(1, log_priors[1].size()).rowwise() + log_priors[1].transpose();
}

void PosteriorCell::catch_up(const LearningModel& model, std::span<const double> observations) {
  const auto fresh = observations.subspan(seen_);
  seen_ = std::ssize(observations);
  simd::add_log_likelihoods(model, fresh, nodes_[0], nodes_[1], logs_);
  add_curvature(model, fresh);

  for (int axis = 0; axis < axes_; ++axis) {
    for (Index n = 0; n < node_count; ++n) {
      Nodal across = log_weights_[1 - axis];
      for (Index k = 0; k < logs_.cols(); ++k) across[k] += axis == 0 ? logs_(n, k) : logs_(k, n);
      log_marginals_[axis][n] = axes_ == 1 ? logs_(n, 0) : simd::log_sum_exp(across);
    }
  }
}

/// A responsibility is at most its own term at its best over the largest other term at its worst.
void PosteriorCell::add_curvature(const LearningModel& model, std::span<const double> observations) {
  const Indices unknown = model.unknown();
  const ClassTerms terms(model);
  for (int axis = 0; axis < axes_; ++axis) {
    const Interval& own = sides_[axis];
    const Interval& other = sides_[1 - axis];
    double responsibilities = 0;
    for (const double x : observations) {
      const double best = terms.at(unknown[axis], x - std::clamp(x, own[0], own[1]));
      double rival = terms.known(x);
      if (axes_ == 2)
        rival = std::max(rival, terms.at(unknown[1 - axis], std::max(x - other[0], other[1] - x)));
      responsibilities += above_decay(std::max(0., rival - best));
    }
    bend_[axis] += responsibilities * square(width(axis) / model.deviations[unknown[axis]]);
  }
}

PosteriorCell::Nodal PosteriorCell::log_marginal(int axis,
                                                 const std::optional<PredictiveFactor>& factor) const {
  Nodal logs = log_marginals_[axis];
  if (!factor || factor->axis != axis) return logs;
  const double* mean = nodes_[axis].data();
  for (double& log : logs) log += factor->log_peak - square((factor->x - *mean++) / factor->deviation) / 2;
  return logs;
}

/// The width of a side, in deviations of the narrowest Gaussian that the integrand could contain.
double PosteriorCell::sharpness(int axis, const std::optional<PredictiveFactor>& factor) const {
  return std::sqrt(bend_[axis] +
                   (factor && factor->axis == axis ? square(width(axis) / factor->deviation) : 0));
}

PosteriorCell::Nodal PosteriorCell::log_masses(int axis,
                                               const std::optional<PredictiveFactor>& factor) const {
  Nodal logs = log_marginal(axis, factor);
  for (Index n = 0; n < node_count; ++n) logs[n] += log_weights_[axis][n];
  return logs;
}

double PosteriorCell::log_mass(const std::optional<PredictiveFactor>& factor) const {
  return simd::log_sum_exp(log_masses(factor ? factor->axis : 0, factor));
}

double PosteriorCell::log_bound(const std::optional<PredictiveFactor>& factor) const {
  // Between two nodes a gap apart, a function with curvature c rises at most c · gap² / 8 above the higher.
  const int along = factor ? factor->axis : 0;
  double bound =
      std::ranges::max(log_marginal(along, factor)) + std::log(width(along) / (lobatto_weights[0] / 2));
  for (int axis = 0; axis < axes_; ++axis) bound += square(widest_gap * sharpness(axis, factor)) / 8;
  return bound;
}

std::optional<int> PosteriorCell::axis_to_split(double depth,
                                                const std::optional<PredictiveFactor>& factor) const {
  std::optional<int> worst;
  double excess = 1;
  for (int axis = 0; axis < axes_; ++axis) {
    const auto [lowest, highest] = std::ranges::minmax(log_marginal(axis, factor));
    const double too_sharp = sharpness(axis, factor) / most_deviations(axes_);
    // A slope matters where the posterior is pressed against the end of a uniform prior.
    const double too_steep = (highest - lowest) / (most_log_range + 4 * depth);
    const double need = too_sharp > 1 ? too_sharp : std::min(too_steep, 2.);
    const bool divisible = width(axis) > 1e-13 * std::abs(sides_[axis][0]);
    if (need > excess && divisible) {
      worst = axis;
      excess = need;
    }
  }
  return worst;
}

std::array<PosteriorCell, 2> PosteriorCell::halves(const LearningModel& model, int axis) const {
  auto low = sides_;
  auto high = sides_;
  low[axis][1] = high[axis][0] = sides_[axis][0] + width(axis) / 2;
  return {PosteriorCell(model, low), PosteriorCell(model, high)};
}

}  // namespace density
