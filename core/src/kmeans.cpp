#include "density/kmeans.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "density/input_error.hpp"
#include "density/stretches.hpp"
#include "density/ties.hpp"
#include "simd/assignment.hpp"

namespace density {

Vector squared_distances(const Points& means, const Vector& x) {
  check_points(x.transpose(), means.cols());
  return (means.rowwise() - x.transpose()).rowwise().squaredNorm();
}

Labels assign_step(const Points& points, const Points& means) {
  Labels labels(points.rows());
  for (Index i = 0; i < points.rows(); ++i) {
    const Vector distances = squared_distances(means, points.row(i)).cwiseSqrt();
    for (Index j = 1; j < means.rows(); ++j)
      if (clearly_less(distances[j], distances[labels[i]])) labels[i] = j;
  }
  return labels;
}

Points update_step(const Points& points, const Labels& labels, Index k) {
  Points sums = Points::Zero(k, points.cols());
  Vector counts = Vector::Zero(k);
  for (Index i = 0; i < points.rows(); ++i) {
    sums.row(labels[i]) += points.row(i);
    ++counts[labels[i]];
  }
  return sums.array().colwise() / counts.array();
}

namespace {

/// Whether no mean moved by more than the rounding of its own sum.
bool unchanged(const KMeansFrame& frame) {
  for (Index j = 0; j < frame.means.rows(); ++j) {
    const double radius = std::sqrt(frame.sums.squared_errors[j] / frame.sums.counts[j]);
    const auto mean = frame.means.row(j).array();
    const auto rounding = 1e-12 * radius + std::numeric_limits<double>::epsilon() * mean.abs();
    if (((mean - frame.assigned_to.row(j).array()).abs() > rounding).any()) return false;
  }
  return true;
}

/// Gives the points the labels that they have in a frame.
Work<void> relabel(const Sample& sample, const KMeansFrame& frame, simd::Assignment& assignment) {
  assignment.move_means(frame.assigned_to);
  co_await in_stretches(sample.size(), assignment.cost(),
                        [&](Index first, Index end) { assignment.assign(first, end); });
  for (const Note& note : frame.notes)
    if (note.point && note.component) assignment.force(*note.point, *note.component);
}

}  // namespace

KMeans::KMeans(Sample sample, KMeansFrame frame, Index max_iterations)
    : sample_(std::move(sample)), max_iterations_(max_iterations), frame_(std::move(frame)) {
  require_option(max_iterations >= 1, "maxIterations", "must be at least 1");
}

KMeans::KMeans(Sample sample, const Points& means, Index max_iterations)
    : KMeans(std::move(sample), KMeansFrame{}, max_iterations) {
  check_starting_means(sample_, means);
  frame_.assigned_to = frame_.means = means;
}

KMeans::KMeans(KMeans&& other) noexcept = default;
KMeans::~KMeans() = default;

Work<void> KMeans::step() {
  if (!assignment_) {
    assignment_ = std::make_unique<simd::Assignment>(sample_);
    co_await relabel(sample_, frame_, *assignment_);
  }
  frame_.notes.clear();
  if (frame_.sums.counts.size() == 0)
    co_await sum_afresh();  // The start, too, has counts and a squared error.
  else if (frame_.phase == Phase::assign)
    co_await update();
  else
    co_await assign();
  frame_.squared_error = frame_.sums.squared_errors.sum();
}

Work<void> KMeans::assign() {
  frame_.phase = Phase::assign;
  ++frame_.iteration;
  frame_.assigned_to = frame_.means;
  assignment_->move_means(frame_.means);
  simd::ClusterPass moves(sample_.points(), frame_.means);
  co_await in_stretches(sample_.size(), assignment_->cost(),
                        [&](Index first, Index end) { moves.add(assignment_->assign(first, end)); });
  moves.correct(frame_.sums, frame_.turnover);
  if (has_lost_digits()) co_await sum_afresh();
}

Work<void> KMeans::update() {
  frame_.phase = Phase::update;
  for (Index j = 0; j < frame_.means.rows(); ++j)
    if (frame_.sums.counts[j] == 0) co_await refill(j);
  for (move_means(); has_lost_digits(); move_means()) co_await sum_afresh();
  if (unchanged(frame_))
    frame_.stop = Stop::converged;
  else if (frame_.iteration == max_iterations_)
    frame_.stop = Stop::iteration_limit;
}

/// An empty cluster takes the point farthest from its own mean, but never a cluster's last point.
Work<void> KMeans::refill(Index empty_cluster) {
  const Labels& labels = assignment_->labels();
  Index farthest = 0;
  double greatest = -1;
  co_await in_stretches(sample_.size(), 20 * sample_.dimensions(), [&](Index first, Index end) {
    for (Index i = first; i < end; ++i) {
      const double distance = (sample_.points().row(i) - frame_.means.row(labels[i])).norm();
      if (frame_.sums.counts[labels[i]] > 1 && clearly_less(greatest, distance)) {
        farthest = i;
        greatest = distance;
      }
    }
  });
  assignment_->force(farthest, empty_cluster);
  frame_.notes.push_back({.code = NoteCode::empty_cluster, .component = empty_cluster, .point = farthest});
  co_await sum_afresh();
}

Work<void> KMeans::sum_afresh() {
  simd::ClusterPass pass(sample_.points(), frame_.means);
  co_await in_stretches(sample_.size(), 8 * sample_.dimensions(),
                        [&](Index first, Index end) { pass.add(first, end, assignment_->labels()); });
  frame_.sums = pass.sums();
  frame_.turnover = frame_.sums.squared_errors;
}

/// Moves each mean by s = Σ (x − μ) / n, which changes its squared error by n ‖s‖² − 2 s · Σ (x − μ).
void KMeans::move_means() {
  auto& [counts, offsets, squared_errors] = frame_.sums;
  for (Index j = 0; j < frame_.means.rows(); ++j) {
    for (Index f = 0; f < frame_.means.cols(); ++f) {
      const double old_mean = frame_.means(j, f);
      const double old_offset = offsets(j, f);
      frame_.means(j, f) += old_offset / counts[j];
      const double shift = frame_.means(j, f) - old_mean;  // As it was rounded
      offsets(j, f) -= counts[j] * shift;
      squared_errors[j] -= shift * (old_offset + offsets(j, f));
    }
  }
}

/// A sum has the rounding errors of all that passed through it, which show once it is far smaller than that.
bool KMeans::has_lost_digits() const {
  return (frame_.sums.squared_errors.array() < 1e-4 * frame_.turnover.array()).any();
}

Work<Labels> labels(Sample sample, KMeansFrame frame) {
  simd::Assignment assignment(sample);
  co_await relabel(sample, frame, assignment);
  co_return assignment.labels();
}

KMeansWorking working(const Sample& sample, const KMeansFrame& frame, Index i) {
  require_option(i >= 0 && i < sample.size(), "point", "must lie within the sample");
  Index cluster = assign_step(sample.points().row(i), frame.assigned_to).front();
  for (const Note& note : frame.notes)
    if (note.point == i && note.component) cluster = *note.component;
  return {.means = frame.assigned_to,
          .squared_distances = squared_distances(frame.assigned_to, sample.point(i)),
          .cluster = cluster};
}

}  // namespace density
