#pragma once

#include "density/linear_algebra.hpp"

namespace density::simd {

/// A (x − c) + b for each of the points, a row each.
Matrix affine(const Points& points, const Matrix& a, const Vector& c, const Vector& b);

}  // namespace density::simd
