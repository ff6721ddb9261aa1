#pragma once

#include <memory>
#include <span>

#include "density/labelled_sample.hpp"
#include "density/window.hpp"
#include "leaf_search.hpp"
#include "selection.hpp"

namespace density::simd {

/// The nearest neighbours of a point x. One search gives the variable window for each k, and the votes in it.
/// It keeps what it is given by reference.
class Neighbours {
 public:
  /// `metric` must have a scale of 1.
  Neighbours(const PointTree& tree, const Vector& x, const ScaledMetric& metric, const Indices& ks,
             Index left_out);

  /// h(x) for each k. See variable_width().
  const Vector& widths() const { return widths_; }

  /// ln Σ K(ρ(x, xᵢ) / h(x)), a row per k and a column per class. The kernel must have an edge.
  Matrix log_votes(const Window& unit, const Labelling& objects) const;

 private:
  std::span<Keyed> find(Index count);

  const PointTree& tree_;
  const Vector& x_;
  const ScaledMetric& metric_;
  const Indices& ks_;
  Terms terms_;
  std::unique_ptr<Keyed[]> room_;  // NOLINT(*-avoid-c-arrays): a vector would clear it
  std::span<Keyed> found_;         // By ρ², with the farthest last; for several k, sorted
  Vector widths_;
};

}  // namespace density::simd
