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

/// Two dot products at once, which share their loads of a.
std::array<double, 2> dots(const double* a, const double* b, const double* c, Index size) {
  Pack with_b;
  Pack with_c;
  for (Index i = 0; i < size; i += Pack::size) {
    const Pack shared = Pack::at(a + i);
    with_b += shared * Pack::at(b + i);
    with_c += shared * Pack::at(c + i);
  }
  return {sum(with_b), sum(with_c)};
}

/// Adds Σ g uᵣ u_c to row r of the second moments, left of the diagonal.
void add_products(const double* gu, const BlockBuffer& u, Index r, Index size, Matrix& second) {
  for (Index c = 0; c + 1 < r; c += 2) {
    const auto [left, right] = dots(gu, &u(0, c), &u(0, c + 1), size);
    second(r, c) += left;
    second(r, c + 1) += right;
  }
  if (r % 2 == 1) second(r, r - 1) += dot(gu, &u(0, r - 1), size);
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
#pragma GCC unroll 4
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
      if (d == 2) {
        add_in_the_plane(block, weights, Lanes{centres(j, 0), centres(j, 1)}, load(per_unit.data()), moments);
        continue;
      }
      moments.mass += total(weights, block.size);
      for (Index r = 0; r < d; ++r) {
        const auto [linear, squared] = centre_feature(block.column(r), weights, block.size, centres(j, r),
                                                      per_unit[r], &u(0, r), gu.data());
        moments.first[r] += linear;
        moments.second(r, r) += squared;
        if (!diagonal_only) add_products(gu.data(), u, r, block.size, moments.second);
      }
    }
  }
  for (Moments& moments : result) moments.second = Matrix(moments.second.selfadjointView<Eigen::Lower>());
  return result;
}

}  // namespace density::simd
