#include "density/leave_one_out.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "density/input_error.hpp"
#include "neighbourhood.hpp"

namespace density {

ParzenOptions Candidates::operator[](Index c) const {
  ParzenOptions options{.kernel = kernel, .metric = metric, .h = {}, .widths = {}, .neighbours = {}};
  if (!neighbours.empty())
    options.neighbours = neighbours[c];
  else if (widths)
    options.widths = h[c] * *widths;
  else
    options.h = h[c];
  return options;
}

LeaveOneOut::LeaveOneOut(LabelledSample data, Candidates candidates, const PriorsAndLosses& given)
    : data_(std::move(data)),
      candidates_(std::move(candidates)),
      rule_(data_, given),
      priors_given_(given.priors.has_value()) {
  require_option((candidates_.h.size() == 0) != candidates_.neighbours.empty(), "h",
                 "or k must list some candidates, but not both");
  const Sample& sample = data_.sample;
  if (sample.size() < 2)
    throw InputError(ErrorCode::too_few_points, "Leaving one out needs at least two points.");
  for (const Index k : candidates_.neighbours) check_neighbour_count(k, sample.size() - 1);
  for (Index c = 0; c < candidates_.h.size(); ++c)
    fixed_windows_.push_back(WindowRule(sample, candidates_[c]).at({}));

  const Vector scale =
      fixed_windows_.empty() ? Vector::Ones(sample.dimensions()) : fixed_windows_.front().metric.scale;
  for (Index y = 0; y < data_.classes(); ++y) classes_.emplace_back(data_.points_of(y), scale);
  if (fixed_windows_.empty()) all_points_.emplace(sample.points(), scale);
}

std::vector<Window> LeaveOneOut::windows(Index i) const {
  if (!all_points_) return fixed_windows_;
  const Vector x = data_.sample.point(i);
  std::vector<Window> result;
  for (const double h : variable_widths(*all_points_, x, candidates_.metric, candidates_.neighbours, true))
    result.push_back(Window::round(candidates_.kernel, candidates_.metric, h, x.size()));
  return result;
}

Matrix LeaveOneOut::log_densities(Index i) const {
  const std::vector<Window> around = windows(i);
  const Vector x = data_.sample.point(i);
  Matrix result(around.size(), data_.classes());
  for (Index y = 0; y < data_.classes(); ++y) {
    const bool own = y == data_.labels[i];
    const Vector sums = log_kernel_sums(classes_[y], x, around, own);
    for (Index c = 0; c < result.rows(); ++c)
      result(c, y) = around[c].log_average(sums[c], classes_[y].size() - (own ? 1 : 0));
  }
  return result;
}

BayesRule LeaveOneOut::rule(Index i) const {
  if (priors_given_) return rule_;
  Vector counts = data_.counts();
  --counts[data_.labels[i]];
  return rule_.with_priors(counts / counts.sum());
}

Work<LeaveOneOutErrors> leave_one_out_errors(LabelledSample data, Candidates candidates,
                                             PriorsAndLosses given, Index most_points) {
  const LeaveOneOut leave_one_out(data, candidates, given);
  LeaveOneOutErrors result{.errors = Indices(candidates.size()),
                           .left_out = subsample(data.sample.size(), most_points),
                           .decisions = {}};
  for (const Index i : result.left_out) {
    const BayesRule rule = leave_one_out.rule(i);
    const Matrix log_densities = leave_one_out.log_densities(i);
    for (Index c = 0; c < candidates.size(); ++c) {
      const Index decision = rule.decide(log_densities.row(c));
      if (decision != data.labels[i]) ++result.errors[c];
      if (c == 0) result.decisions.push_back(decision);
    }
    co_yield real(i) / real(data.sample.size());
  }

  const auto rank = [&](Index c) {
    return std::pair(result.errors[c],
                     candidates.neighbours.empty() ? -candidates.h[c] : -real(candidates.neighbours[c]));
  };
  for (Index c = 1; c < candidates.size(); ++c)
    if (rank(c) < rank(result.best)) result.best = c;
  co_return result;
}

}  // namespace density
