#include "binned_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "lanes.hpp"

// Each point is shared among its three nearest bins by a quadratic B-spline. Wherever the point lies, that
// keeps its mean and adds a variance of ¼ bin², which a slightly narrower Gaussian takes back. What is left
// is of the third order in the bin's width. The Gaussian is then applied to the bins, first along y and then
// along x.

namespace density::simd {
namespace {

constexpr double bins_per_width = 3.5;
constexpr Index half_taps = 20;  // In bins: 5.7 h, beyond which a term is below 1e-7 of its peak.
constexpr Index taps = 2 * half_taps;
constexpr double most_bins = 1 << 21;

/// The bins along one axis, and how each node of the grid gathers from them.
struct BinnedAxis {
  BinnedAxis(const GridAxis& axis, double h)
      : from(axis.from), per_bin(bins_per_width / h), weights(taps, axis.count) {
    const double variance = bins_per_width * bins_per_width - 0.25;
    for (Index n = 0; n < axis.count; ++n) {
      const double node = position(axis.at(n));
      first_tap.push_back(static_cast<Index>(node) - half_taps + 1);
      for (Index t = 0; t < taps; ++t)
        weights(t, n) = bins_per_width / std::sqrt(variance) *
                        std::exp(-std::pow(real(first_tap[n] + t) - node, 2) / (2 * variance));
    }
    count = (first_tap.back() + taps + Pack::size) / Pack::size * Pack::size;
  }

  double position(double x) const { return (x - from) * per_bin + half_taps; }

  double from;
  double per_bin;
  Matrix weights;
  Indices first_tap;
  Index count = 0;
};

/// A point's shares in the bin nearest to it and in the two beside that.
std::array<double, 3> spline(double offset) {
  return {(0.5 - offset) * (0.5 - offset) / 2, 0.75 - offset * offset, (0.5 + offset) * (0.5 + offset) / 2};
}

Matrix fill_bins(const Eigen::Ref<const Points>& points, const BinnedAxis& across, const BinnedAxis* up) {
  Matrix bins = Matrix::Zero(across.count, up != nullptr ? up->count : 3);
  const Index stride = bins.rows();
  const double last_x = real(bins.rows() - 2);
  const double last_y = real(bins.cols() - 2);
  for (Index i = 0; i < points.rows(); ++i) {
    const double x = across.position(points(i, 0));
    const double y = up != nullptr ? up->position(points(i, 1)) : 1;
    if (x < 1 || x > last_x || y < 1 || y > last_y) continue;
    const double column = std::nearbyint(x);
    const double row = std::nearbyint(y);
    const auto [left, middle, right] = spline(x - column);
    double* bin = &bins(static_cast<Index>(column) - 1, static_cast<Index>(row) - 1);
    for (const double share : spline(y - row)) {
      store(bin, load(bin) + Lanes{left, middle} * share);
      bin[2] += right * share;
      bin += stride;
    }
  }
  return bins;
}

/// One row of bins, smoothed along y about the grid's nth row.
void gather_rows(const Matrix& bins, const BinnedAxis& up, Index n, Vector& line) {
  const double* weights = &up.weights(0, n);
  for (Index c = 0; c < bins.rows(); c += Pack::size) {
    const double* bin = &bins(c, up.first_tap[n]);
    Pack total;
    for (Index t = 0; t < taps; ++t, bin += bins.rows()) total += Pack::at(bin) * weights[t];
    store(&line[c], total);
  }
}

}  // namespace

std::optional<Matrix> binned_gaussian_sums(const Eigen::Ref<const Points>& points, const Vector& h,
                                           const Grid& grid) {
  const bool plane = points.cols() == 2;
  const auto bins_along = [](const GridAxis& axis, double width) {
    return (axis.to - axis.from) / width * bins_per_width + taps;
  };
  if (bins_along(grid.x, h[0]) * (plane ? bins_along(grid.y, h[1]) : 3) > most_bins) return {};

  const BinnedAxis across(grid.x, h[0]);
  const BinnedAxis up(plane ? grid.y : GridAxis{}, h[h.size() - 1]);
  const Matrix bins = fill_bins(points, across, plane ? &up : nullptr);

  Matrix sums(grid.x.count, plane ? grid.y.count : 1);
  Vector line = bins.leftCols(3).rowwise().sum();
  for (Index r = 0; r < sums.cols(); ++r) {
    if (plane) gather_rows(bins, up, r, line);
    for (Index c = 0; c < sums.rows(); ++c) {
      Pack total;
      for (Index t = 0; t < taps; t += Pack::size)
        total += Pack::at(&line[across.first_tap[c] + t]) * Pack::at(&across.weights(t, c));
      sums(c, r) = sum(total);
    }
  }
  return sums;
}

}  // namespace density::simd
