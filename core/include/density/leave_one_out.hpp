#pragma once

#include <memory>
#include <vector>

#include "density/bayes_rule.hpp"
#include "density/parzen.hpp"
#include "density/work.hpp"

namespace density {

/// Windows to choose among: exactly one of the two lists has entries.
struct Candidates {
  Kernel kernel = Kernel::gaussian;
  Metric metric = Metric::euclidean;
  Vector h{};            ///< Widths of a round window, or with `widths`, factors to multiply those by.
  Indices neighbours{};  ///< Values of k for the variable window.
  std::optional<Vector> widths{};

  Index size() const { return h.size() + std::ssize(neighbours); }
  ParzenOptions operator[](Index c) const;
};

/// Tests a Parzen classifier on a point that it was built without, Mironov's (2.115). The point is gone from
/// the sums, the priors and the neighbours. Its distances are found once and serve every candidate.
class LeaveOneOut {
 public:
  virtual ~LeaveOneOut() = default;

  const Labelling& objects() const { return objects_; }
  const Candidates& candidates() const { return candidates_; }

  /// ln p̂₋ᵢ(xᵢ|y), a row per candidate and a column per class.
  Matrix log_densities(Index i) const;

  /// The rule with the priors as they are without point i.
  BayesRule rule(Index i) const;

  /// The windows that the candidates put on point i.
  virtual std::vector<Window> windows(Index i) const = 0;

 protected:
  LeaveOneOut(Labelling objects, Candidates candidates, const PriorsAndLosses& given);

 private:
  /// For each of the windows, ln Σ K over the points of class y other than point i.
  virtual Vector log_sums(Index i, Index y, const std::vector<Window>& windows) const = 0;

  Labelling objects_;
  Candidates candidates_;
  BayesRule rule_;
  bool priors_given_;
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
