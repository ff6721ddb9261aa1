#include "density/labelled_sample.hpp"

#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/random.hpp"
#include "density/stretches.hpp"

namespace density {

Labelling::Labelling(Indices labels_of_objects, Index class_count, Index object_count)
    : labels(std::move(labels_of_objects)), members(class_count) {
  if (size() != object_count)
    throw InputError(ErrorCode::bad_points, "There are " + std::to_string(object_count) + " points but " +
                                                std::to_string(size()) + " labels.");
  Indices sizes(class_count);
  for (const Index& y : labels) {
    if (y < 0 || y >= class_count)
      throw InputError(ErrorCode::bad_points, "The label of row " + std::to_string(&y - labels.data()) +
                                                  " is not one of the classes.");
    ++sizes[y];
  }
  for (Index y = 0; y < class_count; ++y) members[y] = Indices(sizes[y]);
  for (Index i = object_count - 1; i >= 0; --i) members[labels[i]][--sizes[labels[i]]] = i;
}

Vector Labelling::counts() const {
  return Vector::NullaryExpr(classes(), [&](Index y) { return real(std::ssize(members[y])); });
}

Indices Labelling::labels_of(const Indices& rows) const {
  Indices result = rows;
  for (Index& i : result) i = labels[i];
  return result;
}

LabelledSample::LabelledSample(Sample points, Indices labels_of_points, Index class_count)
    : Labelling(std::move(labels_of_points), class_count, points.size()), sample(std::move(points)) {}

Points LabelledSample::points_of(Index y) const {
  return sample.points()(members[y], Eigen::placeholders::all);
}

LabelledSample LabelledSample::subset(const Indices& rows) const {
  return {sample.subset(rows), labels_of(rows), classes()};
}

Work<Indices> stratified_order(Labelling data, std::uint64_t seed) {
  // Shuffle each class, spread its points evenly over the unit interval, and read them all off in order.
  Random random(seed);
  for (Indices& rows : data.members) {
    const Index count = std::ssize(rows);
    for (Index n = 0; n < count; ++n) std::swap(rows[n], rows[n + random.below(count - n)]);
  }
  Indices taken(data.classes());
  const auto next_of = [&](Index y) {
    const Indices& rows = data.members[y];
    if (taken[y] == std::ssize(rows)) return std::pair(infinity, Index{});
    return std::pair((real(taken[y]) + 0.5) / real(std::ssize(rows)), rows[taken[y]]);
  };
  Indices order(data.size());
  co_await in_stretches(data.size(), 30 * data.classes(), [&](Index first, Index end) {
    for (Index n = first; n < end; ++n) {
      std::pair least(infinity, Index{});
      for (Index y = 0; y < data.classes(); ++y) least = std::min(least, next_of(y));
      order[n] = least.second;
      ++taken[data.labels[least.second]];
    }
  });
  co_return order;
}

}  // namespace density
