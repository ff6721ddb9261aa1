#pragma once

#include "density/linear_algebra.hpp"

namespace density {

/// A hash table of different rows of some points, which must outlive it.
class PointSet {
 public:
  static constexpr Index absent = -1;

  /// With room for `most` of them.
  PointSet(const Points& points, Index most);

  /// Adds row i, unless an equal one is there. Returns the row that is there now.
  Index insert(Index i);

  /// The row that equals row q of some queries, or `absent`.
  Index find(const Points& queries, Index q) const { return slots_[slot_of(queries, q)]; }

 private:
  std::size_t slot_of(const Points& queries, Index q) const;

  const Points& points_;
  Indices slots_;
};

}  // namespace density
