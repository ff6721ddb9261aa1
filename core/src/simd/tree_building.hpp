#pragma once

#include "density/point_tree.hpp"

// The passes of PointTree::build.

namespace density::simd {

/// Deals a node's rows to its children, by the feature along which a few of them spread the most.
void halve(PointTree& tree, PointTree::Node node, const Points& points, const Vector& scale);

/// Copies one feature of the tree's points first ≤ n < end into its panels.
void fill_panels(PointTree& tree, const Points& points, Index feature, Index first, Index end);

/// Finds the boxes of a node's children, once those further down are known.
void enclose_children(PointTree& tree, PointTree::Node node);

}  // namespace density::simd
