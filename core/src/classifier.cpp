#include "density/classifier.hpp"

namespace density {
namespace {

template <class Function>
Matrix map_rows(Matrix matrix, Function f) {
  for (Index q = 0; q < matrix.rows(); ++q) matrix.row(q) = f(matrix.row(q));
  return matrix;
}

}  // namespace

Points Classifier::project(const Points& queries) const {
  check_points(queries, dimensions);
  if (std::ssize(learned.features) == dimensions) return queries;
  return queries(Eigen::placeholders::all, learned.features);
}

Indices Classifier::predict(const Points& queries) const {
  const Matrix discriminants = densities->discriminants(project(queries));
  Indices decisions(queries.rows());
  for (Index q = 0; q < queries.rows(); ++q) decisions[q] = rule.decide(discriminants.row(q));
  return decisions;
}

Matrix Classifier::log_densities(const Points& queries) const {
  return densities->log_densities(project(queries));
}

Matrix Classifier::posterior(const Points& queries) const {
  return map_rows(densities->discriminants(project(queries)),
                  [&](const Vector& row) { return rule.posterior(row); });
}

Matrix Classifier::margins(const Points& queries) const {
  return map_rows(densities->discriminants(project(queries)),
                  [&](const Vector& row) { return rule.margins(row); });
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
  const auto* fisher = dynamic_cast<const FisherDensities*>(classifier.densities.get());
  if (fisher == nullptr) return {};
  const Vector beta = classifier.rule.log_scores(fisher->offsets());
  Matrix alpha = Matrix::Zero(beta.size(), classifier.dimensions);
  alpha(Eigen::placeholders::all, classifier.learned.features) = fisher->alpha();
  return LinearRule{.alpha = alpha, .beta = beta};
}

}  // namespace density
