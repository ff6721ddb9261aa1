#pragma once

#include <memory>
#include <optional>

#include "density/bayes_rule.hpp"
#include "density/bic.hpp"
#include "density/class_densities.hpp"
#include "density/window_rule.hpp"

namespace density {

/// What training found out. With the sample, it is enough to put the classifier together again at once.
struct Learned {
  /// Those that the densities are of. A constant one says nothing, and most methods leave it out. Where a
  /// query is a list of distances, these are the objects that were kept.
  Indices features;
  Indices removed{};                      ///< The outliers that were dropped.
  Vector outlier_thresholds{};            ///< For each class, the density below which they lay.
  std::optional<ParzenOptions> window{};  ///< As given or chosen.
  std::vector<Mixture> mixtures{};        ///< For the methods that fit parameters, one for each class.
  std::vector<BicScores> bics{};          ///< Where BIC chose their sizes, the scores that it chose among.
};

/// The Bayes rule on some class densities.
struct Classifier {
  BayesRule rule;
  std::shared_ptr<const ClassDensities> densities;
  Index dimensions = 0;
  Learned learned;

  /// A class for each query, or `undecided`.
  Indices predict(const Points& queries) const;

  // Each of these has a row per query and a column per class. See BayesRule.
  Matrix log_densities(const Points& queries) const;
  Matrix discriminants(const Points& queries) const;
  Matrix posterior(const Points& queries) const;
  Matrix margins(const Points& queries) const;

  /// λ_y P(y) p(x|y)
  Matrix scores(const Points& queries) const;

  BayesWorking working(const Vector& x) const;
};

/// Fisher's rule written out: a(x) = argmax_y xᵀα_y + β_y.
struct LinearRule {
  Matrix alpha;
  Vector beta;

  /// xᵀα_y + β_y for each class.
  Vector scores(const Vector& x) const;
};

/// Nothing unless the classifier is Fisher's.
std::optional<LinearRule> linear_rule(const Classifier& classifier);

}  // namespace density
