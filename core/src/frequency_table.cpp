#include "density/frequency_table.hpp"

#include <algorithm>
#include <cmath>

#include "density/input_error.hpp"
#include "density/point_set.hpp"
#include "density/ties.hpp"

namespace density {
namespace {

/// The least of …, 0.5, 1, 2, 5, 10, … that leaves few enough values.
double rounding_step(const Sample& sample) {
  if (sample.distinct_points(most_table_values + 1) <= most_table_values) return 0;
  const double least = (sample.greatest()[0] - sample.least()[0]) / (most_table_values - 2);
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double lead : {1, 2, 5})
    if (lead * power >= least) return lead * power;
  return 10 * power;
}

/// The nearest multiple of the step. A half goes up, as it does on paper.
double rounded_to(double x, double step) {
  if (step == 0) return x;
  const double steps = std::floor(x / step + 0.5 + distance_tolerance);
  // 12 / 5 is the double that reads as 2.4, and 12 × 0.2 is not.
  return step < 1 ? steps / std::round(1 / step) : steps * step;
}

Work<void> list_values(const Sample& sample, FrequencyTable& table) {
  const double step = table.rounded_to = rounding_step(sample);
  const Points rounded = sample.points().unaryExpr([step](double x) { return rounded_to(x, step); });
  co_yield 0.25;
  PointSet seen(rounded, most_table_values);
  std::vector<double> values;
  table.rows = Indices(sample.size());
  for (Index i = 0; i < sample.size(); ++i) {
    table.rows[i] = seen.insert(i);
    if (table.rows[i] == i) values.insert(std::ranges::lower_bound(values, rounded(i)), rounded(i));
  }
  co_yield 0.5;
  // Each point now has the first that equals it. Only those need be looked up among the values.
  for (Index i = 0; i < sample.size(); ++i) {
    Index& row = table.rows[i];
    row = row < i ? table.rows[row] : std::ranges::lower_bound(values, rounded(i)) - values.begin();
  }
  table.values = Vector::Map(values.data(), std::ssize(values));
}

/// At each value, the loss is the sum of the scores of the classes that were not chosen.
double risk_of(const Matrix& scores, const Indices& decisions) {
  double total = 0;
  for (Index v = 0; v < scores.rows(); ++v)
    for (Index y = 0; y < scores.cols(); ++y)
      if (y != decisions[v]) total += scores(v, y);
  return total;
}

void try_thresholds(const LabelledSample& data, FrequencyTable& table) {
  Vector means = Vector::Zero(data.classes());
  for (Index i = 0; i < data.sample.size(); ++i)
    means[data.labels[i]] += real(table.rows[i]) / real(std::ssize(data.members[data.labels[i]]));
  means.minCoeff(&table.low_class);
  means.maxCoeff(&table.high_class);

  const Index count = table.values.size();
  Indices answers(count, table.high_class);
  table.threshold_risks.resize(count + 1);
  for (Index n = 0; n <= count; ++n) {
    table.threshold_risks[n] = risk_of(table.scores, answers);
    if (n < count) answers[n] = table.low_class;
  }
}

}  // namespace

Work<FrequencyTable> frequency_table(LabelledSample data, Index observed, PriorsAndLosses given) {
  require_option(data.sample.dimensions() == 1, "features", "must be a single one");
  require_option(observed >= 0 && observed <= data.sample.size(), "observed", "must lie within the sample");
  FrequencyTable table;
  co_await list_values(data.sample, table);
  co_yield 0.75;

  table.counts = Matrix::Zero(table.values.size(), data.classes());
  for (Index i = 0; i < observed; ++i) ++table.counts(table.rows[i], data.labels[i]);
  const Vector sizes = table.counts.colwise().sum();
  table.shares = table.counts * sizes.cwiseMax(1).cwiseInverse().asDiagonal();

  BayesRule rule(data, given);
  if (!given.priors) rule = rule.with_priors(sizes / std::max(1., sizes.sum()));
  table.priors = rule.priors();
  table.losses = rule.losses();
  table.scores = table.shares;
  for (Index v = 0; v < table.values.size(); ++v) {
    const BayesWorking at_value = rule.working(logarithms(table.shares.row(v)));
    table.scores.row(v) = at_value.scores;
    table.decisions.push_back(at_value.decision);
  }
  table.risk = risk_of(table.scores, table.decisions);
  try_thresholds(data, table);
  co_return table;
}

}  // namespace density
