#pragma once

#include <memory>
#include <vector>

#include "density/point_tree.hpp"
#include "density/sample.hpp"

namespace density {

/// A k-d tree for each of some groups of a sample's points, such as its classes. Trees are slow to build and
/// do not depend on a window's size, so all who ask for the same ones share them, even while they are
/// growing.
class Forest {
 public:
  /// With no groups, there is one tree of all the points. `standardised` suits the trees to a width per
  /// feature. Nothing is built yet. This is not thread-safe.
  static std::shared_ptr<Forest> of(const Sample& sample, const std::vector<Indices>& groups,
                                    bool standardised);

  /// Builds whatever is left to build.
  Work<void> grow();

  /// A group's tree. If need be, it is built first, with no pause.
  const PointTree& tree(Index group = 0);

 private:
  Forest(const Sample& sample, std::vector<Indices> groups, bool standardised);
  Work<void> build(Sample sample);

  std::vector<Indices> groups_;
  bool standardised_;
  bool is_grown_ = false;
  std::vector<PointTree> trees_;
  Work<void> building_;
};

}  // namespace density
