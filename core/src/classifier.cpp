#include "density/classifier.hpp"

namespace density {
namespace {

template <class Function>
Matrix map_rows(Matrix matrix, Function f) {
  for (Index q = 0; q < matrix.rows(); ++q) matrix.row(q) = f(matrix.row(q));
  return matrix;
}

/// The queries' coordinates that the densities use. They are copied into `some` unless that is all of them.
const Points& coordinates_used(const Classifier& classifier, const Points& queries, Points& some) {
  check_points(queries, classifier.dimensions);
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the callers' queries outlive the result
  if (std::ssize(classifier.learned.features) == classifier.dimensions) return queries;
  some = queries(Eigen::placeholders::all, classifier.learned.features);
  return some;
}

}  // namespace

Matrix Classifier::log_densities(const Points& queries) const {
  Points some;
  return densities->log_densities(coordinates_used(*this, queries, some));
}

Matrix Classifier::discriminants(const Points& queries) const {
  Points some;
  return densities->discriminants(coordinates_used(*this, queries, some));
}

Indices Classifier::predict(const Points& queries) const { return rule.decide_each(discriminants(queries)); }

Matrix Classifier::posterior(const Points& queries) const {
  return rule.posterior_each(discriminants(queries));
}

Matrix Classifier::margins(const Points& queries) const {
  return map_rows(discriminants(queries), [&](const Vector& row) { return rule.margins(row); });
}

Matrix Classifier::scores(const Points& queries) const {
  return map_rows(log_densities(queries),
                  [&](const Vector& row) { return exponentials(rule.log_scores(row)); });
}

BayesWorking Classifier::working(const Vector& x) const {
  return rule.working(log_densities(x.transpose()).row(0));
}

Vector LinearRule::scores(const Vector& x) const {
  check_points(x.transpose(), alpha.cols());
  return alpha.lazyProduct(x) + beta;
}

std::optional<LinearRule> linear_rule(const Classifier& classifier) {
  const FisherDensities* fisher = classifier.densities->as_fisher();
  if (fisher == nullptr) return {};
  const Vector beta = classifier.rule.log_scores(fisher->offsets());
  Matrix alpha = Matrix::Zero(beta.size(), classifier.dimensions);
  alpha(Eigen::placeholders::all, classifier.learned.features) = fisher->alpha();
  return LinearRule{.alpha = alpha, .beta = beta};
}

}  // namespace density
