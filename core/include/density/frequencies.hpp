#pragma once

#include "density/class_densities.hpp"
#include "density/point_set.hpp"

namespace density {

/// For discrete features: p̂(x|y) is the share of S_y that equals x.
class Frequencies final : public ClassDensities {
 public:
  /// It has seen no points until count() has ended.
  explicit Frequencies(Sample sample);
  Work<void> count(Labelling classes);

  Matrix log_densities(const Points& queries) const override;
  Index batch_size() const override { return 1024; }

 private:
  /// How many points of one class equal some x. Those of one x make a list.
  struct Tally {
    Index label;
    Index count;
    Index next;
  };
  static constexpr Index none = -1;

  Sample sample_;
  Vector sizes_;
  PointSet values_;
  Indices first_tally_;  // For each row that is among the values
  std::vector<Tally> tallies_;
};

}  // namespace density
