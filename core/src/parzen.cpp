#include "density/parzen.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/ties.hpp"
#include "neighbourhood.hpp"
#include "simd/binned_picture.hpp"
#include "simd/windows.hpp"

namespace density {

WindowRule::WindowRule(const Sample& sample, const ParzenOptions& options) : options_(options) {
  const Index d = sample.dimensions();
  if (options.widths) {
    require_option(options.widths->size() == d, "h",
                   "must have one width for each of the " + std::to_string(d) + " features");
    window_ = Window::per_feature(options.kernel, *options.widths);
    return;
  }
  require_option(options.h.has_value() != options.neighbours.has_value(), "h",
                 "or k must be given, but not both");
  window_ = Window::round(options.kernel, options.metric, options.h.value_or(1), d);
  if (!options.neighbours) return;

  check_neighbour_count(*options.neighbours, sample.size());
  neighbours_ = std::make_shared<PointTree>(index(sample.points()));
}

Window WindowRule::at(const Vector& x) const {
  if (!options_.neighbours) return window_;
  const double h = variable_widths(*neighbours_, x, options_.metric, {*options_.neighbours})[0];
  return Window::round(options_.kernel, options_.metric, h, x.size());
}

PointTree WindowRule::index(const Points& points) const { return {points, window_.metric.scale}; }

double variable_width(double nearest, double next_after_k,
                      const std::function<double(double)>& least_beyond) {
  const double h = next_after_k;
  if (clearly_less(nearest, h)) return h;
  if (const double beyond = least_beyond(h / (1 - distance_tolerance)); beyond < infinity) return beyond;
  if (h == 0)
    throw InputError(ErrorCode::too_few_points,
                     "Every point equals the query, so a variable window has no width.", "k");
  return 2 * h;
}

Vector variable_widths(const PointTree& tree, const Vector& x, Metric metric, const Indices& ks,
                       bool leave_out) {
  const ScaledMetric unscaled{.kind = metric, .scale = Vector::Ones(x.size())};
  const Index skipped = leave_out ? 1 : 0;
  const std::vector<double> squares = tree.nearest(x, unscaled, skipped + std::ranges::max(ks) + 1);

  const auto least_beyond = [&](double bound) {
    return std::sqrt(tree.nearest_beyond(x, unscaled, bound * bound));
  };
  return Vector::NullaryExpr(std::ssize(ks), [&](Index c) {
    return variable_width(std::sqrt(squares[skipped]), std::sqrt(squares[skipped + ks[c]]), least_beyond);
  });
}

void check_neighbour_count(Index k, Index available) {
  require_option(k >= 1, "k", "must be at least 1");
  if (k >= available)
    throw InputError(ErrorCode::too_few_points,
                     "k = " + std::to_string(k) + " needs a (k + 1)-th neighbour, but there are only " +
                         std::to_string(available) + " points to take it from.",
                     "k");
}

double log_kernel_sum(const PointTree& tree, const Vector& x, const Window& window, bool skip_copies) {
  if (window.is_product) return log_product_sum(tree, x, window, false);
  const bool gaussian = !has_edge(window.kernel);
  const double nearest = gaussian ? tree.nearest_beyond(x, window.metric, skip_copies ? 0 : -1) : 0;
  if (nearest == infinity) return -infinity;
  const double reach = gaussian ? nearest + gaussian_reach : 1;

  double sum = 0;
  simd::LeafValues values;
  tree.search(x, window.metric, reach, [&](const double* leaf) {
    simd::squared_distances(leaf, x, window.metric, values.data());
    if (skip_copies) std::ranges::replace(values, 0., infinity);
    sum += simd::kernel_sum(window.kernel, values.data(), PointTree::leaf_size, 1, nearest);
  });
  return window.log_peak - nearest / 2 + std::log(sum);
}

Parzen::Parzen(const Sample& sample, const ParzenOptions& options)
    : sample_(sample), rule_(sample, options), end_(sample.size()) {}

Parzen Parzen::terms(Index first, Index end) const {
  require_option(0 <= first && first <= end && end <= sample_.size(), "terms", "must lie within the sample");
  Parzen part = *this;
  part.first_ = first;
  part.end_ = end;
  part.centres_.reset();
  return part;
}

const PointTree& Parzen::centres() const {
  if (!centres_)
    centres_ = std::make_shared<PointTree>(rule_.index(sample_.points().middleRows(first_, end_ - first_)));
  return *centres_;
}

std::optional<Vector> Parzen::quick_picture(const Grid& grid) const {
  const Index d = sample_.dimensions();
  const auto valid = [](const GridAxis& axis) {
    return axis.from <= axis.to && axis.count >= 1 && axis.count <= 4096;
  };
  require_option(valid(grid.x) && valid(grid.y), "grid", "must run upwards, with 1 to 4,096 nodes a side");
  if (rule_.varies() || d > 2) return {};
  const Window window = rule_.at({});
  if (window.kernel != Kernel::gaussian || (d == 2 && window.metric.kind != Metric::euclidean)) return {};

  const auto sums =
      simd::binned_gaussian_sums(sample_.points().middleRows(first_, end_ - first_), window.widths(), grid);
  if (!sums) return {};
  return sums->reshaped() * std::exp(window.log_average(window.log_peak, sample_.size()));
}

Vector Parzen::log_density(const Points& queries) const {
  check_points(queries, sample_.dimensions());
  Vector result(queries.rows());
  for (Index q = 0; q < queries.rows(); ++q) {
    const Vector x = queries.row(q);
    const Window window = rule_.at(x);
    result[q] = window.log_average(log_kernel_sum(centres(), x, window), sample_.size());
  }
  return result;
}

ParzenWorking Parzen::working(const Vector& x) const {
  const double log_estimate = log_density(x.transpose())[0];
  const Window window = rule_.at(x);
  const Window counter{.kernel = Kernel::box, .metric = window.metric};
  return {.widths = window.widths(),
          .shape = window.metric.kind,
          .inside = std::lround(std::exp(log_kernel_sum(centres(), x, counter))),
          .nearest = std::sqrt(centres().nearest_beyond(x, window.metric, -1)),
          .kernel_sum = std::exp(log_kernel_sum(centres(), x, window)),
          .volume = std::exp(window.log_volume),
          .density = std::exp(log_estimate)};
}

}  // namespace density
