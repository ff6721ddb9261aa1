#include "density/parzen_densities.hpp"

#include <utility>

#include "simd/neighbours.hpp"
#include "simd/windows.hpp"

namespace density {

ParzenDensities::ParzenDensities(const LabelledSample& data, Candidates candidates)
    : objects_(data), windows_(data.sample, std::move(candidates)) {
  if (!windows_.varies() || !has_edge(windows_.unit().kernel))
    classes_ = Forest::of(data.sample, data.members, windows_.candidates().widths.has_value());
}

Work<void> ParzenDensities::prepare() const {
  if (windows_.varies()) co_await windows_.forest()->grow();
  if (classes_) co_await classes_->grow();
}

Work<Matrix> ParzenDensities::log_densities_at(Vector x, Index left_out, double progress) const {
  const Window& unit = windows_.unit();
  if (!classes_) {
    // No point beyond the neighbours that set the window's width is inside it.
    const simd::Neighbours neighbours(windows_.forest()->tree(), x, unit.metric,
                                      windows_.candidates().neighbours, left_out);
    Matrix result = neighbours.log_votes(unit, objects_);
    simd::average_by_class(result, unit, neighbours.widths(), objects_, left_out);
    co_return result;
  }

  const Vector sizes = windows_.sizes_at(x, left_out);
  Matrix result(sizes.size(), objects_.classes());
  simd::WindowSums sums(unit, sizes);
  for (Index y = 0; y < result.cols(); ++y) {
    simd::LeafSearch search(classes_->tree(y), x, sums.metric(), {.left_out = left_out});
    while (sums.add_some(search)) co_yield progress;
    sums.take_logs(&result(0, y));
  }
  simd::average_by_class(result, unit, sizes, objects_, left_out);
  co_return result;
}

Matrix ParzenDensities::log_densities(const Points& queries) const {
  Matrix result(queries.rows(), objects_.classes());
  for (Index q = 0; q < queries.rows(); ++q)
    result.row(q) = log_densities_at(queries.row(q), no_row, 0).finish().row(0);
  return result;
}

Index ParzenDensities::batch_size() const {
  // One query may have to read every value of the sample.
  return 1 + 2'000'000 / (objects_.size() * windows_.unit().metric.scale.size());
}

}  // namespace density
