#include "density/sample.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/point_set.hpp"
#include "simd/columns.hpp"
#include "simd/selection.hpp"

namespace density {

using std::to_string;

namespace {

/// A feature of fewer points takes too little time to be worth a pause.
constexpr Index long_feature = 4096;

bool is_in_range(const simd::Extent& values) {
  return values.least >= -max_coordinate && values.greatest <= max_coordinate && !std::isnan(values.mean);
}

}  // namespace

void check_size(Index m, Index d) {
  if (m == 0) throw InputError(ErrorCode::too_few_points, "There are no points.");
  if (d == 0) throw InputError(ErrorCode::bad_points, "The points have no features.");
  if (m > max_points)
    throw InputError(ErrorCode::too_large, "There are more than 1,000,000 points.", "points");
  if (d > max_features)
    throw InputError(ErrorCode::too_large, "There are more than 128 features.", "features");
  if (m * d > max_values)
    throw InputError(ErrorCode::too_large, "There are more than 32,000,000 values: points times features.",
                     "values");
}

void check_points(const Points& points, Index dimensions) {
  if (points.cols() != dimensions)
    throw InputError(
        ErrorCode::bad_points,
        "Expected " + to_string(dimensions) + " features to a point, got " + to_string(points.cols()) + ".");
  if (points.size() == 0 || is_in_range(simd::extent(points.data(), points.size()))) return;
  const std::span values(points.data(), points.size());
  const Index n = std::ranges::find_if_not(values, [](double x) { return std::abs(x) <= max_coordinate; }) -
                  values.begin();
  throw InputError(ErrorCode::bad_points, "Row " + to_string(n % points.rows()) + ", feature " +
                                              to_string(n / points.rows()) +
                                              " is not a number between -1e150 and 1e150.");
}

void check_features(const Indices& features, Index dimensions) {
  const auto exists = [&](Index feature) { return feature >= 0 && feature < dimensions; };
  require_option(!features.empty() && std::ranges::all_of(features, exists), "features",
                 "must be from 0 to " + to_string(dimensions - 1));
}

Sample::Sample(Points points) : Sample(sliced(std::move(points)).finish()) {}

Work<Sample> Sample::sliced(Points points) {
  const Index d = points.cols();
  check_size(points.rows(), d);
  Sample sample;
  Data& data = *sample.data_;
  data.points = std::move(points);
  data.least = data.greatest = data.mean = data.deviation = Vector::Zero(d);
  data.orders.resize(d);
  for (Index j = 0; j < d; ++j) {
    sample.describe(j);
    if (sample.size() > long_feature) co_yield real(j) / real(d);
  }
  co_return sample;
}

void Sample::describe(Index feature) {
  Data& data = *data_;
  const double* values = &data.points(0, feature);
  const simd::Extent extent = simd::extent(values, size());
  if (!is_in_range(extent)) check_points(points(), dimensions());
  data.least[feature] = data.mean[feature] = extent.least;
  data.greatest[feature] = extent.greatest;
  if (is_constant(feature)) return;

  data.mean[feature] = std::clamp(extent.mean, extent.least, extent.greatest);
  data.deviation[feature] = std::sqrt(simd::sum_of_squares(values, size(), mean()[feature]) / real(size()));
  if (deviation()[feature] < min_deviation)
    throw InputError(ErrorCode::bad_points,
                     "Feature " + to_string(feature) + " varies by less than 1e-152; use a smaller unit.");
}

Vector Sample::units() const {
  // Far from the origin, a constant feature needs a larger unit than 1 for its rounding errors to vanish.
  return (deviation().array() > 0).select(deviation(), (1e12 * (greatest() - least())).cwiseMax(1));
}

Points Sample::standardise(const Points& others) const {
  check_points(others, dimensions());
  return (others.rowwise() - mean().transpose()).array().rowwise() / units().transpose().array();
}

const Indices& Sample::order(Index feature) const {
  find_order(feature).finish();
  return data_->orders[feature];
}

Work<void> Sample::find_order(Index feature) const {
  if (!data_->orders[feature].empty()) co_return;
  std::vector<simd::Keyed> items(size());
  for (Index i = 0; i < size(); ++i) items[i] = {.key = points()(i, feature), .row = i};

  constexpr std::size_t part = 100'000;
  std::span rest(items);
  for (; rest.size() > part; rest = rest.subspan(part)) {
    co_yield 0;
    simd::select(rest, part);
    simd::sort(rest.first(part));
  }
  simd::sort(rest);
  data_->orders[feature].resize(size());
  std::ranges::transform(items, data_->orders[feature].begin(), &simd::Keyed::row);
}

double Sample::quantile(Index feature, double p) const {
  const double position = p * real(size() - 1);
  const auto below = static_cast<Index>(position);
  const std::span values(&points()(0, feature), size());
  const auto [low, high] = simd::order_statistics(values, least()[feature], greatest()[feature], below);
  return low + (position - real(below)) * (high - low);
}

Index Sample::distinct_points(Index enough) const {
  PointSet seen(points(), std::clamp<Index>(enough, 0, size()));
  Index count = 0;
  for (Index i = 0; i < size() && count < enough; ++i)
    if (seen.insert(i) == i) ++count;
  return count;
}

Indices Sample::varying_features() const {
  Indices features = all_indices(dimensions());
  std::erase_if(features, [&](Index f) { return is_constant(f); });
  return features;
}

Work<Sample> Sample::part(Indices rows, Indices features) const {
  Points chosen(rows.size(), features.size());
  double* to = chosen.data();
  for (Index j = 0; j < chosen.cols(); ++j) {
    const double* from = &points()(0, features[j]);
    for (const Index i : rows) *to++ = from[i];
    if (chosen.rows() > long_feature) co_yield real(j) / real(chosen.cols());
  }
  co_return co_await sliced(std::move(chosen));
}

Sample Sample::with_features(const Indices& features) const {
  return features == all_indices(dimensions()) ? *this : part(all_indices(size()), features).finish();
}

Sample Sample::subset(const Indices& rows) const { return part(rows).finish(); }

void check_cluster_count(const Sample& sample, Index k) {
  require_option(k >= 1, "k", "must be at least 1");
  if (k > max_components) throw InputError(ErrorCode::too_large, "k is more than 32.", "components");
  if (const Index distinct = sample.distinct_points(k); distinct < k)
    throw InputError(ErrorCode::too_few_points,
                     "k = " + to_string(k) + " needs as many distinct points, but there are only " +
                         to_string(distinct) + ".",
                     "k");
}

void check_starting_means(const Sample& sample, const Points& means) {
  check_cluster_count(sample, means.rows());
  require_option(means.cols() == sample.dimensions(), "means",
                 "must have " + to_string(sample.dimensions()) + " numbers each, one per feature");
  require_option((means.array().abs() <= max_coordinate).all(), "means", "must lie between -1e150 and 1e150");
  require_option((sample.standardise(means).array().abs() < 1e100).all(), "means",
                 "must lie within 1e100 standard deviations of the points");
}

}  // namespace density
