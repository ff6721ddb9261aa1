#pragma once

#include <vector>

#include "density/point_tree.hpp"
#include "density/window.hpp"

// The fast forms of window_sum(). They work in logs, and pass over the points that are too far to matter.

namespace density {

/// The Gaussian never ends, so its sum is taken relative to its largest term, the nearest point's. Points
/// whose z² is larger by this much are passed over: a million of them would add less than 2⁻⁵⁵ of that term.
inline constexpr double gaussian_reach = 105;

/// ln Σᵢ Πⱼ K(zᵢⱼ) over the points of a tree, for a window with a width per feature.
/// With `leave_out`, x is a point of the tree, and its own term is dropped; those of its copies stay.
double log_product_sum(const PointTree& tree, const Vector& x, const Window& window, bool leave_out);

/// ln Σᵢ K(zᵢ) in the same way, for each of some windows that differ only in size.
Vector log_kernel_sums(const PointTree& tree, const Vector& x, const std::vector<Window>& windows,
                       bool leave_out);

/// The same over objects at these distances.
Vector log_kernel_sums(const Vector& distances, const std::vector<Window>& windows);

}  // namespace density
