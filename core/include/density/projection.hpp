#pragma once

#include "density/labelled_sample.hpp"
#include "density/mixture.hpp"

// Ways to look at many features through a few axes.

namespace density {

/// The coordinates z = A (x − c). Each axis has the sign that makes its largest entry positive.
struct Projection {
  Vector centre;      ///< c, the sample's mean
  Matrix axes;        ///< A, a row for each axis
  Matrix directions;  ///< For each axis, a move of x that adds 1 to that coordinate and leaves the others
  Vector shares;      ///< For each axis, its share of the variance that the axes were chosen to show

  Points project(const Points& points) const;
  Points project(const Sample& sample) const;

  /// The density of z, where x has a mixture of Gaussians: each has the mean A (μ − c) and the covariance
  /// A Σ Aᵀ.
  Mixture project_gaussians(const Mixture& mixture) const;
};

/// The directions in which the sample varies most: the leading eigenvectors of its covariance.
Work<Projection> principal_axes(Sample sample, Index count);

/// The directions in which the class means are farthest apart, measured in standard deviations within a
/// class. The means of |Y| classes span only |Y| − 1 directions, so any further axes are those that show the
/// most of what is left. A constant feature is ignored.
Work<Projection> fisher_axes(LabelledSample data, Index count);

}  // namespace density
