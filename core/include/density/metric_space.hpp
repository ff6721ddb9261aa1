#pragma once

#include <memory>
#include <optional>

#include "density/class_densities.hpp"
#include "density/leave_one_out.hpp"

// A window needs only distances, so the objects may be of any metric space, such as strings. The volume V(h)
// is then unknown. But it is the same for every class, and so the Bayes rule can do without it:
//
//   a(x) = argmax_y λ_y P(y) / |S_y| · Σ K(ρ(x, xᵢ) / h) over S_y.
//
// An object x is given as its m distances to the objects of the sample.

namespace density {

inline constexpr Index max_objects = 5'000;

/// Throws unless a table of distances can have this shape.
void check_distance_shape(Index rows, Index columns);

/// The m × m distances ρ(xᵢ, xⱼ), checked once. It never changes, and a copy shares the numbers.
class Distances {
 public:
  using Table = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

  explicit Distances(Table table);

  Index size() const { return table_->rows(); }
  const Table& table() const { return *table_; }

 private:
  std::shared_ptr<const Table> table_;
};

/// A labelled sample of which only the distances are known.
struct LabelledDistances : Labelling {
  LabelledDistances(Distances between, Indices labels_of_objects, Index class_count);

  Distances distances;

  LabelledDistances subset(const Indices& rows) const;
  Points queries(Index first, Index count) const { return distances.table().middleRows(first, count); }
};

/// The Parzen estimate of each class, times V(h).
class MetricSpaceDensities final : public ClassDensities {
 public:
  MetricSpaceDensities(Labelling objects, const ParzenOptions& options);
  Matrix log_densities(const Points& queries) const override;

 private:
  Labelling objects_;
  Candidates window_;
};

std::shared_ptr<const LeaveOneOut> leave_one_out(const LabelledDistances& data, const Candidates& candidates,
                                                 const PriorsAndLosses& given);

/// Widths worth trying, from well within the least distance to beyond the greatest.
Vector candidate_widths(const Distances& distances);

/// The arithmetic of the window at one object, as a student would write it down.
struct Votes {
  double h = 0;
  Vector votes;  ///< K(ρ(x, xᵢ) / h) for each object
  Vector sums;   ///< The window sum of each class,
  Vector sizes;  ///< and its |S_y|
};

/// The votes on x, without the object `left_out` if there is one.
Votes votes(const Labelling& objects, const ParzenOptions& options, Vector x, std::optional<Index> left_out);

}  // namespace density
