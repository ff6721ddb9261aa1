#pragma once

#include <cstdint>

#include "density/sample.hpp"

namespace density {

/// The class of each object of a sample S, from 0 to classes − 1. A class may be empty.
struct Labelling {
  /// Throws unless there is a label for each of `object_count` objects.
  Labelling(Indices labels_of_objects, Index class_count, Index object_count);

  Indices labels;
  std::vector<Indices> members;  ///< The rows of each class, S_y.

  Index size() const { return std::ssize(labels); }
  Index classes() const { return std::ssize(members); }
  Vector counts() const;
  Indices labels_of(const Indices& rows) const;
};

/// A labelled sample whose objects are points.
struct LabelledSample : Labelling {
  LabelledSample(Sample points, Indices labels_of_points, Index class_count);

  Sample sample;

  Points points_of(Index y) const;
  LabelledSample subset(const Indices& rows) const;

  /// Some consecutive objects, in the form that a classifier is asked about.
  Points queries(Index first, Index count) const { return sample.points().middleRows(first, count); }
};

/// A random order of the rows in which every beginning has about the same share of each class.
Work<Indices> stratified_order(Labelling data, std::uint64_t seed);

}  // namespace density
