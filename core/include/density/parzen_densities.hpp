#pragma once

#include <vector>

#include "density/class_densities.hpp"
#include "density/parzen.hpp"

namespace density {

/// A Parzen estimate for each class. A variable window takes its neighbours from the whole sample, so all
/// classes share it; with the box kernel that is the k-nearest-neighbour rule.
class ParzenDensities final : public ClassDensities {
 public:
  ParzenDensities(const LabelledSample& data, const ParzenOptions& options);
  Matrix log_densities(const Points& queries) const override;

 private:
  WindowRule windows_;
  std::vector<PointTree> classes_;
};

}  // namespace density
