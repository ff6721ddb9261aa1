#pragma once

#include "density/kernel.hpp"
#include "density/metric.hpp"
#include "density/sample.hpp"
#include "density/work.hpp"

namespace density {

/// A rule of thumb for each feature: hⱼ = 0.9 Aⱼ m^(−1/(d+4)) / (the kernel's deviation), where
/// Aⱼ = min(sd, IQR / 1.34), or sd if the IQR is zero.
///
/// To a classifier a constant feature is no obstacle, so with `classifying` it does not count among the d,
/// and takes the least of the other widths.
Work<Vector> default_widths(Sample sample, Kernel kernel, bool classifying = false);

/// Without labels, a single width is cross-validated by Σᵢ ln p̂₋ᵢ(xᵢ), where p̂₋ᵢ is the estimate from all
/// the points but xᵢ and its copies. If the copies stayed in, rounded data would drive h to zero.
struct WidthOptions {
  Kernel kernel = Kernel::gaussian;
  Metric metric = Metric::euclidean;
  Index most_points = max_points;  ///< The sum runs over a subsample of at most this many points.
};

/// That sum for each of the widths.
Work<Vector> leave_one_out_likelihoods(Sample sample, WidthOptions options, Vector widths);

/// The width that maximises it.
Work<double> leave_one_out_width(Sample sample, WidthOptions options);

}  // namespace density
