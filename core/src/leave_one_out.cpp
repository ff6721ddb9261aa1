#include "density/leave_one_out.hpp"

#include <algorithm>
#include <utility>

#include "density/input_error.hpp"
#include "density/parzen_densities.hpp"

namespace density {
namespace {

class LeaveOnePointOut final : public LeaveOneOut {
 public:
  LeaveOnePointOut(const LabelledSample& data, const Candidates& candidates, const PriorsAndLosses& given)
      : LeaveOneOut(data, candidates, given), sample_(data.sample), densities_(data, candidates) {}

  Work<void> prepare() const override { return densities_.prepare(); }

  Work<Matrix> log_densities(Index i) const override {
    return densities_.log_densities_at(sample_.point(i), i, real(i) / real(sample_.size()));
  }

  Window window(Index i) const override { return densities_.windows().at(sample_.point(i), i); }

 private:
  Sample sample_;
  ParzenDensities densities_;
};

}  // namespace

LeaveOneOut::LeaveOneOut(Labelling objects, Candidates candidates, const PriorsAndLosses& given)
    : objects_(std::move(objects)),
      candidates_(std::move(candidates)),
      rule_(objects_, given),
      priors_given_(given.priors.has_value()),
      rules_(objects_.classes()) {
  require_option((candidates_.h.size() == 0) != candidates_.neighbours.empty(), "h",
                 "or k must list some candidates, but not both");
  if (objects_.size() < 2)
    throw InputError(ErrorCode::too_few_points, "Leaving one out needs at least two points.");
  candidates_.check(objects_.size() - 1);
}

const BayesRule& LeaveOneOut::rule(Index i) const {
  if (priors_given_) return rule_;
  // A rule for each of very many classes would fill the memory, so the later ones share a place.
  constexpr Index most_kept = 256;
  const Index y = objects_.labels[i];
  std::unique_ptr<BayesRule>& kept = rules_[std::min(y, most_kept)];
  if (!kept || y >= most_kept) {
    Vector counts = objects_.counts();
    --counts[y];
    kept = std::make_unique<BayesRule>(rule_.with_priors(counts / counts.sum()));
  }
  return *kept;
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
  co_await test->prepare();
  for (const Index i : result.left_out) {
    const Matrix log_densities = co_await test->log_densities(i);
    const BayesRule& rule = test->rule(i);
    const Indices decisions = rule.decide_each(log_densities);
    for (Index c = 0; c < candidates.size(); ++c)
      if (decisions[c] != data.labels[i]) ++result.errors[c];
    result.decisions.push_back(decisions[0]);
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
