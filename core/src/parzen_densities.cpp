#include "density/parzen_densities.hpp"

namespace density {

ParzenDensities::ParzenDensities(const LabelledSample& data, const ParzenOptions& options)
    : windows_(data.sample, options) {
  for (Index y = 0; y < data.classes(); ++y) classes_.push_back(windows_.index(data.points_of(y)));
}

Matrix ParzenDensities::log_densities(const Points& queries) const {
  Matrix result(queries.rows(), classes_.size());
  for (Index q = 0; q < queries.rows(); ++q) {
    const Vector x = queries.row(q);
    const Window window = windows_.at(x);
    for (Index y = 0; y < result.cols(); ++y)
      result(q, y) = window.log_average(log_kernel_sum(classes_[y], x, window), classes_[y].size());
  }
  return result;
}

}  // namespace density
