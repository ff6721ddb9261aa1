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

/// Adds Σ g uᵣ u_c for two rows r and a few columns c, which share their loads. The sums and one round of
/// loads just fill the registers, so it must be neither unrolled nor merged into its caller.
template <int Columns>
[[gnu::noinline]] void add_tile(const double* gu, const double* u, Index size, double* second, Index stride) {
  std::array<Lanes, Columns> upper{};
  std::array<Lanes, Columns> lower{};
#pragma GCC unroll 1
  for (const double* const end = u + size; u < end; u += lane_count, gu += lane_count) {
    for (int c = 0; c < Columns; ++c) {
      upper[c] += load(gu) * load(u + c * block_size);
      lower[c] += load(gu + block_size) * load(u + c * block_size);
    }
  }
  for (int c = 0; c < Columns; ++c, second += stride)
    store(second, load(second) + Lanes{sum(upper[c]), sum(lower[c])});
}

/// Adds Σ g u uᵀ to the lower triangle of the second moments, whose size is even.
void add_products(const BlockBuffer& gu, const BlockBuffer& u, Index size, Matrix& second) {
  for (Index r = 0; r < second.rows(); r += 2) {
    Index c = 0;
    for (; c < r; c += 4) add_tile<4>(&gu(0, r), &u(0, c), size, &second(r, c), second.rows());
    if (c == r) add_tile<2>(&gu(0, r), &u(0, c), size, &second(r, c), second.rows());
  }
}

/// The commonest case, with all six sums in registers.
void add_in_the_plane(const Block& block, const double* g, Lanes centre, Lanes per_unit, Moments& moments) {
  const double* xs = block.column(0);
  const double* ys = block.column(1);
  const auto offset = [&](const double* values, int f) { return (load(values) - centre[f]) * per_unit[f]; };
  Lanes mass{};
  Lanes x{};
  Lanes y{};
  Lanes xx{};
  Lanes xy{};
  Lanes yy{};
#pragma GCC unroll 1
  for (Index i = 0, size = block.size; i < size; i += lane_count) {
    const Lanes weight = load(g + i);
    const Lanes u = offset(xs + i, 0);
    const Lanes v = offset(ys + i, 1);
    mass += weight;
    x += weight * u;
    y += weight * v;
    xx += weight * u * u;
    xy += weight * u * v;
    yy += weight * v * v;
  }
  moments.mass += sum(mass);
  moments.first[0] += sum(x);
  moments.first[1] += sum(y);
  moments.second(0, 0) += sum(xx);
  moments.second(1, 0) += sum(xy);
  moments.second(1, 1) += sum(yy);
}

/// Copies the first columns of a block, to the end of its last pack.
void copy(const Block& block, Index columns, BlockBuffer& buffer) {
  for (Index c = 0; c < columns; ++c)
    for (Index i = 0; i < block.size; i += Pack::size) store(&buffer(i, c), Pack::at(block.column(c) + i));
}

/// Writes one feature of u and of g u, and returns Σ g u.
double centre_feature(const double* x, const double* g, Index size, double centre, double per_unit, double* u,
                      double* gu) {
  Pack first;
  for (Index i = 0; i < size; i += Pack::size) {
    const Pack offset = (Pack::at(x + i) - centre) * per_unit;
    const Pack weighted = offset * Pack::at(g + i);
    store(u + i, offset);
    store(gu + i, weighted);
    first += weighted;
  }
  return sum(first);
}

}  // namespace

std::vector<Moments> weighted_sums(const Points& points, const Matrix& g) {
  const Index d = points.cols();
  const Index k = g.cols();
  const Blocks point_blocks(points, Padding::zeros);
  const Blocks weight_blocks(g, Padding::zeros);
  // A feature of ones gives Σ g. It is summed in the same order, so a feature that is always 1 has the
  // mean 1.
  BlockBuffer x = BlockBuffer::Ones(block_size, (d + 4) / 4 * 4);
  BlockBuffer weights = BlockBuffer::Zero(block_size, k + k % 2);
  Matrix sums = Matrix::Zero(weights.cols(), x.cols());
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Index size = point_blocks.at(first).size;
    copy(point_blocks.at(first), d, x);
    copy(weight_blocks.at(first), k, weights);
    for (Index f = 0; f < x.cols(); f += 4)
      for (Index j = 0; j < k; j += 2) add_tile<4>(&weights(0, j), &x(0, f), size, &sums(j, f), sums.rows());
  }

  std::vector<Moments> result(k);
  for (Index j = 0; j < k; ++j) result[j] = {.mass = sums(j, d), .first = sums.row(j).head(d), .second = {}};
  return result;
}

std::vector<Moments> weighted_moments(const Points& points, const Matrix& g, const Points& centres,
                                      const Vector& units, bool diagonal_only) {
  const Index d = points.cols();
  const Vector per_unit = units.cwiseInverse();
  const Blocks point_blocks(points, Padding::last_row);
  const Blocks weight_blocks(g, Padding::zeros);
  const Index even = d + d % 2;
  BlockBuffer u = BlockBuffer::Zero(block_size, even);
  BlockBuffer gu = u;

  std::vector<Moments> result(g.cols(), {.first = Vector::Zero(d), .second = Matrix::Zero(even, even)});
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Block block = point_blocks.at(first);
    for (Index j = 0; j < g.cols(); ++j) {
      Moments& moments = result[j];
      const double* weights = weight_blocks.at(first).column(j);
      if (d == 2) {
        add_in_the_plane(block, weights, Lanes{centres(j, 0), centres(j, 1)}, load(per_unit.data()), moments);
        continue;
      }
      moments.mass += total(weights, block.size);
      for (Index r = 0; r < d; ++r) {
        moments.first[r] += centre_feature(block.column(r), weights, block.size, centres(j, r), per_unit[r],
                                           &u(0, r), &gu(0, r));
        if (diagonal_only) moments.second(r, r) += dot(&gu(0, r), &u(0, r), block.size);
      }
      if (!diagonal_only) add_products(gu, u, block.size, moments.second);
    }
  }
  for (Moments& moments : result)
    moments.second = Matrix(moments.second.topLeftCorner(d, d).selfadjointView<Eigen::Lower>());
  return result;
}

}  // namespace density::simd
