#pragma once

#include <array>

#include "density/kernel.hpp"
#include "density/point_tree.hpp"

namespace density::simd {

/// A number for each point of a leaf.
using LeafValues = std::array<double, PointTree::leaf_size>;

/// ρ(x, xᵢ)² for the points of a leaf. Those that only pad it are infinitely far.
void squared_distances(const double* leaf, const Vector& x, const ScaledMetric& metric, double* result);

/// Σ K(z) / K(0) over z² = squares · scale, for a count that is a multiple of 8. For the Gaussian,
/// z² = (squares − shift) · scale, which keeps a far tail from underflowing.
double kernel_sum(Kernel kernel, const double* squares, Index count, double scale = 1, double shift = 0);

/// Πⱼ K(zⱼ) / K(0) for the points of a leaf, with zⱼ = (xⱼ − xᵢⱼ) · scaleⱼ.
void kernel_products(Kernel kernel, const double* leaf, const Vector& x, const Vector& scale, double* result);

/// The least of the values that exceed `bound`, or infinity.
double least_above(const LeafValues& values, double bound);

double total(const LeafValues& values);

}  // namespace density::simd
