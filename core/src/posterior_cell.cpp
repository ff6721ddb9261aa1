#include "density/posterior_cell.hpp"

#include <algorithm>
#include <cmath>

#include "simd/likelihood_grid.hpp"

namespace density {
namespace {

// The Gauss–Lobatto rule of 8 nodes for a mean over [−1, 1]. It is exact to degree 13 and includes both ends.
constexpr Nodal lobatto_nodes{-1,
                              -0.8717401485096066,
                              -0.5917001814331423,
                              -0.2092992179024789,
                              0.2092992179024789,
                              0.5917001814331423,
                              0.8717401485096066,
                              1};
constexpr Nodal lobatto_weights{1. / 56,
                                0.2107042271435060 / 2,
                                0.3411226924835044 / 2,
                                0.4124587946587039 / 2,
                                0.4124587946587039 / 2,
                                0.3411226924835044 / 2,
                                0.2107042271435060 / 2,
                                1. / 56};

// Between two nodes a gap apart, a function with curvature c rises at most c · gap² / 8 above the higher. The
// widest gap is 0.21 of the side.
constexpr double rise_per_bend = 0.21 * 0.21 / 8;

// The rule is good to about 1e-5 on a Gaussian over 4 deviations, and on an exponential that changes by e¹².
// With one unknown, cells are cheap enough to be half as wide.
double most_deviations(const ThetaPlane& plane) { return plane[1].is_used() ? 4 : 2; }
constexpr double most_log_range = 12;

double square(double x) { return x * x; }

/// Replaces values at the nodes by those of their polynomial at the nodes of one half, in Newton's form.
/// Returns whether its last terms are too small to matter, and so whether it stands for the function between
/// the nodes.
bool interpolate_half(Nodal& values, int which) {
  Nodal differences = values;
  for (int order = 1; order < node_count; ++order)
    for (int n = node_count - 1; n >= order; --n)
      differences[n] = (differences[n] - differences[n - 1]) / (lobatto_nodes[n] - lobatto_nodes[n - order]);
  for (int n = 0; n < node_count; ++n) {
    const double place = (lobatto_nodes[n] - 1) / 2 + which;
    double value = 0;
    for (int k = node_count - 1; k >= 0; --k) value = differences[k] + (place - lobatto_nodes[k]) * value;
    values[n] = value;
  }
  // Nothing is gained by asking for less than the rounding that the values already have.
  const double last_terms = std::abs(differences[7]) / 64 + std::abs(differences[6]) / 256;
  return last_terms < 1e-6 + 1e-14 * std::abs(differences[0]);
}

/// The stretch of a side that one node stands for, measured so that box n of a grid runs from n to n + 1.
struct Strip {
  double from = 0;
  double to = 0;

