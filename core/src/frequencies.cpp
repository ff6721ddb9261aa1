#include "density/frequencies.hpp"

#include <cmath>
#include <utility>

#include "density/stretches.hpp"

namespace density {

Frequencies::Frequencies(Sample sample)
    : sample_(std::move(sample)),
      values_(sample_.points(), sample_.size()),
      first_tally_(sample_.size(), none) {}

Work<void> Frequencies::count(Labelling classes) {
  sizes_ = classes.counts();
  co_await in_stretches(sample_.size(), 200 + 10 * sample_.dimensions(), [&](Index first, Index end) {
    for (Index i = first; i < end; ++i) {
      Index& head = first_tally_[values_.insert(i)];
      Index t = head;
      while (t != none && tallies_[t].label != classes.labels[i]) t = tallies_[t].next;
      if (t == none) {
        tallies_.push_back({.label = classes.labels[i], .count = 0, .next = head});
        t = head = std::ssize(tallies_) - 1;
      }
      ++tallies_[t].count;
    }
  });
}

Matrix Frequencies::log_densities(const Points& queries) const {
  Matrix result = Matrix::Constant(queries.rows(), sizes_.size(), -infinity);
  for (Index q = 0; q < queries.rows(); ++q) {
    const Index row = values_.find(queries, q);
    for (Index t = row == PointSet::absent ? none : first_tally_[row]; t != none; t = tallies_[t].next)
      result(q, tallies_[t].label) = std::log(real(tallies_[t].count) / sizes_[tallies_[t].label]);
  }
  return result;
}

}  // namespace density
