#pragma once

#include <memory>

#include "density/class_densities.hpp"
#include "density/window_rule.hpp"

namespace density {

/// A Parzen estimate for each class. A variable window takes its neighbours from the whole sample, so all
/// classes share it; with the box kernel that is the k-nearest-neighbour rule.
class ParzenDensities final : public ClassDensities {
 public:
  ParzenDensities(const LabelledSample& data, Candidates candidates);

  const WindowRule& windows() const { return windows_; }

  /// Builds the trees that the sums need. Otherwise the first of them does.
  Work<void> prepare() const;

  /// ln p̂(x|y), a row per candidate and a column per class. If x is a point of the sample, it may be left
  /// out. Over very many points it pauses, and reports the `progress` that it is given.
  Work<Matrix> log_densities_at(Vector x, Index left_out, double progress) const;

  /// Under the first candidate.
  Matrix log_densities(const Points& queries) const override;
  Index batch_size() const override;

 private:
  Labelling objects_;
  WindowRule windows_;
  std::shared_ptr<Forest> classes_;  // None if only the neighbours vote.
};

}  // namespace density
