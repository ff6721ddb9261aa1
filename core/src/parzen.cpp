#include "density/parzen.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "density/input_error.hpp"
#include "simd/binned_picture.hpp"
#include "simd/windows.hpp"

namespace density {

Parzen::Parzen(const Sample& sample, const ParzenOptions& options)
    : sample_(sample), rule_(sample, Candidates::only(options)), centres_(rule_.forest()) {}

Parzen Parzen::terms(Index first, Index end) const {
  require_option(0 <= first && first <= end && end <= sample_.size(), "terms", "must lie within the sample");
  Parzen part = *this;
  part.terms_ = {.first = first, .end = end};
  part.centres_ = rule_.forest();

  // A few points get a tree of their own in less time than it takes to find them among all the others.
  constexpr Index few_values = 8192;
  if ((end - first) * sample_.dimensions() <= few_values) {
    Indices rows(end - first);
    std::iota(rows.begin(), rows.end(), first);
    part.centres_ = Forest::of(sample_, {rows}, false);
  }
  return part;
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

  const auto sums = simd::binned_gaussian_sums(
      sample_.points().middleRows(terms_.first, end() - terms_.first), window.widths(), grid);
  if (!sums) return {};
  return sums->reshaped() * std::exp(log_average(window.log_peak, window.log_volume, sample_.size()));
}

Vector Parzen::log_density(const Points& queries) const {
  check_points(queries, sample_.dimensions());
  const Window& unit = rule_.unit();
  Vector result(queries.rows());
  Vector x;
  for (Index q = 0; q < queries.rows(); ++q) {
    x = queries.row(q);
    const Vector size = rule_.sizes_at(x);
    simd::WindowSums sum(unit, size);
    for (simd::LeafSearch search(centres_->tree(), x, sum.metric(), terms_); search.next(sum.reach());)
      sum.add(search);
    result[q] = log_average(sum.log_sum(0), unit.log_volume_at(size[0]), sample_.size());
  }
  return result;
}

ParzenWorking Parzen::working(const Vector& x) const {
  check_points(x.transpose(), sample_.dimensions());
  const Window window = rule_.at(x);
  const Window box{.kernel = Kernel::box, .metric = window.metric};
  simd::WindowSums sum(window, Vector::Ones(1));
  simd::WindowSums count(box, Vector::Ones(1));
  double nearest = infinity;
  for (simd::LeafSearch search(centres_->tree(), x, window.metric, terms_);
       search.next(std::max(nearest, sum.reach()));) {
    sum.add(search);
    count.add(search);
    nearest = std::min(nearest, search.leaf().least);
  }
  return {.widths = window.widths(),
          .shape = window.metric.kind,
          .inside = std::lround(std::exp(count.log_sum(0))),
          .nearest = std::sqrt(nearest),
          .kernel_sum = std::exp(sum.log_sum(0)),
          .volume = std::exp(window.log_volume),
          .density = std::exp(log_average(sum.log_sum(0), window.log_volume, sample_.size()))};
}

}  // namespace density
