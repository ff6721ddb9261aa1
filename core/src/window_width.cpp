#include "density/window_width.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/parzen.hpp"
#include "density/ties.hpp"

namespace density {
namespace {

void require_variation(const Sample& sample) {
  for (Index f = 0; f < sample.dimensions(); ++f)
    if (sample.is_constant(f))
      throw InputError(ErrorCode::constant_feature,
                       "Feature " + std::to_string(f) + " has only one value, so no width follows from it.",
                       std::to_string(f));
}

/// The points, with values that are equal but for rounding made the same, so that they count as copies.
Sample without_rounding(const Sample& sample) {
  Points points = sample.points();
  for (Index f = 0; f < points.cols(); ++f) {
    double previous = sample.least()[f];
    for (const Index i : sample.order(f)) {
      if (equal_but_for_rounding(previous, points(i, f))) points(i, f) = previous;
      previous = points(i, f);
    }
  }
  return Sample(points);
}

/// Leave-one-out cross-validation of a width. It keeps what does not depend on the width.
class CrossValidation {
 public:
  CrossValidation(const Sample& sample, const WidthOptions& options)
      : sample_(without_rounding(sample)),
        options_(options),
        metric_{.kind = options.metric, .scale = Vector::Ones(sample.dimensions())},
        tree_(sample_.points(), metric_.scale),
        rows_(subsample(sample.size(), options.most_points)) {
    require_variation(sample);
  }

  /// For each point that is left out, the distance to the nearest point that is not a copy of it.
  Work<Vector> gaps() const {
    Vector result(rows_.size());
    for (Index n = 0; n < result.size(); ++n) {
      result[n] = std::sqrt(tree_.nearest_beyond(sample_.point(rows_[n]), metric_, 0));
      co_yield 0;
    }
    co_return result;
  }

  /// Σᵢ ln p̂₋ᵢ(xᵢ) for each width. Progress is reported between `from` and `to`.
  Work<Vector> scores(Vector widths, double from, double to) const {
    std::vector<Window> windows;
    for (const double h : widths)
      windows.push_back(Window::round(options_.kernel, options_.metric, h, sample_.dimensions()));
    const Window tiny_box = Window::round(Kernel::box, options_.metric, 1e-300, sample_.dimensions());

    Vector result = Vector::Zero(widths.size());
    for (Index n = 0; n < std::ssize(rows_); ++n) {
      const Vector x = sample_.point(rows_[n]);
      const Index copies = std::lround(std::exp(log_kernel_sum(tree_, x, tiny_box) - tiny_box.log_peak));
      for (Index c = 0; c < widths.size(); ++c) {
        if (result[c] > -infinity)
          result[c] +=
              windows[c].log_average(log_kernel_sum(tree_, x, windows[c], true), sample_.size() - copies);
        co_yield std::lerp(from, to, real(n) / real(std::ssize(rows_)));
      }
    }
    co_return result;
  }

 private:
  Sample sample_;
  WidthOptions options_;
  ScaledMetric metric_;
  PointTree tree_;
  Indices rows_;
};

}  // namespace

Vector default_widths(const Sample& sample, Kernel kernel) {
  require_variation(sample);
  const double m = real(sample.size());
  Vector spreads(sample.dimensions());
  for (Index f = 0; f < spreads.size(); ++f) {
    const double sd = sample.deviation()[f] * std::sqrt(m / (m - 1));
    const double lower = sample.quantile(f, 0.25);
    const double upper = sample.quantile(f, 0.75);
    spreads[f] = equal_but_for_rounding(lower, upper) ? sd : std::min(sd, (upper - lower) / 1.34);
  }
  return 0.9 * spreads * std::pow(m, -1 / real(sample.dimensions() + 4)) / kernel_deviation(kernel);
}

OpeningWidths opening_widths(const Sample& sample, Kernel kernel, bool classifying) {
  const Indices varying = sample.varying_features();
  if (!classifying || varying.empty()) require_variation(sample);
  const Vector widths = default_widths(sample.with_features(varying), kernel);
  Vector per_feature = Vector::Constant(sample.dimensions(), widths.minCoeff());
  per_feature(varying) = widths;
  return {.per_feature = per_feature, .round = widths.minCoeff()};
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
