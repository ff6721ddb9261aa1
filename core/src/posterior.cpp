#include "density/posterior.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "density/input_error.hpp"
#include "simd/likelihood_grid.hpp"

namespace density {
namespace {

/// A cell that cannot hold e⁻³⁰ of the whole is left as it is. Even far out, it could not affect a deviation.
constexpr double negligible = 30;
/// Nor can one that adds less than e⁻¹⁶ to the integral and to the variances.
constexpr double negligible_nearby = 16;
constexpr Index most_cells = 100'000;

// Effort is counted in observations taken in by a cell. To look at a cell costs about as much as ten.
constexpr Index effort_between_pauses = 20'000;
constexpr Index effort_of_a_look = 10;
constexpr Index longest_stretch = 4096;
constexpr Index cells_between_pauses = 256;

Observation observation_of(const LearningModel& model, double x) {
  double known = -infinity;
  for (Index j = 0; j < model.classes(); ++j)
    if (const MeanPrior& mean = model.means[j]; mean.belief == Belief::known)
      known = log_add(known, class_term(model, j).at(x - mean.first));
  return {.x = x, .known = known};
}

}  // namespace

Posterior::Posterior(Sample sample, LearningModel model)
    : sample_(std::move(sample)),
      model_(checked_model(sample_, std::move(model))),
      unknown_(model_.unknown()),
      observations_(std::make_shared<std::vector<Observation>>()) {
  for (Index j = 0; j < model_.classes(); ++j) ceiling_ = log_add(ceiling_, class_term(model_, j).log_peak);
  for (int axis = 0; const Index j : unknown_) {
    const MeanPrior& prior = model_.means[j];
    Interval hull{sample_.least()[0], sample_.greatest()[0]};
    if (prior.belief == Belief::normal)
      hull = {std::min(hull[0], prior.first), std::max(hull[1], prior.first)};
    plane_[axis++] = {.term = class_term(model_, j), .prior = prior, .hull = hull};
  }
  observe_up_to(0);
}

Interval Posterior::domain(int axis) const {
  const auto& [term, prior, hull] = plane_[axis];
  if (prior.belief == Belief::uniform) return {prior.first, prior.second};
  return {hull[0] - 1e3 * prior.second, hull[1] + 1e3 * prior.second};
}

std::span<const Observation> Posterior::observations(Index first, Index end) const {
  return std::span(*observations_).subspan(first, end - first);
}

void Posterior::observe_up_to(Index n) {
  require_option(n >= observed_ && n <= sample_.size(), "frame", "must lie within the sample");
  if (observed_ == coarsened_at_) cells_needed_ = std::ssize(cells_);
  observed_ = n;
  // A posterior that has narrowed or moved leaves many small cells behind, which each step would have to
  // pass.
  if (n >= 2 * coarsened_at_ || std::ssize(cells_) > 3 * cells_needed_) coarsen();
  begin_integral({});
}

void Posterior::coarsen() {
  // Each axis is cut at the ends of its hull, so that what lies beyond can be dismissed at once.
  std::array<std::array<double, 4>, 2> cuts{};
  for (int axis = 0; axis < 2; ++axis) {
    const auto [low, high] = domain(axis);
    const Interval& hull = plane_[axis].hull;
    cuts[axis] = {low, std::clamp(hull[0], low, high), std::clamp(hull[1], low, high), high};
  }
  cells_.clear();
  for (int n = 0; n < 9; ++n) {
    const Interval first{cuts[0][n % 3], cuts[0][n % 3 + 1]};
    const Interval second{cuts[1][n / 3], cuts[1][n / 3 + 1]};
    if (first[0] < first[1] && second[0] < second[1])
      cells_.push_back(PosteriorCell(plane_, {first, second}));
  }
  coarsened_at_ = observed_;
}

void Posterior::begin_integral(const PredictiveFactor& factor) {
  factor_ = factor;
  queue_ = {};
  counted_.clear();
  log_integral_ = log_heaviest_ = -infinity;
  for (Index n = 0; n < std::ssize(cells_); ++n) enqueue(n);
}

void Posterior::enqueue(Index cell) {
  // A cell far below the rest is not even kept up to date, until the observations it has missed could have
  // lifted it.
  const double bound = cells_[cell].log_bound(factor_) + real(observed_ - cells_[cell].seen()) * ceiling_;
  if (bound > log_integral_ - negligible) queue_.push({.log_bound = bound, .cell = cell});
}

bool Posterior::refine() {
  Index effort = 0;
  for (; std::ssize(*observations_) < observed_; effort += model_.classes()) {
    if (effort > effort_between_pauses) return true;
    observations_->push_back(observation_of(model_, sample_.points()(std::ssize(*observations_), 0)));
  }

  // The highest cells come first, since what they turn out to hold decides whether the others matter.
  for (; !queue_.empty() && queue_.top().log_bound > log_integral_ - negligible; effort += effort_of_a_look) {
    if (effort > effort_between_pauses) return true;
    const auto [bound, n] = queue_.top();
    queue_.pop();
    PosteriorCell& cell = cells_[n];
    const double depth = counted_.empty() ? 0 : log_integral_ - bound - cell.log_leverage(cells_[heaviest_]);
    if (depth > negligible_nearby) continue;
    if (cell.seen() < observed_) {
      const auto fresh = observations(cell.seen(), std::min(observed_, cell.seen() + longest_stretch));
      cell.observe(plane_, fresh);
      effort += std::ssize(fresh);
      enqueue(n);
    } else if (const auto axis = cell.axis_to_split(plane_, std::max(0., depth), factor_)) {
      if (std::ssize(cells_) == most_cells)
        throw InputError(ErrorCode::too_large,
                         "The posterior needs too fine a grid; narrow the priors or widen the deviations.",
                         "grid");
      const PosteriorCell upper = cell.half(plane_, *axis, 1);
      cell = cell.half(plane_, *axis, 0);
      cells_.push_back(upper);
      enqueue(n);
      enqueue(std::ssize(cells_) - 1);
      effort += 10 * effort_of_a_look;
    } else {
      const double log_mass = cell.log_mass(factor_);
      if (log_mass > log_heaviest_) {
        heaviest_ = n;
        log_heaviest_ = log_mass;
      }
      log_integral_ = log_add(log_integral_, log_mass);
      counted_.push_back(n);
    }
  }
  return false;
}

std::pair<Vector, Vector> Posterior::moments() const {
  Vector means = Vector::NullaryExpr(model_.classes(), [&](Index j) { return model_.means[j].first; });
  Vector deviations = Vector::Zero(model_.classes());
  for (int axis = 0; const Index j : unknown_) {
    // Measured in the class's deviation from a node, so that a far origin or an odd unit costs no digits.
    const double origin = cells_[heaviest_].nodes(axis)[node_count / 2];
    const double per_deviation = plane_[axis].term.per_deviation;
    double mass = 0;
    double sum = 0;
    double squares = 0;
    for (const Index n : counted_) {
      const double* node = cells_[n].nodes(axis).data();
      for (const double share : cells_[n].shares(axis, log_heaviest_)) {
        const double offset = (*node++ - origin) * per_deviation;
        mass += share;
        sum += share * offset;
        squares += share * offset * offset;
      }
    }
    const double shift = sum / mass;
    means[j] = origin + model_.deviations[j] * shift;
    deviations[j] = model_.deviations[j] * std::sqrt(std::max(0., squares / mass - shift * shift));
    ++axis;
  }
  return {means, deviations};
}

Work<Matrix> Posterior::log_class_densities(Points queries) const {
  check_points(queries, 1);
  Matrix result(queries.rows(), model_.classes());
  // A query may need a finer grid, which is made on a copy. The next can often use it too, until it gets
  // slow.
  Posterior finer = *this;
  for (Index j = 0, axis = 0; j < model_.classes(); ++j) {
    ClassTerm density = class_term(model_, j);
    density.log_peak -= std::log(model_.weights[j]);
    const bool is_known = model_.means[j].belief == Belief::known;
    for (Index q = 0; q < queries.rows(); ++q) {
      if (is_known) {
        result(q, j) = density.at(queries(q, 0) - model_.means[j].first);
        continue;
      }
      if (finer.cells_.size() > 2 * cells_.size() + 100) finer.cells_ = cells_;
      finer.begin_integral({.axis = static_cast<int>(axis), .x = queries(q, 0), .term = density});
      for (bool more = true; more; more = finer.refine()) co_yield real(q) / real(queries.rows());
      result(q, j) = finer.log_integral_ - log_integral_;
    }
    if (!is_known) ++axis;
  }
  co_return result;
}

Work<Vector> Posterior::density(Vector first, Vector second) const {
  const std::array<const Vector*, 2> places{&first, &second};
  const Index across = (first.size() + node_count - 1) / node_count;
  Vector result(first.size() * second.size());
  // The grid is taken in tiles of a cell's shape. At its edges, they repeat the last row or column.
  for (Index tile = 0; tile < across * ((second.size() + node_count - 1) / node_count); ++tile) {
    const std::array corner{tile % across * node_count, tile / across * node_count};
    const auto index = [&](int axis, int n) { return std::min(corner[axis] + n, places[axis]->size() - 1); };
    std::array<Nodal, 2> nodes{};
    std::array<Nodal, 2> log_priors{};
    for (int axis = 0; axis < std::ssize(unknown_); ++axis) {
      const auto [low, high] = domain(axis);
      for (int n = 0; n < node_count; ++n) {
        const double mean = nodes[axis][n] = (*places[axis])[index(axis, n)];
        log_priors[axis][n] = mean < low || mean > high ? -infinity : plane_[axis].prior.log_density(mean);
      }
    }
    NodeValues likelihoods;
    for (Index i = 0; i < observed_; i += longest_stretch) {
      simd::multiply_likelihoods(plane_, observations(i, std::min(observed_, i + longest_stretch)), nodes,
                                 likelihoods);
      co_yield real(corner[1]) / real(second.size());
    }
    const NodeGrid& logs = simd::as_logs(likelihoods);
    for (int r = 0; r < node_count; ++r)
      for (int c = 0; c < node_count; ++c)
        result[index(1, r) * first.size() + index(0, c)] =
            std::exp(logs[r][c] + log_priors[0][c] + log_priors[1][r] - log_integral_);
  }
  co_return result;
}

Work<Vector> Posterior::averaged_density(Vector first, Vector second) const {
  const std::array grid{std::move(first), std::move(second)};
  Vector result = Vector::Zero(grid[0].size() * grid[1].size());
  double log_whole = log_integral_;
  for (const Vector& along : grid)
    if (along.size() > 1) log_whole += std::log(along[1] - along[0]);
  for (Index done = 0; const Index n : counted_) {
    cells_[n].add_shares(grid, log_whole, result);
    if (++done % cells_between_pauses == 0) co_yield real(done) / real(std::ssize(counted_));
  }
  co_return result;
}

Vector Posterior::peak_widths() const {
  return Vector::NullaryExpr(std::ssize(unknown_),
                             [&](Index axis) { return cells_[heaviest_].width(static_cast<int>(axis)); });
}

Points Posterior::extent() const {
  Points result(unknown_.size(), 2);
  for (int axis = 0; axis < result.rows(); ++axis) {
    double most = 0;
    for (const Index n : counted_)
      most = std::max(most, simd::range(cells_[n].shares(axis, log_heaviest_))[1]);
    Interval ends{infinity, -infinity};
    for (const Index n : counted_) {
      const double* node = cells_[n].nodes(axis).data();
      for (const double share : cells_[n].shares(axis, log_heaviest_)) {
        if (share > 1e-5 * most) ends = {std::min(ends[0], *node), std::max(ends[1], *node)};
        ++node;
      }
    }
    result.row(axis) << ends[0], ends[1];
  }
  return result;
}

Vector Posterior::peak() const {
  return Vector::NullaryExpr(std::ssize(unknown_), [&](Index axis) {
    return cells_[heaviest_].nodes(static_cast<int>(axis))[node_count / 2];
  });
}

}  // namespace density
