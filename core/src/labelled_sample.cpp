#include "density/labelled_sample.hpp"

#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "density/random.hpp"

namespace density {

LabelledSample::LabelledSample(Sample points, Indices labels_of_points, Index class_count)
    : sample(std::move(points)), labels(std::move(labels_of_points)), members(class_count) {
  if (std::ssize(labels) != sample.size())
    throw InputError(ErrorCode::bad_points, "There are " + std::to_string(sample.size()) + " points but " +
                                                std::to_string(labels.size()) + " labels.");
  for (Index i = 0; i < sample.size(); ++i) {
    if (labels[i] < 0 || labels[i] >= class_count)
      throw InputError(ErrorCode::bad_points,
                       "The label of row " + std::to_string(i) + " is not one of the classes.");
    members[labels[i]].push_back(i);
  }
}

Vector LabelledSample::counts() const {
  return Vector::NullaryExpr(classes(), [&](Index y) { return real(std::ssize(members[y])); });
}

Points LabelledSample::points_of(Index y) const {
  return sample.points()(members[y], Eigen::placeholders::all);
}

LabelledSample LabelledSample::subset(const Indices& rows) const {
  Indices kept;
  for (const Index i : rows) kept.push_back(labels[i]);
  return {sample.subset(rows), kept, classes()};
}

Indices stratified_order(const LabelledSample& data, std::uint64_t seed) {
  // Shuffle each class, spread its points evenly over the unit interval, and read them all off in order.
  Random random(seed);
  Vector places(data.sample.size());
  for (Indices rows : data.members) {
    const Index count = std::ssize(rows);
    for (Index n = 0; n < count; ++n) {
      std::swap(rows[n], rows[n + random.below(count - n)]);
      places[rows[n]] = (real(n) + 0.5) / real(count);
    }
  }
  return Sample(places).order(0);
}

}  // namespace density
