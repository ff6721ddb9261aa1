#pragma once

#include <cstdint>
#include <optional>

#include "density/classifier.hpp"
#include "density/families/gaussian.hpp"
#include "density/metric_space.hpp"
#include "density/work.hpp"

namespace density {

enum class Method : std::uint8_t { frequency, parzen, gaussian, naive, fisher, mixture };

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
  double ridge = 0;                ///< For the plug-in, naive Bayes and Fisher. A mixture's is in its family.
  FamilyPointer family = gaussian_family();
  Index components = 1;
  std::uint64_t seed = 1;

  /// If set: fit, drop each point whose density in its own class is below the highest there divided by
  /// this, and fit again.
  std::optional<double> outlier_ratio;
};

Work<Classifier> train(LabelledSample data, ClassifierOptions options);

/// The classifier that training on this sample gave.
Work<Classifier> assemble(LabelledSample whole, ClassifierOptions options, Learned learned);

/// The same for a method that fits parameters, which needs no more of the sample than its labels.
Classifier assemble_fitted(const Labelling& whole, Index dimensions, const ClassifierOptions& options,
                           Learned learned);

/// The same where only distances are known. The method must be Parzen's, and a query is its distances.
Work<Classifier> train(LabelledDistances data, ClassifierOptions options);
Work<Classifier> assemble(LabelledDistances whole, ClassifierOptions options, Learned learned);

}  // namespace density
