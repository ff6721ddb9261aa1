#include "density/error_curves.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "density/bayes_rule.hpp"
#include "density/fast_pass.hpp"
#include "density/input_error.hpp"
#include "density/many_features.hpp"

namespace density {
namespace {

struct ClassFit {
  Index label = 0;
  Vector mean;
  Matrix covariance;
  Index freedom = 0;  ///< Its divisor, and so the most directions in which it can have any spread
};

/// With no freedom, a covariance is zero.
std::vector<ClassFit> fit_classes(const LabelledSample& data, Covariance constraint) {
  std::vector<ClassFit> fits;
  Matrix scatter = Matrix::Zero(data.sample.dimensions(), data.sample.dimensions());
  for (Index y = 0; y < data.classes(); ++y) {
    if (data.members[y].empty()) continue;
    const Sample own = data.sample.subset(data.members[y]);
    const Matrix spread =
        fast_covariances(own, Matrix::Ones(own.size(), 1), own.mean().transpose(), false, false)
            .finish()
            .front()
            .spread;
    fits.push_back(
        {.label = y, .mean = own.mean(), .covariance = real(own.size()) * spread, .freedom = own.size() - 1});
    scatter += fits.back().covariance;
  }
  for (ClassFit& fit : fits) {
    if (constraint == Covariance::shared) {
      fit.covariance = scatter;
      fit.freedom = data.size() - std::ssize(fits);
    }
    if (constraint == Covariance::diagonal) fit.covariance = Matrix(fit.covariance.diagonal().asDiagonal());
    fit.covariance /= real(std::max<Index>(fit.freedom, 1));
  }
  return fits;
}

/// Takes from each later column the part that column f predicts, in the covariance and in the offsets alike.
void condition_on(Index f, Matrix& covariance, Points& offsets) {
  for (Index later = f + 1; later < covariance.cols(); ++later) {
    const double slope = covariance(f, later) / covariance(f, f);
    if (slope == 0) continue;
    covariance.col(later) -= slope * covariance.col(f);
    const double* known = offsets.col(f).data();
    double* rest = offsets.col(later).data();
    for (Index q = 0; q < offsets.rows(); ++q) rest[q] -= slope * known[q];
  }
}

/// ln p(x) but for a constant, with a row for each query and a column for each d, up to `most` features that
/// vary. It is the sum of ln p(x⁽ᶠ⁾ | the features before f), and each of those is a Gaussian on a line.
Work<Matrix> log_densities_by_d(ClassFit fit, Points queries, Sample sample, Index most) {
  Points offsets = queries.rowwise() - fit.mean.transpose();
  Matrix logs = Matrix::Zero(queries.rows(), queries.cols());
  for (Index f = 0; f < queries.cols(); ++f) {
    if (f > 0) logs.col(f) = logs.col(f - 1);
    if (sample.is_constant(f)) continue;
    const double variance = fit.covariance(f, f);
    if (most-- == 0 || variance <= variance_floor * std::pow(sample.deviation()[f], 2))
      co_return logs.leftCols(f);
    const double log_variance = std::log(variance);
    for (Index q = 0; q < queries.rows(); ++q)
      logs(q, f) -= (offsets(q, f) * offsets(q, f) / variance + log_variance) / 2;
    condition_on(f, fit.covariance, offsets);
    co_yield real(f) / real(queries.cols());
  }
  co_return logs;
}

/// The class with the most votes among the k least of these squared distances. It works in `nearest`, which
/// has room for k points, and in `votes`, which has room for every class.
Index vote(const Vector& squares, const Labelling& training, Indices& nearest, Indices& votes) {
  const Index k = std::ssize(nearest);
  // The k nearest so far, rising. Few points get past the farthest of them.
  double farthest = infinity;
  Index found = 0;
  for (Index i = 0; i < squares.size(); ++i) {
    if (squares[i] >= farthest) continue;
    Index place = found < k ? found++ : k - 1;
    for (; place > 0 && squares[nearest[place - 1]] > squares[i]; --place)
      nearest[place] = nearest[place - 1];
    nearest[place] = i;
    if (found == k) farthest = squares[nearest[k - 1]];
  }
  std::ranges::fill(votes, 0);
  for (Index n = 0; n < found; ++n) ++votes[training.labels[nearest[n]]];
  return std::ranges::max_element(votes) - votes.begin();
}

}  // namespace

Work<Vector> gaussian_error_curve(LabelledSample training, LabelledSample test, Covariance constraint,
                                  double ridge) {
  const Points& queries = test.sample.points();
  check_points(queries, training.sample.dimensions());
  require_option(ridge >= 0 && ridge <= 1e300, "ridge", "must lie between 0 and 1e300");
  Index length = queries.cols();
  Matrix best = Matrix::Constant(queries.rows(), length, -infinity);
  Matrix answers = Matrix::Constant(queries.rows(), length, undecided);
  for (ClassFit& fit : fit_classes(training, constraint)) {
    fit.covariance.diagonal().array() += ridge;
    const Index most =
        fit.freedom > 0 && (ridge > 0 || is_diagonal(constraint)) ? queries.cols() : fit.freedom;
    const Matrix logs = co_await log_densities_by_d(fit, queries, training.sample, most);
    const double log_prior = std::log(real(std::ssize(training.members[fit.label])));
    length = std::min(length, logs.cols());
    for (Index n = 0; n < logs.size(); ++n)
      if (log_prior + logs(n) > best(n)) {
        best(n) = log_prior + logs(n);
        answers(n) = real(fit.label);
      }
  }
  Vector mistakes = Vector::Zero(length);
  for (Index f = 0; f < length; ++f)
    for (Index q = 0; q < test.size(); ++q)
      if (answers(q, f) != real(test.labels[q])) ++mistakes[f];
  co_return mistakes / real(test.size());
}

Work<Vector> neighbour_error_curve(LabelledSample training, LabelledSample test, Index k) {
  const Points& points = training.sample.points();
  check_points(test.sample.points(), points.cols());
  require_option(k >= 1, "k", "must be at least 1");
  if (k > training.size()) co_return Vector();
  Vector mistakes = Vector::Zero(points.cols());
  Indices nearest(k);
  Indices votes(training.classes());
  for (Index q = 0; q < test.size(); ++q) {
    Vector squares = Vector::Zero(training.size());
    for (Index f = 0; f < points.cols(); ++f) {
      add_squared_differences(squares, points, f, test.sample.points()(q, f));
      if (vote(squares, training, nearest, votes) != test.labels[q]) ++mistakes[f];
    }
    co_yield real(q) / real(test.size());
  }
  co_return mistakes / real(test.size());
}

}  // namespace density
