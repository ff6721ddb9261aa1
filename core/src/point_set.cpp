#include "density/point_set.hpp"

#include <bit>
#include <cstdint>

namespace density {
namespace {

std::uint64_t hash_of(const Points& points, Index i) {
  std::uint64_t hash = 0;
  for (Index f = 0; f < points.cols(); ++f) {
    hash += std::bit_cast<std::uint64_t>(points(i, f) + 0.0);  // The sum makes −0 into 0.
    hash = (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15;
  }
  return hash >> 32U;
}

bool are_equal(const Points& a, Index i, const Points& b, Index j) {
  for (Index f = 0; f < a.cols(); ++f)
    if (a(i, f) != b(j, f)) return false;
  return true;
}

}  // namespace

PointSet::PointSet(const Points& points, Index most) : points_(points), slots_(2 * most + 64, absent) {}

std::size_t PointSet::slot_of(const Points& queries, Index q) const {
  std::size_t slot = hash_of(queries, q) * slots_.size() >> 32U;
  while (slots_[slot] != absent && !are_equal(points_, slots_[slot], queries, q))
    if (++slot == slots_.size()) slot = 0;
  return slot;
}

Index PointSet::insert(Index i) {
  Index& row = slots_[slot_of(points_, i)];
  if (row == absent) row = i;
  return row;
}

}  // namespace density
