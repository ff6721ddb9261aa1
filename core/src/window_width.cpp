#include "density/window_width.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/forest.hpp"
#include "density/input_error.hpp"
#include "density/ties.hpp"
#include "simd/windows.hpp"

namespace density {
namespace {

void require_variation(const Sample& sample) {
  for (Index f = 0; f < sample.dimensions(); ++f)
    if (sample.is_constant(f))
      throw InputError(ErrorCode::constant_feature,
                       "Feature " + std::to_string(f) + " has only one value, so no width follows from it.",
                       std::to_string(f));
}

/// Leave-one-out cross-validation of a width. It keeps what does not depend on the width.
class CrossValidation {
 public:
  CrossValidation(const Sample& sample, const WidthOptions& options)
      : sample_(sample),
        unit_(Window::round(options.kernel, options.metric, 1, sample.dimensions())),
        forest_(Forest::of(sample, {}, false)),
        rows_(subsample(sample.size(), options.most_points)) {
    require_variation(sample);
  }

  /// For each point that is left out, the distance to the nearest point that is not a copy of it.
  Work<Vector> gaps() const {
    co_await forest_->grow();
    Vector result(rows_.size());
    for (Index n = 0; n < result.size(); ++n) {
      const double square =
          simd::nearest_beyond(forest_->tree(), sample_.point(rows_[n]), unit_.metric, others, 0);
      result[n] = square < infinity ? std::sqrt(square) : 0;
      co_yield 0;
    }
    co_return result;
  }

  /// Σᵢ ln p̂₋ᵢ(xᵢ) for each width. Progress is reported between `from` and `to`.
  Work<Vector> scores(Vector widths, double from, double to) const {
    for (const double h : widths) check_width(h);
    co_await forest_->grow();
    Vector result = Vector::Zero(widths.size());
    // A point's distances serve all the widths, unless those are too far apart to have a unit in common.
    const Index together =
        widths.size() > 0 && widths.maxCoeff() < 1e50 * widths.minCoeff() ? widths.size() : 1;
    for (Index first = 0; first < widths.size(); first += together) {
      const Vector some = widths.segment(first, together);
      for (Index n = 0; n < std::ssize(rows_); ++n) {
        const double progress = std::lerp(from, to, real(n) / real(std::ssize(rows_)));
        const Vector x = sample_.point(rows_[n]);
        simd::WindowSums sums(unit_, some);
        simd::LeafSearch search(forest_->tree(), x, sums.metric(), others);
        for (bool more = true; more;) {
          more = sums.add_some(search);
          co_yield progress;
        }
        const Index count = sample_.size() - search.copies();
        for (Index c = 0; c < together; ++c)
          result[first + c] += log_average(sums.log_sum(c), unit_.log_volume_at(some[c]), count);
      }
    }
    co_return result;
  }

 private:
  static constexpr Terms others{.without_copies = true};

  Sample sample_;
  Window unit_;
  std::shared_ptr<Forest> forest_;
  Indices rows_;
};

}  // namespace

Work<Vector> default_widths(Sample sample, Kernel kernel, bool classifying) {
  const Indices varying = sample.varying_features();
  if (!classifying || varying.empty()) require_variation(sample);
  const double m = real(sample.size());
  Vector widths = Vector::Constant(sample.dimensions(), infinity);
  for (const Index f : varying) {
    const double sd = sample.deviation()[f] * std::sqrt(m / (m - 1));
    const double lower = sample.quantile(f, 0.25);
    const double upper = sample.quantile(f, 0.75);
    const double spread = equal_but_for_rounding(lower, upper) ? sd : std::min(sd, (upper - lower) / 1.34);
    widths[f] = 0.9 * spread * std::pow(m, -1 / real(std::ssize(varying) + 4)) / kernel_deviation(kernel);
    co_yield real(f) / real(widths.size());
  }
  std::ranges::replace(widths, infinity, widths.minCoeff());
  co_return widths;
}

Work<Vector> leave_one_out_likelihoods(Sample sample, WidthOptions options, Vector widths) {
  const CrossValidation validation(sample, options);
  co_return co_await validation.scores(std::move(widths), 0, 1);
}

Work<double> leave_one_out_width(Sample sample, WidthOptions options) {
  const CrossValidation validation(sample, options);
  const Vector gaps = co_await validation.gaps();

  // A window with an edge must reach past the widest gap. At the Gaussian's best h, d h² is a weighted
  // mean of squared distances, so it is no less than the mean squared gap. No kernel gains beyond 3
  // diameters.
  double low = has_edge(options.kernel) ? gaps.maxCoeff() * (1 + 2 * distance_tolerance)
                                        : gaps.norm() / std::sqrt(real(gaps.size() * sample.dimensions()));
  double high = 3 * (sample.greatest() - sample.least()).sum();

  // The curve may have several peaks, and for the box it is a saw, so search a grid and then zoom in.
  constexpr int rounds = 6;
  double best = low;
  for (int round = 0; round < rounds; ++round) {
    const Vector widths = geometric_steps(low, high, round == 0 ? 41 : 9);
    const Vector scores =
        co_await validation.scores(widths, round == 0 ? 0 : 0.4 + 0.1 * round, 0.5 + 0.1 * round);
    Index at = 0;
    scores.maxCoeff(&at);
    best = widths[at];
    low = widths[std::max<Index>(at - 1, 0)];
    high = widths[std::min(at + 1, widths.size() - 1)];
  }
  co_return best;
}

}  // namespace density
