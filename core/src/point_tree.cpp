#include "density/point_tree.hpp"

#include <algorithm>

#include "simd/windows.hpp"

namespace density {

PointTree::PointTree(const Points& points, const Vector& scale) : size_(points.rows()) {
  Indices rows = all_indices(size_);
  leaves_.reserve((size_ + leaf_size) * points.cols());
  build(points, scale, rows);
}

void PointTree::build(const Points& points, const Vector& scale, std::span<Index> rows) {
  const Index node = std::ssize(nodes_);
  const Index count = std::ssize(rows);
  nodes_.emplace_back();

  Vector extent(points.cols());
  for (Index f = 0; f < points.cols(); ++f) {
    const double* values = points.col(f).data();
    double least = infinity;
    double greatest = -infinity;
    for (const Index i : rows) {
      least = std::min(least, values[i]);
      greatest = std::max(greatest, values[i]);
    }
    boxes_.push_back(least);
    boxes_.push_back(greatest);
    extent[f] = (greatest - least) * scale[f];
  }

  if (count <= leaf_size) {
    nodes_[node].leaf = std::ssize(leaves_);
    for (Index f = 0; f < points.cols(); ++f)
      for (Index i = 0; i < leaf_size; ++i) leaves_.push_back(i < count ? points(rows[i], f) : infinity);
    return;
  }

  // Halve the widest side, at a whole number of leaves so that only the last leaf needs padding.
  Index widest = 0;
  extent.maxCoeff(&widest);
  const Index half = (count + leaf_size - 1) / leaf_size / 2 * leaf_size;
  std::ranges::nth_element(rows, rows.begin() + half, {},
                           [values = points.col(widest).data()](Index i) { return values[i]; });
  build(points, scale, rows.first(half));
  nodes_[node].second_child = std::ssize(nodes_);
  build(points, scale, rows.subspan(half));
}

double PointTree::squared_distance_to_box(Index node, const Vector& x, const ScaledMetric& metric) const {
  const double* box = &boxes_[2 * node * x.size()];
  double total = 0;
  for (Index f = 0; f < x.size(); ++f, box += 2) {
    const double gap = (x[f] - std::clamp(x[f], box[0], box[1])) * metric.scale[f];
    if (metric.kind == Metric::euclidean) total += gap * gap;
    if (metric.kind == Metric::manhattan) total += std::abs(gap);
    if (metric.kind == Metric::chebyshev) total = std::max(total, gap * gap);
  }
  return metric.kind == Metric::manhattan ? total * total : total;
}

double PointTree::nearest_beyond(const Vector& x, const ScaledMetric& metric, double bound) const {
  double least = infinity;
  simd::LeafValues squares;
  search(x, metric, least, [&](const double* leaf) {
    simd::squared_distances(leaf, x, metric, squares.data());
    least = std::min(least, simd::least_above(squares, bound));
  });
  return least;
}

std::vector<double> PointTree::nearest(const Vector& x, const ScaledMetric& metric, Index count) const {
  std::vector<double> found;
  double reach = infinity;
  const auto keep_nearest = [&] {
    std::ranges::nth_element(found, found.begin() + count - 1);
    found.resize(count);
    reach = found.back();
  };

  simd::LeafValues squares;
  search(x, metric, reach, [&](const double* leaf) {
    simd::squared_distances(leaf, x, metric, squares.data());
    for (const double square : squares)
      if (square < reach) found.push_back(square);
    if (std::ssize(found) >= (reach == infinity ? count : 2 * count)) keep_nearest();
  });
  if (std::ssize(found) > count) keep_nearest();
  std::ranges::sort(found);
  return found;
}

}  // namespace density
