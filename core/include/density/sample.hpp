#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "density/linear_algebra.hpp"
#include "density/ties.hpp"
#include "density/work.hpp"

namespace density {

inline constexpr Index max_points = 1'000'000;
inline constexpr Index max_features = 128;
inline constexpr Index max_values = 32'000'000;  ///< Points times features
inline constexpr Index max_components = 32;

// Squares of coordinates, and of their differences, must stay within the range of a double.
inline constexpr double max_coordinate = 1e150;
inline constexpr double min_deviation = 1e-152;

/// Throws unless a sample can have m points with d features.
void check_size(Index m, Index d);

/// Throws unless every coordinate is finite and in range, and there are `dimensions` to a point.
void check_points(const Points& points, Index dimensions);

/// Throws unless these are some of the indices 0…dimensions − 1.
void check_features(const Indices& features, Index dimensions);

class Forest;

/// The points x₁…xₘ with d features each, checked once so that no method has to check them again.
/// It never changes, and a copy shares the points.
class Sample {
 public:
  explicit Sample(Points points);

  /// The same, a feature at a time.
  static Work<Sample> sliced(Points points);

  Index size() const { return points().rows(); }
  Index dimensions() const { return points().cols(); }
  const Points& points() const { return data_->points; }
  Vector point(Index i) const { return points().row(i); }

  const Vector& least() const { return data_->least; }
  const Vector& greatest() const { return data_->greatest; }
  const Vector& mean() const { return data_->mean; }

  /// Each feature's standard deviation, with divisor m.
  const Vector& deviation() const { return data_->deviation; }

  bool is_constant(Index feature) const {
    return equal_but_for_rounding(least()[feature], greatest()[feature]);
  }

  /// An average lies within the range of the points. This undoes any rounding that has taken it outside.
  Vector clamp(const Vector& average) const { return average.cwiseMax(least()).cwiseMin(greatest()); }

  /// The natural unit of each feature: its deviation, or 1 if it is constant.
  Vector units() const;

  /// Any points, measured from this sample's mean in those units.
  Points standardise(const Points& others) const;

  /// The indices of the points by rising value of a feature. Sorted on first use, which is not thread-safe.
  const Indices& order(Index feature) const;

  /// Does that sorting beforehand, with pauses. Await it at once.
  Work<void> find_order(Index feature) const;

  /// The k-d trees of these points that anyone holds. See Forest::of.
  std::vector<std::weak_ptr<Forest>>& forests() const { return data_->forests; }

  /// The value below which a share p of a feature lies, interpolated linearly (R's type 7).
  double quantile(Index feature, double p) const;

  /// How many different points there are. Counting stops at `enough`.
  Index distinct_points(Index enough) const;

  /// The features that are not constant.
  Indices varying_features() const;

  Sample subset(const Indices& rows) const;
  Sample with_features(const Indices& features) const;

  /// Some rows and features, for a sample so large that taking them must pause. Await it at once.
  Work<Sample> part(Indices rows, Indices features) const;
  Work<Sample> part(Indices rows) const { return part(std::move(rows), all_indices(dimensions())); }

 private:
  struct Data {
    Points points;
    Vector least;
    Vector greatest;
    Vector mean;
    Vector deviation;
    std::vector<Indices> orders;
    std::vector<std::weak_ptr<Forest>> forests;
  };
  std::shared_ptr<Data> data_;

  Sample() : data_(std::make_shared<Data>()) {}

  /// Checks a feature, and finds its range, mean and deviation.
  void describe(Index feature);
};

/// Throws unless the sample can be split into k clusters or components.
void check_cluster_count(const Sample& sample, Index k);

/// Throws unless these can be the starting means of a run on the sample.
void check_starting_means(const Sample& sample, const Points& means);

}  // namespace density
