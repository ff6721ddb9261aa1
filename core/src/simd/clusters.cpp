#include "clusters.hpp"

#include <algorithm>

#include "blocks.hpp"

namespace density::simd {

ClusterPass::ClusterPass(const Points& points, const Points& centres)
    : points_(points),
      centres_(centres.transpose()),
      added_(Matrix::Zero(points.cols() + 2, centres.rows())),
      gone_(added_) {}

[[gnu::always_inline]] inline void ClusterPass::add_point(Index i, Index j, Matrix& sums) const {
  const Index m = points_.rows();
  const Index d = points_.cols();
  const double* x = &points_(i, 0);
  const double* centre = &centres_(0, j);
  double* total = &sums(0, j);
  Lanes squares{};
  Index f = 0;
#pragma GCC unroll 1
  for (; f + 1 < d; f += lane_count, x += lane_count * m) {
    const Lanes offset = Lanes{x[0], x[m]} - load(centre + f);
    store(total + 2 + f, load(total + 2 + f) + offset);
    squares += offset * offset;
  }
  if (f < d) {
    const double offset = x[0] - centre[f];
    total[2 + f] += offset;
    squares[0] += offset * offset;
  }
  store(total, load(total) + Lanes{sum(squares), 1});
}

void ClusterPass::add(Index first, Index end, const Labels& labels) {
  for (Index i = first; i < end; ++i) add_point(i, labels[i], added_);
}

void ClusterPass::add(std::span<const Move> moves) {
  for (const auto [point, from, to] : moves) {
    add_point(point, from, gone_);
    add_point(point, to, added_);
  }
}

ClusterSums ClusterPass::sums() const {
  const Index k = centres_.cols();
  ClusterSums result{.counts = Vector::Zero(k),
                     .offsets = Points::Zero(k, centres_.rows()),
                     .squared_errors = Vector::Zero(k)};
  Vector turnover = result.counts;
  correct(result, turnover);
  return result;
}

void ClusterPass::correct(ClusterSums& earlier, Vector& turnover) const {
#pragma GCC unroll 1
  for (Index j = 0; j < centres_.cols(); ++j) {
    turnover[j] += earlier.squared_errors[j] + added_(0, j);
    earlier.squared_errors[j] += added_(0, j) - gone_(0, j);
    earlier.counts[j] += added_(1, j) - gone_(1, j);
#pragma GCC unroll 1
    for (Index f = 0; f < centres_.rows(); ++f) earlier.offsets(j, f) += added_(2 + f, j) - gone_(2 + f, j);
  }
}

ClusterSums cluster_sums(const Points& points, const Labels& labels, const Points& centres) {
  ClusterPass pass(points, centres);
  pass.add(0, points.rows(), labels);
  return pass.sums();
}

void lower_to_distances(const Points& points, const Vector& centre, Index first, Index end, Vector& least) {
  const Blocks blocks(points, Padding::last_row);
  for (; first < end; first += block_size) {
    const Block block = blocks.at(first);
    std::array<double, block_size> squares{};
    for (Index f = 0; f < centre.size(); ++f) {
      const double* x = block.column(f);
      const Pack middle = Pack::of(centre[f]);
#pragma GCC unroll 1
      for (Index i = 0; i < block.size; i += Pack::size)
        store(&squares[i], Pack::at(&squares[i]) + square(Pack::at(x + i) - middle));
    }
    for (Index i = 0; i < block.size; ++i) least[first + i] = std::min(least[first + i], squares[i]);
  }
}

}  // namespace density::simd
