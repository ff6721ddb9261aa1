#include "density/metric_space.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "simd/selection.hpp"
#include "simd/windows.hpp"

namespace density {
namespace {

using std::to_string;

void check_distances(const auto& rows) {
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index j = 0; j < rows.cols(); ++j) {
      if (rows(i, j) >= 0 && rows(i, j) <= max_coordinate) continue;
      throw InputError(ErrorCode::bad_points, "Row " + to_string(i) + ", column " + to_string(j) +
                                                  " is not a distance: a number from 0 to 1e150.");
    }
  }
}

/// An object that is left out is infinitely far away.
Vector without(Vector distances, Index i) {
  distances[i] = infinity;
  return distances;
}

/// Each candidate's h at the object that has these distances.
Vector widths_at(const Vector& distances, const Candidates& candidates) {
  if (candidates.neighbours.empty()) return candidates.h;
  std::vector<simd::Keyed> rising(distances.size());
  std::ranges::transform(std::span(distances.data(), distances.size()), rising.begin(),
                         [](double distance) { return simd::Keyed{.key = distance, .row = 0}; });
  simd::sort_least(rising, std::ranges::max(candidates.neighbours) + 1);
  const auto least_beyond = [&](double bound) {
    return (distances.array() > bound).select(distances, infinity).minCoeff();
  };
  return Vector::NullaryExpr(candidates.size(), [&](Index c) {
    return variable_width(rising.front().key, rising[candidates.neighbours[c]].key, least_beyond);
  });
}

/// ln p̂(x|y) V(h) at the object that has these distances, a row per candidate and a column per class.
Matrix log_densities_at(const Vector& distances, const Labelling& objects, const Candidates& candidates,
                        Index left_out) {
  const Window unit = Window::in_metric_space(candidates.kernel);
  const Vector widths = widths_at(distances, candidates);
  if (!candidates.neighbours.empty())
    for (const double h : widths) check_width(h);
  Matrix result(widths.size(), objects.classes());
  simd::WindowSums sums(unit, widths);
  for (Index y = 0; y < result.cols(); ++y) {
    sums.add(distances, objects.members[y]);
    sums.take_logs(&result(0, y));
  }
  simd::average_by_class(result, unit, widths, objects, left_out);
  return result;
}

void require_round(bool is_round) {
  require_option(is_round, "h", "cannot be a width per feature, since distances have no features");
}

/// The one window that the options describe, checked against this many objects.
Candidates only(const ParzenOptions& options, Index available) {
  require_round(!options.widths);
  Candidates window = Candidates::only(options);
  window.check(available);
  return window;
}

class LeaveOneObjectOut final : public LeaveOneOut {
 public:
  LeaveOneObjectOut(const LabelledDistances& data, const Candidates& candidates, const PriorsAndLosses& given)
      : LeaveOneOut(data, candidates, given), distances_(data.distances) {
    require_round(!candidates.widths);
  }

  Work<Matrix> log_densities(Index i) const override {
    co_return log_densities_at(to_others(i), objects(), candidates(), i);
  }

  Window window(Index i) const override {
    return Window::in_metric_space(candidates().kernel).resized(widths_at(to_others(i), candidates())[0]);
  }

 private:
  Vector to_others(Index i) const { return without(distances_.table().row(i), i); }

  Distances distances_;
};

}  // namespace

void check_distance_shape(Index rows, Index columns) {
  if (rows == 0) throw InputError(ErrorCode::too_few_points, "There are no objects.");
  if (rows != columns)
    throw InputError(ErrorCode::bad_points, "A table of distances must be square, but this has " +
                                                to_string(rows) + " rows of " + to_string(columns) + ".");
  if (rows > max_objects)
    throw InputError(ErrorCode::too_large, "There are distances for more than 5,000 objects.", "objects");
}

Distances::Distances(Table table) : table_(std::make_shared<Table>(std::move(table))) {
  check_distance_shape(table_->rows(), table_->cols());
  check_distances(*table_);
}

LabelledDistances::LabelledDistances(Distances between, Indices labels_of_objects, Index class_count)
    : Labelling(std::move(labels_of_objects), class_count, between.size()), distances(std::move(between)) {}

LabelledDistances LabelledDistances::subset(const Indices& rows) const {
  return {Distances(distances.table()(rows, rows)), labels_of(rows), classes()};
}

MetricSpaceDensities::MetricSpaceDensities(Labelling objects, const ParzenOptions& options)
    : objects_(std::move(objects)), window_(only(options, objects_.size())) {}

Matrix MetricSpaceDensities::log_densities(const Points& queries) const {
  check_distances(queries);
  Matrix result(queries.rows(), objects_.classes());
  for (Index q = 0; q < queries.rows(); ++q)
    result.row(q) = log_densities_at(queries.row(q), objects_, window_, no_row).row(0);
  return result;
}

std::shared_ptr<const LeaveOneOut> leave_one_out(const LabelledDistances& data, const Candidates& candidates,
                                                 const PriorsAndLosses& given) {
  return std::make_shared<LeaveOneObjectOut>(data, candidates, given);
}

Vector candidate_widths(const Distances& distances) {
  const auto all = distances.table().array();
  const double greatest = all.maxCoeff();
  if (greatest == 0) return Vector::Ones(1);
  const double least = std::max((all > 0).select(all, infinity).minCoeff(), greatest / 1e4);
  return geometric_steps(least / 4, 2 * greatest, 49);
}

Votes votes(const Labelling& objects, const ParzenOptions& options, Vector x, std::optional<Index> left_out) {
  check_points(x.transpose(), objects.size());
  check_distances(x.transpose());
  Vector sizes = objects.counts();
  if (left_out) {
    require_option(*left_out >= 0 && *left_out < objects.size(), "point", "must lie within the sample");
    x = without(x, *left_out);
    --sizes[objects.labels[*left_out]];
  }
  const double h = widths_at(x, only(options, objects.size() - (left_out ? 1 : 0)))[0];

  Vector sums(objects.classes());
  for (Index y = 0; y < sums.size(); ++y) sums[y] = window_sum(options.kernel, x(objects.members[y]), h);
  return {.h = h, .votes = kernel_values(options.kernel, x, h), .sums = sums, .sizes = sizes};
}

}  // namespace density
