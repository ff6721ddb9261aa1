#include "density/point_tree.hpp"

#include <algorithm>
#include <utility>

#include "density/stretches.hpp"
#include "simd/sieve.hpp"
#include "simd/tree_building.hpp"

namespace density {

Work<void> PointTree::build(const Points& points, Indices chosen, Vector scale) {
  size = std::ssize(chosen);
  dimensions = points.cols();
  rows = std::move(chosen);
  if (size == 0) co_return;
  const Index padded = (size + leaf_size - 1) / leaf_size * leaf_size;
  rows.resize(padded);

  // Halve each node across its widest side, from the root down.
  constexpr Index rows_between_pauses = 20'000;
  std::vector<Node> nodes;
  if (!root().is_leaf()) nodes.push_back(root());
  for (Index n = 0, done = 0; n < std::ssize(nodes); ++n) {
    const Node node = nodes[n];
    simd::halve(*this, node, points, scale);
    for (const Node child : {node.left(), node.right()})
      if (!child.is_leaf()) nodes.push_back(child);
    done += (node.end - node.first) * leaf_size;
    if (done < rows_between_pauses) continue;
    done = 0;
    co_yield real(n) / real(root().end);
  }
  std::fill(rows.begin() + size, rows.end(), rows[size - 1]);

  panels.resize(padded * dimensions);
  for (Index f = 0; f < dimensions; ++f) {
    for (Index first = 0; first < padded; first += rows_between_pauses) {
      simd::fill_panels(*this, points, f, first, std::min(padded, first + rows_between_pauses));
      if (size > rows_between_pauses) co_yield real(f) / real(dimensions);
    }
  }

  // A box encloses those of its children, so these go from the leaves up.
  boxes.resize(4 * dimensions * root().end);
  co_await in_stretches(std::ssize(nodes), 8 * leaf_size * dimensions, [&](Index first, Index end) {
    for (Index n = first; n < end; ++n) simd::enclose_children(*this, nodes[nodes.size() - 1 - n]);
  });

  if (!simd::plan_rounding(*this, scale)) co_return;
  co_await in_stretches(root().end, 4 * leaf_size * dimensions,
                        [&](Index first, Index end) { simd::round_leaves(*this, first, end); });
}

}  // namespace density
