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
constexpr std::size_t most_cells = 100'000;

/// The posterior of a mean with a normal prior lies between the prior and the points, give or take its
/// deviation.
PosteriorCell::Interval domain(const MeanPrior& prior, const Sample& sample) {
  if (prior.belief == Belief::uniform) return {prior.first, prior.second};
  return {std::min(prior.first, sample.least()[0]) - 1e3 * prior.second,
          std::max(prior.first, sample.greatest()[0]) + 1e3 * prior.second};
}

}  // namespace

Posterior::Posterior(Sample sample, LearningModel model)
    : sample_(std::move(sample)), model_(checked_model(sample_, std::move(model))) {
  const Indices unknown = model_.unknown();
  cells_.emplace_back(model_, std::array{domain(model_.means[unknown.front()], sample_),
                                         domain(model_.means[unknown.back()], sample_)});
  cells_.front().catch_up(model_, {});
}

void Posterior::observe_up_to(Index n) {
  require_option(n >= observed_ && n <= sample_.size(), "frame", "must lie within the sample");
  observed_ = n;
}

Vector Posterior::log_masses(const std::optional<PredictiveFactor>& factor) const {
  Vector logs(std::ssize(cells_));
  for (Index n = 0; const PosteriorCell& cell : cells_)
    logs[n++] = is_current(cell) ? cell.log_mass(factor) : -infinity;
  return logs;
}

