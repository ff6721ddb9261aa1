#pragma once

#include <cstdint>

#include "density/sample.hpp"

namespace density {

/// A sample S whose points each belong to one of the classes 0…classes − 1. A class may be empty.
struct LabelledSample {
  LabelledSample(Sample points, Indices labels_of_points, Index class_count);

  Sample sample;
  Indices labels;
  std::vector<Indices> members;  ///< The rows of each class, S_y.

  Index classes() const { return std::ssize(members); }
  Vector counts() const;
  Points points_of(Index y) const;
  LabelledSample subset(const Indices& rows) const;
};

/// A random order of the rows in which every beginning has about the same share of each class.
Indices stratified_order(const LabelledSample& data, std::uint64_t seed);

}  // namespace density
