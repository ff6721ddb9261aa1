#include "density/leave_one_out.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "density/input_error.hpp"
#include "neighbourhood.hpp"

namespace density {
namespace {

class LeaveOnePointOut final : public LeaveOneOut {
 public:
  LeaveOnePointOut(const LabelledSample& data, const Candidates& candidates, const PriorsAndLosses& given)
      : LeaveOneOut(data, candidates, given), sample_(data.sample) {
    for (Index c = 0; c < candidates.h.size(); ++c)
      fixed_windows_.push_back(WindowRule(sample_, candidates[c]).at({}));

    const Vector scale =
        fixed_windows_.empty() ? Vector::Ones(sample_.dimensions()) : fixed_windows_.front().metric.scale;
    for (Index y = 0; y < data.classes(); ++y) classes_.emplace_back(data.points_of(y), scale);
    if (fixed_windows_.empty()) all_points_.emplace(sample_.points(), scale);
  }

  std::vector<Window> windows(Index i) const override {
    if (!all_points_) return fixed_windows_;
    const Candidates& asked = candidates();
    std::vector<Window> result;
    for (const double h :
         variable_widths(*all_points_, sample_.point(i), asked.metric, asked.neighbours, true))
      result.push_back(Window::round(asked.kernel, asked.metric, h, sample_.dimensions()));
    return result;
  }

 private:
  Vector log_sums(Index i, Index y, const std::vector<Window>& windows) const override {
    return log_kernel_sums(classes_[y], sample_.point(i), windows, y == objects().labels[i]);
  }

  Sample sample_;
  std::vector<Window> fixed_windows_;
  std::vector<PointTree> classes_;
  std::optional<PointTree> all_points_;
};

}  // namespace

ParzenOptions Candidates::operator[](Index c) const {
  ParzenOptions options{.kernel = kernel, .metric = metric};
  if (!neighbours.empty())
    options.neighbours = neighbours[c];
  else if (widths)
    options.widths = h[c] * *widths;
  else
    options.h = h[c];
  return options;
}

LeaveOneOut::LeaveOneOut(Labelling objects, Candidates candidates, const PriorsAndLosses& given)
    : objects_(std::move(objects)),
      candidates_(std::move(candidates)),
      rule_(objects_, given),
      priors_given_(given.priors.has_value()) {
  require_option((candidates_.h.size() == 0) != candidates_.neighbours.empty(), "h",
                 "or k must list some candidates, but not both");
  if (objects_.size() < 2)
    throw InputError(ErrorCode::too_few_points, "Leaving one out needs at least two points.");
  for (const Index k : candidates_.neighbours) check_neighbour_count(k, objects_.size() - 1);
}

Matrix LeaveOneOut::log_densities(Index i) const {
  const std::vector<Window> around = windows(i);
  Matrix result(around.size(), objects_.classes());
  for (Index y = 0; y < objects_.classes(); ++y) {
    const Vector sums = log_sums(i, y, around);
    const Index others = std::ssize(objects_.members[y]) - (y == objects_.labels[i] ? 1 : 0);
    for (Index c = 0; c < result.rows(); ++c) result(c, y) = around[c].log_average(sums[c], others);
  }
  return result;
}

BayesRule LeaveOneOut::rule(Index i) const {
  if (priors_given_) return rule_;
  Vector counts = objects_.counts();
  --counts[objects_.labels[i]];
  return rule_.with_priors(counts / counts.sum());
}

std::shared_ptr<const LeaveOneOut> leave_one_out(const LabelledSample& data, const Candidates& candidates,
                                                 const PriorsAndLosses& given) {
  return std::make_shared<LeaveOnePointOut>(data, candidates, given);
}

Work<LeaveOneOutErrors> leave_one_out_errors(std::shared_ptr<const LeaveOneOut> test, Index most_points) {
  const Labelling& data = test->objects();
  const Candidates& candidates = test->candidates();
  LeaveOneOutErrors result{
      .errors = Indices(candidates.size()), .left_out = subsample(data.size(), most_points), .decisions = {}};
  for (const Index i : result.left_out) {
    const BayesRule rule = test->rule(i);
    const Matrix log_densities = test->log_densities(i);
    for (Index c = 0; c < candidates.size(); ++c) {
      const Index decision = rule.decide(log_densities.row(c));
      if (decision != data.labels[i]) ++result.errors[c];
      if (c == 0) result.decisions.push_back(decision);
    }
    co_yield real(i) / real(data.size());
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