  double share_below(double edge) const {
    return edge <= from ? 0 : std::min(1., (edge - from) / (to - from));
  }
  double share_in(Index box) const { return share_below(real(box + 1)) - share_below(real(box)); }
};

/// Each is as long as its node's weight. A grid of one point has one box, which holds everything.
std::array<Strip, node_count> strips_of(const Interval& side, const Vector& grid) {
  const double step = grid.size() > 1 ? grid[1] - grid[0] : infinity;
  std::array<Strip, node_count> strips{};
  double edge = (side[0] - grid[0]) / step + 0.5;
  for (int n = 0; n < node_count; ++n) {
    strips[n] = {.from = edge, .to = edge + lobatto_weights[n] * (side[1] - side[0]) / step};
    edge = strips[n].to;
  }
  return strips;
}

/// The first of the boxes that a strip touches, and one past the last.
std::array<Index, 2> boxes_under(const Strip& strip, Index count) {
  const auto box = [&](double place) { return static_cast<Index>(std::clamp(place, 0., real(count))); };
  return {box(strip.from), box(strip.to + 1)};
}

}  // namespace

PosteriorCell::PosteriorCell(const ThetaPlane& plane, const std::array<Interval, 2>& sides)
    : sides_(sides), log_area_(std::log(width(0)) + std::log(width(1))) {
  NodeGrid& logs = values_.grid;
  for (int axis = 0; axis < 2; ++axis) {
    for (int n = 0; n < node_count; ++n) {
      nodes_[axis][n] = sides[axis][0] + width(axis) / 2 * (lobatto_nodes[n] + 1);
      const double log_prior = plane[axis].prior.log_density(nodes_[axis][n]);
      for (int k = 0; k < node_count; ++k) (axis == 0 ? logs[k][n] : logs[n][k]) += log_prior;
    }
  }
  summarise(plane);
}

void PosteriorCell::observe(const ThetaPlane& plane, std::span<const Observation> observations) {
  seen_ += std::ssize(observations);
  const auto most = simd::multiply_likelihoods(plane, observations, nodes_, values_);
  for (int axis = 0; axis < 2; ++axis) responsibilities_[axis] += most[axis];
  summarise(plane);
}

void PosteriorCell::summarise(const ThetaPlane& plane) {
  log_top_ = simd::log_marginals(values_, lobatto_weights, log_peaks_, log_means_);
  for (int axis = 0; axis < 2; ++axis) {
    const auto& [term, prior, hull] = plane[axis];
    bends_[axis] = responsibilities_[axis] * square(width(axis) * term.per_deviation);
    if (prior.belief == Belief::normal) bends_[axis] += square(width(axis) / prior.second);
    const bool falls_away = sides_[axis][1] <= hull[0] || sides_[axis][0] >= hull[1];
    rises_[axis] = falls_away ? 0 : rise_per_bend * bends_[axis];
  }
}

Nodal PosteriorCell::with_factor(Nodal logs, const PredictiveFactor& factor) const {
  if (factor.term.per_deviation > 0)
    for (int n = 0; n < node_count; ++n) logs[n] += factor.term.at(factor.x - nodes_[factor.axis][n]);
  return logs;
}

/// The width of a side, squared, in deviations of the narrowest Gaussian that the integrand could contain.
double PosteriorCell::bend(int axis, const PredictiveFactor& factor) const {
  return bends_[axis] + (factor.axis == axis ? square(width(axis) * factor.term.per_deviation) : 0);
}

Nodal PosteriorCell::shares(int axis, double log_whole) const {
  return simd::weighted_exp(log_means_[axis], lobatto_weights, log_whole - log_area_);
}

void PosteriorCell::add_shares(const std::array<Vector, 2>& grid, double log_whole, Vector& boxes) const {
  NodeValues values = values_;
  const NodeGrid& logs = simd::as_logs(values);
  const auto across = strips_of(sides_[0], grid[0]);
  const auto up = strips_of(sides_[1], grid[1]);
  for (int j = 0; j < node_count; ++j) {
    const Nodal line = simd::weighted_exp(logs[j], lobatto_weights, log_whole - log_area_);
    for (auto [row, top] = boxes_under(up[j], grid[1].size()); row < top; ++row) {
      const double of_row = lobatto_weights[j] * up[j].share_in(row);
      for (int i = 0; i < node_count; ++i)
        for (auto [column, end] = boxes_under(across[i], grid[0].size()); column < end; ++column)
          boxes[row * grid[0].size() + column] += of_row * line[i] * across[i].share_in(column);
    }
  }
}

double PosteriorCell::log_mass(const PredictiveFactor& factor) const {
  return log_area_ + simd::log_mean_exp(with_factor(log_means_[factor.axis], factor), lobatto_weights);
}

double PosteriorCell::log_bound(const PredictiveFactor& factor) const {
  if (factor.term.per_deviation == 0) return log_area_ + log_top_ + rises_[0] + rises_[1];
  // Either the posterior and the factor are each at their highest, or their product is near its highest node.
  const int along = factor.axis;
  const double nearest = std::clamp(factor.x, sides_[along][0], sides_[along][1]);
  const double apart = log_top_ + rises_[along] + factor.term.at(factor.x - nearest);
  const double together =
      simd::range(with_factor(log_peaks_[along], factor))[1] + rise_per_bend * bend(along, factor);
  return log_area_ + std::min(apart, together) + rises_[1 - along];
}

double PosteriorCell::log_leverage(const PosteriorCell& centre) const {
  double farthest = 0;  // In widths of the centre, which is some four deviations across
  for (int axis = 0; axis < 2; ++axis) {
    const auto [low, high] = centre.sides_[axis];
    farthest = std::max(farthest, std::max(sides_[axis][1] - low, high - sides_[axis][0]) / (high - low));
  }
  return 2 * std::log(4 * farthest);
}

std::optional<int> PosteriorCell::axis_to_split(const ThetaPlane& plane, double depth,
                                                const PredictiveFactor& factor) const {
  std::optional<int> worst;
  double excess = 1;
  for (int axis = 0; axis < 2; ++axis) {
    const auto [lowest, highest] =
        simd::range(axis == factor.axis ? with_factor(log_means_[axis], factor) : log_means_[axis]);
    // The rule's error grows no faster than the 14th power of the width, so a deep cell can be wider.
    const double too_sharp = std::sqrt(bend(axis, factor)) / (most_deviations(plane) * (1 + depth / 14));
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

PosteriorCell PosteriorCell::half(const ThetaPlane& plane, int axis, int which) const {
  auto sides = sides_;
  sides[axis][1 - which] = sides_[axis][0] + width(axis) / 2;
  PosteriorCell part(plane, sides);
  // Between nodes further apart than these, an observation could make a peak that none of them shows.
  if (width(axis) * plane[axis].term.per_deviation > 2) return part;

  NodeValues values = values_;
  NodeGrid& logs = simd::as_logs(values);
  for (int k = 0; k < node_count; ++k) {
    Nodal line{};
    for (int n = 0; n < node_count; ++n) line[n] = axis == 0 ? logs[k][n] : logs[n][k];
    if (!interpolate_half(line, which)) return part;
    for (int n = 0; n < node_count; ++n) (axis == 0 ? logs[k][n] : logs[n][k]) = line[n];
  }
  part.values_ = values;
  part.seen_ = seen_;
  part.responsibilities_ = responsibilities_;
  part.summarise(plane);
  return part;
}

}  // namespace density
