#pragma once

#include <vector>

#include "density/labelled_sample.hpp"
#include "density/window.hpp"
#include "leaf_search.hpp"

// The fast form of window_sum(). It works in logs, and passes over the points that are too far to matter.

namespace density::simd {

/// The sums Σᵢ K(zᵢ) about one point, for windows that differ only in size. Each distance serves them all.
class WindowSums {
 public:
  /// The windows are `unit` resized by each of `sizes`. It keeps `unit` by reference.
  WindowSums(const Window& unit, const Vector& sizes);

  /// The widest window's, by which the points are to be measured.
  const ScaledMetric& metric() const { return metric_; }

  /// Points with a greater z² add nothing. It never grows.
  double reach() const;

  /// Takes in the leaf that the search is at.
  void add(const LeafSearch& search);

  /// Takes in the rest of a search, or about a millisecond's worth. Returns whether there may be more.
  bool add_some(LeafSearch& search);

  /// Takes in some of the objects that are at these distances.
  void add(const Vector& distances, const Indices& objects);

  /// ln Σᵢ K(zᵢ) for the window of the cth size.
  double log_sum(Index c) const;

  /// Writes that down for each size in turn, and empties the sums.
  void take_logs(double* logs);

 private:
  struct Sum {
    double size;
    double scale;  // From the widest window's z² to this one's
    double total = 0;
    double log_tiny = -infinity;  // The products that are too small for a double
  };

  void add_round(const Leaf& leaf);
  void add_products(const LeafSearch& search, Sum& sum) const;

  const Window& unit_;
  ScaledMetric metric_;
  std::vector<Sum> sums_;
  Index cost_ = 0;  // Since the last pause

  // The Gaussian never ends, so its sums are kept relative to their largest term, the nearest point's.
  double nearest_ = infinity;
};

/// log_average() of each entry, in place: a row for each size of the window, and a column for each class,
/// less any object that is left out.
void average_by_class(Matrix& log_sums, const Window& unit, const Vector& sizes, const Labelling& objects,
                      Index left_out);

}  // namespace density::simd
