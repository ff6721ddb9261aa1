#include "tree_building.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "lanes.hpp"
#include "selection.hpp"

namespace density::simd {
namespace {

/// The least and the greatest of some values.
struct Side {
  double least = infinity;
  double greatest = -infinity;
};

Index widest_feature(std::span<const Index> rows, const Points& points, const Vector& scale) {
  const Index step = std::max<Index>(8, std::ssize(rows) / 64);
  Index widest = 0;
  double most = 0;
  for (Index f = 0; f < points.cols(); ++f) {
    const double* values = &points(0, f);
    Lanes bounds = broadcast(-infinity);
    for (Index n = 0; n < std::ssize(rows); n += step)
      bounds = max(bounds, Lanes{values[rows[n]], -values[rows[n]]});
    if (const double width = sum(bounds) * scale[f]; width > most) {
      most = width;
      widest = f;
    }
  }
  return widest;
}

Side side_of(const PointTree& tree, PointTree::Node node, Index feature) {
  if (!node.is_leaf()) {
    const double* box = &tree.boxes[tree.place(node) + 4 * feature];
    return {.least = std::min(box[0], box[1]), .greatest = std::max(box[2], box[3])};
  }
  Lanes least = broadcast(infinity);
  Lanes most = -least;
  for (Index n = 0; n < PointTree::leaf_size; n += PointTree::panel_size) {
    const double* values = &tree.panels[tree.place(node.first * PointTree::leaf_size + n, feature)];
    for (Index i = 0; i < PointTree::panel_size; i += lane_count) {
      const Lanes x = load(values + i);
      least = min(least, x);
      most = max(most, x < infinity ? x : -x);
    }
  }
  return {.least = -greatest(-least), .greatest = greatest(most)};
}

}  // namespace

void halve(PointTree& tree, PointTree::Node node, const Points& points, const Vector& scale) {
  const Index first = node.first * PointTree::leaf_size;
  const std::span rows(&tree.rows[first], std::min(tree.size, node.end * PointTree::leaf_size) - first);
  const double* values = &points(0, widest_feature(rows, points, scale));
  const auto room = std::make_unique_for_overwrite<Keyed[]>(rows.size());  // NOLINT(*-avoid-c-arrays)
  const std::span keyed(room.get(), rows.size());
  std::ranges::transform(rows, keyed.begin(), [&](Index i) { return Keyed{.key = values[i], .row = i}; });
  select(keyed, node.middle() * PointTree::leaf_size - first);
  std::ranges::transform(keyed, rows.begin(), &Keyed::row);
}

void fill_panels(PointTree& tree, const Points& points, Index feature, Index first, Index end) {
  const double* values = &points(0, feature);
  for (Index n = first; n < end; n += PointTree::panel_size) {
    double* to = &tree.panels[tree.place(n, feature)];
    const Index* rows = &tree.rows[n];
#pragma GCC unroll 1
    for (Index i = 0; i < PointTree::panel_size; ++i) to[i] = n + i < tree.size ? values[rows[i]] : infinity;
  }
}

void enclose_children(PointTree& tree, PointTree::Node node) {
  for (const Index child : {0, 1}) {
    double* box = &tree.boxes[tree.place(node) + child];
    for (Index f = 0; f < tree.dimensions; ++f, box += 4) {
      const Side side = side_of(tree, child == 0 ? node.left() : node.right(), f);
      box[0] = side.least;
      box[2] = side.greatest;
    }
  }
}

}  // namespace density::simd
