#include "assignment.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "columns.hpp"
#include "density/ties.hpp"
#include "floats.hpp"

namespace density::simd {
namespace {

/// A panel has this many points, as four vectors for each feature.
constexpr Index panel_size = Index{4} * float_count;
using Panel = std::array<Floats, 4>;

constexpr float rounding = std::numeric_limits<float>::epsilon();
constexpr float huge = 1e36F;
constexpr std::uint32_t label_bits = max_components - 1;
static_assert(std::has_single_bit(label_bits + 1));

/// For each number of four bits, the places of those that are set.
constexpr auto set_bits = [] {
  std::array<std::array<std::uint32_t, float_count>, 16> places{};
  for (unsigned bits = 0; bits < places.size(); ++bits)
    for (unsigned place = 0, n = 0; place < float_count; ++place)
      if ((bits >> place) % 2 == 1) places[bits][n++] = place;
  return places;
}();

/// The two least of some estimates of ρ².
struct TwoNearest {
  Floats first = broadcast(huge);
  Floats second = broadcast(huge);

  void consider(Floats squares, std::uint32_t label) {
    const auto labelled = std::bit_cast<Floats>((std::bit_cast<FloatBits>(squares) & ~label_bits) | label);
    second = min(second, max(first, labelled));
    first = min(first, labelled);
  }
};

}  // namespace

Assignment::Assignment(const Points& points, Vector centre, double reach)
    : points_(points),
      centre_(std::move(centre)),
      scale_(1 / std::max(reach, min_deviation)),
      labels_(points.rows()),
      margins_(points.rows()),
      panels_(batch_size * points.cols()) {}

Assignment::Assignment(const Sample& sample)
    : Assignment(sample.points(), sample.mean(), (sample.greatest() - sample.least()).norm()) {}

void Assignment::move_means(const Points& means) {
  const Index k = means.rows();
  const Index d = means.cols();
  Vector moved = Vector::Ones(k);
  if (means_.size() > 0) moved = (means.transpose() - means_).colwise().norm().transpose() * scale_;
  means_ = means.transpose();
  coefficients_.assign((k + k % 2) * (d + 1), 0);
  least_error_ = 1e-30F;  // Below this, squares underflow.

  for (Index j = 0; j < k + k % 2; ++j) {
    float* coefficient = &coefficients_[j / 2 * 2 * (d + 1) + j % 2];
    *coefficient = huge;  // The partner of an odd mean is never the nearest.
    if (j == k) break;
    double others = 0;
    for (Index other = 0; other < k; ++other) others = std::max(others, other == j ? 0 : moved[other]);
    // No margin is above 1. The last term allows for rounding in what is left of it, and for ties.
    shrink_[j] = static_cast<float>(std::min(moved[j] + others, 1.)) + 2 * rounding;

    const Vector mean = (means_.col(j) - centre_) * scale_;
    if (mean.squaredNorm() > 1e30) {
      least_error_ = huge;  // Too far for single precision, so no estimate is believed.
      continue;
    }
    *coefficient = static_cast<float>(mean.squaredNorm());
    for (Index f = 0; f < d; ++f) coefficient[2 * (f + 1)] = static_cast<float>(-2 * mean[f]);
  }
}

std::span<const Move> Assignment::assign(Index first, Index end) {
  moved_ = 0;
  while (first < end) {
    const Index count = find_doubtful(first, end);
    gather(count);
    estimate(count);
    relabel(count);
  }
  return std::span(moves_).first(moved_);
}

/// Shrinks the margins from `first` on, which it advances, until a batch of points have none left. There is
/// no branch on that, since which they are cannot be predicted.
[[gnu::noinline]] Index Assignment::find_doubtful(Index& first, Index end) {
  float* const margins = margins_.data();
  const std::uint8_t* const labels = labels_.data();
  const auto shrink = [&](Index i) { return shrink_[labels[i]]; };
  Index i = first;
  Index count = 0;
#pragma GCC unroll 1
  for (; i + float_count <= end && count + float_count <= batch_size; i += float_count) {
    const Floats left = load(margins + i) - Floats{shrink(i), shrink(i + 1), shrink(i + 2), shrink(i + 3)};
    store(margins + i, left);
    const FloatBits rows = std::bit_cast<FloatBits>(set_bits[signs(left)]) + static_cast<std::uint32_t>(i);
    std::memcpy(&rows_[count], &rows, sizeof rows);
    count += std::popcount(signs(left));
  }
  // The last few are simply taken to be in doubt.
  if (count + float_count <= batch_size)
    while (i < end) rows_[count++] = i++;
  first = i;
  return count;
}

/// The last panel is filled up with whatever rows were there before.
[[gnu::noinline]] void Assignment::gather(Index count) {
  const Index d = points_.cols();
  const Lanes scale = broadcast(scale_);
  for (Index f = 0; f < d; ++f) {
    const double* x = &points_(0, f);
    const Lanes centre = broadcast(centre_[f]);
    const auto two = [&](const std::uint32_t* row) { return (Lanes{x[row[0]], x[row[1]]} - centre) * scale; };
    float* panel = &panels_[f * panel_size];
    for (const std::uint32_t* row = rows_.data(); row < rows_.data() + count;
         row += panel_size, panel += d * panel_size)
      for (Index n = 0; n < panel_size; n += float_count)
        store(panel + n, narrow(two(row + n), two(row + n + 2)));
  }
}

/// ρ² = ‖x‖² + ‖μ‖² − 2 x · μ, two means at a time. Its error is less than γ (‖x‖ + ‖μ‖)² for γ = (d + 6) ε /
/// 2, and since ‖μ‖ ≤ ‖x‖ + ρ, less than γ (8 ‖x‖² + 2 ρ²). Writing the label into it adds 32 ε ρ².
[[gnu::noinline]] void Assignment::estimate(Index count) {
  const Index d = points_.cols();
  const float gamma = static_cast<float>(d + 6) * rounding / 2;
  const float relative = 2 * gamma + 40 * rounding;
  const auto k = static_cast<std::uint32_t>(means_.cols());
  for (Index first = 0; first < count; first += panel_size) {
    const float* const panel = &panels_[first * d];
    const float* const end = panel + panel_size * d;
    Panel norms{};
#pragma GCC unroll 1
    for (const float* x = panel; x < end; x += panel_size)
      for (Index n = 0; n < 4; ++n) norms[n] += load(x + n * float_count) * load(x + n * float_count);

    std::array<TwoNearest, 4> nearest;
    const float* coefficient = coefficients_.data();
    for (std::uint32_t j = 0; j < k; j += 2) {
      Panel even;
      Panel odd;
      for (Index n = 0; n < 4; ++n) {
        even[n] = norms[n] + coefficient[0];
        odd[n] = norms[n] + coefficient[1];
      }
      coefficient += 2;
#pragma GCC unroll 1
      for (const float* x = panel; x < end; x += panel_size, coefficient += 2) {
        for (Index n = 0; n < 4; ++n) {
          even[n] += load(x + n * float_count) * coefficient[0];
          odd[n] += load(x + n * float_count) * coefficient[1];
        }
      }
      for (Index n = 0; n < 4; ++n) {
        nearest[n].consider(even[n], j);
        nearest[n].consider(odd[n], j + 1);
      }
    }

    for (Index n = 0; n < 4; ++n) {
      const Floats error = 8 * gamma * norms[n] + least_error_;
      const Floats own = sqrt(max(nearest[n].first * (1 + relative) + error, Floats{}));
      const Floats other = sqrt(max(nearest[n].second * (1 - relative) - error, Floats{}));
      store(&new_margins_[first + n * float_count], min(other - own, broadcast(1.F)));
      store(&nearest_[first + n * float_count], nearest[n].first);
    }
  }
}

[[gnu::noinline]] void Assignment::relabel(Index count) {
  std::size_t moved = moved_;
  if (moves_.size() < moved + count) moves_.resize(moved + count);
  Move* const moves = moves_.data();
  float* const margins = margins_.data();
  std::uint8_t* const labels = labels_.data();
  for (Index n = 0; n < count; ++n) {
    const auto i = static_cast<Index>(rows_[n]);
    margins[i] = new_margins_[n];
    const Index label = new_margins_[n] > 0
                            ? static_cast<Index>(std::bit_cast<std::uint32_t>(nearest_[n]) & label_bits)
                            : label_exactly(i);
    moves[moved] = {.point = i, .from = labels[i], .to = label};
    moved += static_cast<std::size_t>(std::cmp_not_equal(label, labels[i]));
    labels[i] = label;
  }
  moved_ = moved;
}

/// Also sets the point's margin.
[[gnu::noinline]] Index Assignment::label_exactly(Index i) {
  constexpr double tie = (1 - distance_tolerance) * (1 - distance_tolerance);
  Index label = 0;
  double own = infinity;
  double other = infinity;
  for (Index j = 0; j < means_.cols(); ++j) {
    double square = 0;
#pragma GCC unroll 1
    for (Index f = 0; f < means_.rows(); ++f) {
      const double offset = points_(i, f) - means_(f, j);
      square += offset * offset;
    }
    if (square < own * tie) {
      label = j;
      std::swap(square, own);
    }
    other = std::min(other, square);
  }
  const double margin = (std::sqrt(other * tie) - std::sqrt(own)) * scale_;
  margins_[i] = static_cast<float>(std::clamp(margin, 0., 1.));
  return label;
}

void Assignment::force(Index i, Index label) {
  labels_[i] = label;
  margins_[i] = 0;
}

Labels assign_step(const Points& points, const Points& means) {
  Vector centre(points.cols());
  double reach = 0;
  for (Index f = 0; f < points.cols(); ++f) {
    const auto [least, greatest, mean] = extent(&points(0, f), points.rows());
    centre[f] = mean;
    reach += greatest - least;
  }
  Assignment assignment(points, std::move(centre), reach);
  assignment.move_means(means);
  assignment.assign(0, points.rows());
  return assignment.labels();
}

}  // namespace density::simd
