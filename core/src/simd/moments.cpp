#include "moments.hpp"

#include <array>

#include "blocks.hpp"

namespace density::simd {
namespace {

double total(const double* values, Index size) {
  Pack sums;
  for (Index i = 0; i < size; i += Pack::size) sums += Pack::at(values + i);
  return sum(sums);
}

double dot(const double* a, const double* b, Index size) {
  Pack sums;
  for (Index i = 0; i < size; i += Pack::size) sums += Pack::at(a + i) * Pack::at(b + i);
  return sum(sums);
}

/// Writes one feature of u and of g u, and returns Σ g u and Σ g u².
std::array<double, 2> centre_feature(const double* x, const double* g, Index size, double centre,
                                     double per_unit, double* u, double* gu) {
  Pack first;
  Pack second;
  for (Index i = 0; i < size; i += Pack::size) {
    const Pack offset = (Pack::at(x + i) - centre) * per_unit;
    const Pack weighted = offset * Pack::at(g + i);
    store(u + i, offset);
    store(gu + i, weighted);
    first += weighted;
    second += weighted * offset;
  }
  return {sum(first), sum(second)};
}

}  // namespace

std::vector<Moments> weighted_moments(const Points& points, const Matrix& g, const Points& centres,
                                      const Vector& units, bool diagonal_only) {
  const Index d = points.cols();
  const Vector per_unit = units.cwiseInverse();
  const Blocks point_blocks(points, Padding::last_row);
  const Blocks weight_blocks(g, Padding::zeros);
  BlockBuffer u(block_size, d);
  std::array<double, block_size> gu{};

  std::vector<Moments> result(g.cols(), {.first = Vector::Zero(d), .second = Matrix::Zero(d, d)});
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Block block = point_blocks.at(first);
    for (Index j = 0; j < g.cols(); ++j) {
      Moments& moments = result[j];
      const double* weights = weight_blocks.at(first).column(j);
      moments.mass += total(weights, block.size);
      for (Index r = 0; r < d; ++r) {
        const auto [linear, squared] = centre_feature(block.column(r), weights, block.size, centres(j, r),
                                                      per_unit[r], &u(0, r), gu.data());
        moments.first[r] += linear;
        moments.second(r, r) += squared;
        for (Index c = 0; c < r && !diagonal_only; ++c)
          moments.second(r, c) += dot(gu.data(), &u(0, c), block.size);
      }
    }
  }
  for (Moments& moments : result) moments.second = Matrix(moments.second.selfadjointView<Eigen::Lower>());
  return result;
}

}  // namespace density::simd
