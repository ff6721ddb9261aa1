#include "moments.hpp"

#include <array>

namespace density::simd {
namespace {

// The sums and one round of loads just fill the registers, so these loops must be neither unrolled nor merged
// into their callers.

[[gnu::noinline]] double column_total(const double* values, Index size) {
  Pack sums;
#pragma GCC unroll 1
  for (Index i = 0; i < size; i += Pack::size) sums += Pack::at(values + i);
  return sum(sums);
}

/// Adds Σ g uᵣ u_c for two rows r and a few columns c, which share their loads.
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
  for (int c = 0; c < Columns; ++c, second += stride) store(second, load(second) + sums(upper[c], lower[c]));
}

/// Adds Σ g u uᵀ to the lower triangle of the second moments, whose size is even.
void add_lower_triangle(const BlockBuffer& gu, const BlockBuffer& u, Index size, Matrix& second) {
  const Index d = second.rows();
  for (Index c = 0; c < d; c += 4) {
    add_tile<2>(&gu(0, c), &u(0, c), size, &second(c, c), d);
    for (Index r = c + 2; r < d; r += 2) add_tile<4>(&gu(0, r), &u(0, c), size, &second(r, c), d);
  }
}

/// The commonest case, with all six sums in registers.
[[gnu::noinline]] void add_in_the_plane(const double* points, const double* g, Index size,
                                        const double* centre, Moments& moments) {
  const Lanes centre_x = broadcast(centre[0]);
  const Lanes centre_y = broadcast(centre[1]);
  Lanes mass{};
  Lanes x{};
  Lanes y{};
  Lanes xx{};
  Lanes xy{};
  Lanes yy{};
#pragma GCC unroll 1
  for (const double* const end = g + size; g < end; g += lane_count, points += lane_count) {
    const Lanes weight = load(g);
    const Lanes u = load(points) - centre_x;
    const Lanes v = load(points + block_size) - centre_y;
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

/// Σ g u and Σ g u² of one feature.
[[gnu::noinline]] Lanes sum_feature(const double* x, const double* g, Index size, double centre) {
  Pack first;
  Pack second;
  const Lanes middle = broadcast(centre);
#pragma GCC unroll 1
  for (const double* const end = g + size; g < end; g += Pack::size, x += Pack::size) {
    for (Index n = 0; n < 4; ++n) {
      const Lanes u = load(x + n * lane_count) - middle;
      const Lanes gu = u * load(g + n * lane_count);
      first.parts[n % 2] += gu;
      second.parts[n % 2] += gu * u;
    }
  }
  return sums(first.parts[0] + first.parts[1], second.parts[0] + second.parts[1]);
}

/// Writes one feature of u and of g u, and returns Σ g u.
[[gnu::noinline]] double centre_feature(const double* x, const double* g, Index size, double centre,
                                        double* u, double* gu) {
  Pack first;
#pragma GCC unroll 1
  for (Index i = 0; i < size; i += Pack::size) {
    const Pack offset = Pack::at(x + i) - centre;
    const Pack weighted = offset * Pack::at(g + i);
    store(u + i, offset);
    store(gu + i, weighted);
    first += weighted;
  }
  return sum(first);
}

/// Copies a column of a block, to the end of its last pack.
[[gnu::noinline]] void copy_column(const Block& block, Index c, double factor, BlockBuffer& buffer) {
  const double* from = block.column(c);
  double* to = &buffer(0, c);
#pragma GCC unroll 1
  for (const double* const end = from + block.size; from < end; from += Pack::size, to += Pack::size)
    store(to, Pack::at(from) * factor);
}

}  // namespace

// A feature of ones gives Σ g. It is summed in the same order, so a feature that is always 1 has the mean 1.
WeightedSums::WeightedSums(const Points& points, const Matrix& g)
    : d_(points.cols()),
      k_(g.cols()),
      points_(points, Padding::zeros),
      g_(g, Padding::zeros),
      x_(BlockBuffer::Ones(block_size, d_ + 2 - d_ % 2)),
      weights_(BlockBuffer::Zero(block_size, k_ + k_ % 2)),
      sums_(Matrix::Zero(weights_.cols(), x_.cols())) {}

void WeightedSums::add(Index first, Index end) {
  for (; first < end; first += block_size) {
    const Block block = points_.at(first);
    for (Index f = 0; f < d_; ++f) copy_column(block, f, 1, x_);
    for (Index j = 0; j < k_; ++j) copy_column(g_.at(first), j, 1, weights_);
    for (Index f = 0; f < x_.cols(); f += 4) {
      const auto add = f + 4 <= x_.cols() ? add_tile<4> : add_tile<2>;
      for (Index j = 0; j < k_; j += 2)
        add(&weights_(0, j), &x_(0, f), block.size, &sums_(j, f), sums_.rows());
    }
  }
}

WeightedMoments::WeightedMoments(const Points& points, const Matrix& g, const Points& centres,
                                 const Vector& units, bool diagonal_only)
    : points_(points, Padding::last_row),
      g_(g, Padding::zeros),
      per_unit_(units.cwiseInverse()),
      centres_(per_unit_.asDiagonal() * centres.transpose()),
      diagonal_only_(diagonal_only || points.cols() == 1),
      x_(block_size, points.cols()),
      u_(BlockBuffer::Zero(block_size, diagonal_only_ ? 0 : points.cols() + 1)),
      gu_(u_) {
  const Index even = points.cols() + points.cols() % 2;
  moments_.assign(g.cols(), {.first = Vector::Zero(points.cols()), .second = Matrix::Zero(even, even)});
}

void WeightedMoments::add(Index first, Index end) {
  for (; first < end; first += block_size) {
    const Block block = points_.at(first);
    for (Index f = 0; f < x_.cols(); ++f) copy_column(block, f, per_unit_[f], x_);
    for (Index j = 0; j < centres_.cols(); ++j) add_component(j, g_.at(first).column(j), block.size);
  }
}

void WeightedMoments::add_component(Index j, const double* g, Index size) {
  Moments& moments = moments_[j];
  if (x_.cols() == 2) {
    add_in_the_plane(x_.data(), g, size, &centres_(0, j), moments);
    return;
  }
  moments.mass += column_total(g, size);
  for (Index f = 0; f < x_.cols(); ++f) {
    if (diagonal_only_) {
      const Lanes both = sum_feature(&x_(0, f), g, size, centres_(f, j));
      moments.first[f] += both[0];
      moments.second(f, f) += both[1];
    } else {
      moments.first[f] += centre_feature(&x_(0, f), g, size, centres_(f, j), &u_(0, f), &gu_(0, f));
    }
  }
  if (!diagonal_only_) add_lower_triangle(gu_, u_, size, moments.second);
}

Moments WeightedMoments::of(Index j) const {
  const auto& [mass, first, second] = moments_[j];
  const Index d = first.size();
  return {.mass = mass, .first = first, .second = second.topLeftCorner(d, d).selfadjointView<Eigen::Lower>()};
}

}  // namespace density::simd
