#include "clusters.hpp"

#include <array>
#include <type_traits>

#include "blocks.hpp"
#include "density/ties.hpp"

namespace density::simd {
namespace {

/// Calls f(d), with d as a compile-time constant when it is small, so that loops over the features unroll.
template <class Function>
auto with_dimensions(Index d, Function f) {
  if (d == 1) return f(std::integral_constant<Index, 1>{});
  if (d == 2) return f(std::integral_constant<Index, 2>{});
  return f(d);
}

/// The labels of the pack of points that starts at row i. `means` holds one mean after another.
Pack nearest_to_pack(const Block& block, Index i, const double* means, Index k, auto d) {
  constexpr double tie = (1 - distance_tolerance) * (1 - distance_tolerance);
  Pack to_beat = Pack::of(infinity);
  Pack label;
  for (Index j = 0; j < k; ++j, means += d) {
    Pack distance = square(Pack::at(block.column(0) + i) - means[0]);
    for (Index f = 1; f < d; ++f) distance += square(Pack::at(block.column(f) + i) - means[f]);
    label = max(label, where_less(distance, to_beat, Pack::of(real(j))));
    to_beat = min(to_beat, distance * tie);
  }
  return label;
}

}  // namespace

std::vector<std::uint8_t> assign_step(const Points& points, const Points& means) {
  const Matrix by_column = means.transpose();
  const Blocks blocks(points, Padding::last_row);
  std::vector<std::uint8_t> labels(points.rows());
  with_dimensions(points.cols(), [&](auto d) {
    std::array<double, block_size> nearest{};
    for (Index first = 0; first < points.rows(); first += block_size) {
      const Block block = blocks.at(first);
      for (Index i = 0; i < block.size; i += Pack::size)
        store(&nearest[i], nearest_to_pack(block, i, by_column.data(), means.rows(), d));
      // Adding 2⁵² leaves a whole number in the low bits, which is much quicker than converting it.
      std::transform(nearest.begin(), nearest.begin() + block.size, labels.begin() + first,
                     [](double label) { return std::bit_cast<std::uint64_t>(label + 0x1p52); });
    }
  });
  return labels;
}

ClusterSums cluster_sums(const Points& points, const std::vector<std::uint8_t>& labels,
                         const Points& centres) {
  const Index k = centres.rows();
  const Index m = points.rows();
  const Matrix by_column = centres.transpose();
  Matrix sums =
      Matrix::Zero(points.cols() + 2, k);  // Per cluster: the squared error, the count, the offsets.
  with_dimensions(points.cols(), [&, x = points.data(), label = labels.data(), all_centres = by_column.data(),
                                  all_sums = sums.data()](auto d) {
    for (Index i = 0; i < m; ++i) {
      const double* centre = all_centres + label[i] * d;
      double* total = all_sums + label[i] * (d + 2);
      Lanes squares{};
      Index f = 0;
      for (; f + 1 < d; f += lane_count) {
        const Lanes offset = Lanes{x[f * m + i], x[(f + 1) * m + i]} - load(centre + f);
        store(total + 2 + f, load(total + 2 + f) + offset);
        squares += offset * offset;
      }
      if (f < d) {
        const double offset = x[f * m + i] - centre[f];
        total[2 + f] += offset;
        squares[0] += offset * offset;
      }
      store(total, load(total) + Lanes{sum(squares), 1});
    }
  });

  Indices counts(k);
  for (Index j = 0; j < k; ++j) counts[j] = static_cast<Index>(sums(1, j));
  return {
      .counts = counts, .offsets = sums.bottomRows(points.cols()).transpose(), .squared_errors = sums.row(0)};
}

}  // namespace density::simd
