#pragma once

#include "density/bayes_rule.hpp"

namespace density {

/// The Bayes rule for one discrete feature, written out in full. Each matrix has a row per value and a
/// column per class. Risks are reckoned with the frequencies counted, as if those were the truth.
struct FrequencyTable {
  double rounded_to = 0;  ///< The step that the feature was rounded to, or 0 if it was discrete already.
  Vector values;
  Indices rows;  ///< For each point of the sample, the row of its value.
  Vector priors;
  Vector losses;
  Matrix counts;
  Matrix shares;  ///< p̂(x|y)
  Matrix scores;  ///< λ_y P(y) p̂(x|y)
  Indices decisions;
  double risk = 0;

  /// A threshold rule answers `low_class` for the first n values and `high_class` for the rest.
  /// They are the classes with the least and the greatest mean.
  Index low_class = 0;
  Index high_class = 0;
  Vector threshold_risks;  ///< For n = 0, 1, …, all the values.
};

inline constexpr Index most_table_values = 16;

/// The table after the first `observed` points. A feature with too many values is rounded first.
Work<FrequencyTable> frequency_table(LabelledSample data, Index observed, PriorsAndLosses given);

}  // namespace density
