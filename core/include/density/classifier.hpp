#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "density/bayes_rule.hpp"
#include "density/class_densities.hpp"
#include "density/work.hpp"

namespace density {

/// What training found out. With the sample, it is enough to put the classifier together again at once.
struct Learned {
  Indices features;  ///< Those that the densities are of. A constant one says nothing, and most methods leave
                     ///< it out.
  Indices removed;   ///< The outliers that were dropped.
  Vector outlier_thresholds;            ///< For each class, the density below which they lay.
  std::optional<ParzenOptions> window;  ///< As given or chosen.
  std::vector<Mixture> mixtures;        ///< For the methods that fit parameters, one for each class.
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
  Matrix posterior(const Points& queries) const;
  Matrix margins(const Points& queries) const;

  /// λ_y P(y) p(x|y)
  Matrix scores(const Points& queries) const;

  BayesWorking working(const Vector& x) const;

  /// The queries' coordinates that the densities use.
  Points project(const Points& queries) const;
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

enum class Method : std::uint8_t { frequency, parzen, gaussian, fisher, mixture };

/// Who decides a method's main parameter: the window's width, or the number of components.
enum class Tuning : std::uint8_t {
  given,
  automatic,      ///< The default widths, scaled for the fewest leave-one-out errors; or k by BIC.
  leave_one_out,  ///< One width for a round window, with the fewest leave-one-out errors.
  grown,          ///< k by growing EM.
};

struct ClassifierOptions {
  Method method = Method::gaussian;
  PriorsAndLosses priors_and_losses;
  Tuning tuning = Tuning::automatic;
  ParzenOptions window;
  Index most_points = max_points;  ///< Leave-one-out runs over a subsample of at most this many.
  Index components = 1;
  std::uint64_t seed = 1;

  /// If set: fit, drop each point whose density in its own class is below the highest there divided by
  /// this, and fit again.
  std::optional<double> outlier_ratio;
};

Work<Classifier> train(LabelledSample data, ClassifierOptions options);

/// The classifier that training on this sample gave.
Classifier assemble(const LabelledSample& whole, const ClassifierOptions& options, Learned learned);

}  // namespace density
