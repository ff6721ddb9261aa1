#pragma once

#include <memory>
#include <vector>

#include "density/bayes_rule.hpp"
#include "density/window_rule.hpp"
#include "density/work.hpp"

namespace density {

/// Tests a Parzen classifier on a point that it was built without, Mironov's (2.115). The point is gone from
/// the sums, the priors and the neighbours. Its distances are found once and serve every candidate.
class LeaveOneOut {
 public:
  virtual ~LeaveOneOut() = default;

  const Labelling& objects() const { return objects_; }
  const Candidates& candidates() const { return candidates_; }

  /// Does the work that all the points share. Otherwise the first of them does, with no pause.
  virtual Work<void> prepare() const { co_return; }

  /// ln p̂₋ᵢ(xᵢ|y), a row per candidate and a column per class.
  virtual Work<Matrix> log_densities(Index i) const = 0;

  /// The rule with the priors as they are without point i. It holds until the next is asked for.
  const BayesRule& rule(Index i) const;

  /// The window that the first candidate puts on point i.
  virtual Window window(Index i) const = 0;

 protected:
  LeaveOneOut(Labelling objects, Candidates candidates, const PriorsAndLosses& given);

 private:
  Labelling objects_;
  Candidates candidates_;
  BayesRule rule_;
  bool priors_given_;
  mutable std::vector<std::unique_ptr<BayesRule>> rules_;  // Without a point of each class, once asked for
};

/// For points with coordinates. metric_space.hpp has the same for objects without.
std::shared_ptr<const LeaveOneOut> leave_one_out(const LabelledSample& data, const Candidates& candidates,
                                                 const PriorsAndLosses& given);

struct LeaveOneOutErrors {
  Indices errors;     ///< A count for each candidate.
  Index best = 0;     ///< The candidate with the fewest; among equals, the largest.
  Indices left_out;   ///< The rows that were left out,
  Indices decisions;  ///< and the class that the first candidate gave each.
};

/// Leaves out each point in turn, or if there are more than `most_points`, a subsample of that many.
Work<LeaveOneOutErrors> leave_one_out_errors(std::shared_ptr<const LeaveOneOut> test,
                                             Index most_points = max_points);

}  // namespace density