std::optional<double> Posterior::refine(const std::optional<PredictiveFactor>& factor) {
  // A cell far below the rest is not even kept up to date, until the observations it has missed could have
  // lifted it.
  const double ceiling = ClassTerms(model_).ceiling();
  std::vector<double> bounds;
  bounds.reserve(cells_.size());
  for (const PosteriorCell& cell : cells_)
    bounds.push_back(cell.log_bound(factor) + real(observed_ - cell.seen()) * ceiling);
  const Vector masses = log_masses(factor);
  const double integral = log_sum_exp(masses);
  const double total = integral == -infinity ? std::ranges::max(bounds) : integral;

  // Work on the highest cells first, since what they turn out to hold decides whether the others matter.
  std::vector<std::pair<std::size_t, std::optional<int>>> to_do;
  double highest = -infinity;
  for (std::size_t n = 0; n < cells_.size(); ++n) {
    if (bounds[n] < total - negligible || bounds[n] == -infinity) continue;
    std::optional<int> axis;
    if (is_current(cells_[n])) {
      axis = cells_[n].axis_to_split(total - masses[static_cast<Index>(n)], factor);
      if (!axis) continue;
    }
    to_do.emplace_back(n, axis);
    highest = std::max(highest, bounds[n]);
  }

  Index effort = 0;
  for (const auto& [n, axis] : to_do) {
    if (bounds[n] < highest - negligible || effort > 20'000) continue;
    effort += axis ? 2 * observed_ : observed_ - cells_[n].seen();
    if (axis) {
      auto [low, high] = cells_[n].halves(model_, *axis);
      cells_[n] = std::move(low);
      cells_.emplace_back(std::move(high)).catch_up(model_, observations());
    }
    cells_[n].catch_up(model_, observations());
  }
  if (cells_.size() > most_cells)
    throw InputError(ErrorCode::too_large,
                     "The posterior needs too fine a grid; narrow the priors or widen the deviations.",
                     "grid");
  return to_do.empty() ? std::optional(integral) : std::nullopt;
}

Points Posterior::marginal(int axis) const {
  const double total = log_integral();
  constexpr Index nodes = PosteriorCell::node_count;
  Points rows(
      nodes * std::ranges::count_if(cells_, [&](const PosteriorCell& cell) { return is_current(cell); }), 2);
  Index next = 0;
  for (const PosteriorCell& cell : cells_) {
    if (!is_current(cell)) continue;
    rows.middleRows(next, nodes) << cell.nodes(axis),
        exponentials(Vector::Map(cell.log_masses(axis).data(), nodes).array() - total);
    next += nodes;
  }
  rows.col(1) /= rows.col(1).sum();
  return rows;
}

std::pair<Vector, Vector> Posterior::moments() const {
  Vector means = Vector::NullaryExpr(model_.classes(), [&](Index j) { return model_.means[j].first; });
  Vector deviations = Vector::Zero(model_.classes());
  for (int axis = 0; const Index j : model_.unknown()) {
    const Points nodes = marginal(axis++);
    const auto mass = nodes.col(1).array();
    // Measured in the class's deviation from a node, so that a far origin or an odd unit costs no digits.
    Index heaviest = 0;
    mass.maxCoeff(&heaviest);
    const Eigen::ArrayXd offsets = (nodes.col(0).array() - nodes(heaviest, 0)) / model_.deviations[j];
    const double shift = (mass * offsets).sum();
    means[j] = nodes(heaviest, 0) + model_.deviations[j] * shift;
    deviations[j] = model_.deviations[j] * std::sqrt((mass * (offsets - shift).square()).sum());
  }
  return {means, deviations};
}

double Posterior::integrate(const PredictiveFactor& factor) {
  std::optional<double> integral;
  while (!integral) integral = refine(factor);
  return *integral;
}

Matrix Posterior::log_class_densities(const Points& queries) const {
  check_points(queries, 1);
  const Mixture known = model_.mixture(Vector::Zero(2));
  Matrix result(queries.rows(), model_.classes());
  for (Index j = 0; j < model_.classes(); ++j)
    result.col(j) = Mixture::of(known.family, known.components[j]).log_density(queries);

  // A query may need a finer grid, which is made on a copy. The next can often use it too, until it gets
  // slow.
  Posterior finer = *this;
  const double total = log_integral();
  for (int axis = 0; const Index j : model_.unknown()) {
    for (Index q = 0; q < queries.rows(); ++q) {
      const PredictiveFactor factor{.axis = axis,
                                    .x = queries(q, 0),
                                    .deviation = model_.deviations[j],
                                    .log_peak = known.components[j].log_peak};
      if (finer.cells_.size() > 2 * cells_.size() + 500) finer = *this;
      result(q, j) = finer.integrate(factor) - total;
    }
    ++axis;
  }
  return result;
}

Matrix Posterior::log_density(const Vector& first, const Vector& second) const {
  const Indices unknown = model_.unknown();
  require_option(first.size() % 8 == 0 && (unknown.size() == 2 || second.size() == 1), "grid",
                 "must have a multiple of 8 columns, and one row for one unknown");
  const auto log_prior = [&](Index j, double mean) {
    const auto [low, high] = domain(model_.means[j], sample_);
    return mean < low || mean > high ? -infinity : model_.means[j].log_density(mean);
  };
  Matrix logs = Matrix::NullaryExpr(first.size(), second.size(), [&](Index a, Index b) {
    return log_prior(unknown[0], first[a]) + (unknown.size() == 2 ? log_prior(unknown[1], second[b]) : 0);
  });
  simd::add_log_likelihoods(model_, observations(), first, second, logs);
  return logs.transpose().array() - log_integral();
}

Points Posterior::extent() const {
  Points result(model_.unknown().size(), 2);
  for (int axis = 0; axis < result.rows(); ++axis) {
    const Points nodes = marginal(axis);
    const auto matters = nodes.col(1).array() > 1e-5 * nodes.col(1).maxCoeff();
    result.row(axis) << matters.select(nodes.col(0), infinity).minCoeff(),
        matters.select(nodes.col(0), -infinity).maxCoeff();
  }
  return result;
}

Vector Posterior::peak() const {
  Index n = 0;
  log_masses({}).maxCoeff(&n);
  const PosteriorCell& heaviest = cells_[n];
  return Vector::NullaryExpr(std::ssize(model_.unknown()),
                             [&](Index axis) { return heaviest.nodes(static_cast<int>(axis)).mean(); });
}

}  // namespace density
