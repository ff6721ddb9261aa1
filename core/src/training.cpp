#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include "density/classifier.hpp"
#include "density/em_start.hpp"
#include "density/growing_em.hpp"
#include "density/input_error.hpp"
#include "density/leave_one_out.hpp"
#include "density/ties.hpp"
#include "density/window_width.hpp"

namespace density {
namespace {

/// A constant feature would multiply every class's density alike, so leaving it out changes no answer.
/// Only where equality or a given distance decides can it matter.
Indices features_to_use(const Sample& sample, const ClassifierOptions& options) {
  const bool all = options.method == Method::frequency ||
                   (options.method == Method::parzen && options.tuning == Tuning::given);
  Indices features;
  for (Index f = 0; f < sample.dimensions(); ++f)
    if (all || !sample.is_constant(f)) features.push_back(f);
  return features.empty() ? Indices{0} : features;
}

Work<ParzenOptions> choose_window(LabelledSample data, ClassifierOptions options) {
  if (options.tuning == Tuning::given) co_return options.window;
  const Vector widths =
      data.sample.is_constant(0) ? Vector::Ones(1) : default_widths(data.sample, options.window.kernel);
  Candidates candidates{.kernel = options.window.kernel,
                        .metric = options.window.metric,
                        .h = geometric_steps(0.25, 4, 17),
                        .neighbours = {},
                        .widths = widths};
  if (options.tuning == Tuning::leave_one_out) {
    candidates.h = geometric_steps(widths.minCoeff() / 8, widths.maxCoeff() * 8, 33);
    candidates.widths.reset();
  }
  const LeaveOneOutErrors found =
      co_await leave_one_out_errors(data, candidates, options.priors_and_losses, options.most_points);
  co_return candidates[found.best];
}

Work<Mixture> class_mixture(LabelledSample data, Index y, ClassifierOptions options) {
  const Index needed = data.sample.dimensions() + 1;
  require_class(std::ssize(data.members[y]) >= needed, y,
                "has fewer than the " + std::to_string(needed) + " points that a covariance needs");
  const Sample own = data.sample.subset(data.members[y]);
  if (options.tuning == Tuning::grown) co_return (co_await run_to_end(GrowingEm(own, {}))).mixture;
  if (options.tuning != Tuning::given)
    co_return (co_await fit_mixture_by_bic(own, Family::gaussian, options.seed)).mixture;

  const Index k = options.components;
  const std::string complaint = "has too few distinct points to carry " + std::to_string(k) + " components";
  require_class(k > max_components || own.distinct_points(k) >= k, y, complaint);
  const EmFrame end = co_await fit_mixture(own, Family::gaussian, k, options.seed);
  require_class(end.stop != Stop::collapsed, y, complaint);
  co_return end.mixture;
}

LabelledSample without(const LabelledSample& data, const Indices& removed) {
  if (removed.empty()) return data;
  Indices kept;
  for (Index i = 0; i < data.sample.size(); ++i)
    if (!std::ranges::binary_search(removed, i)) kept.push_back(i);
  return data.subset(kept);
}

LabelledSample with_only(LabelledSample data, const Indices& features) {
  if (std::ssize(features) < data.sample.dimensions())
    data.sample = Sample(data.sample.points()(Eigen::placeholders::all, features));
  return data;
}

Work<Classifier> fit(LabelledSample whole, Indices removed, ClassifierOptions options) {
  const LabelledSample kept = without(whole, removed);
  Learned learned{.features = features_to_use(kept.sample, options),
                  .removed = std::move(removed),
                  .outlier_thresholds = {},
                  .window = {},
                  .mixtures = {}};
  const LabelledSample data = with_only(kept, learned.features);

  if (options.method == Method::parzen) learned.window = co_await choose_window(data, options);
  if (options.method == Method::gaussian) learned.mixtures = class_gaussians(data);
  if (options.method == Method::fisher) learned.mixtures = pooled_gaussians(data);
  if (options.method == Method::mixture)
    for (Index y = 0; y < data.classes(); ++y)
      learned.mixtures.push_back(co_await class_mixture(data, y, options));
  co_return assemble(whole, options, std::move(learned));
}

/// ln p(xᵢ|yᵢ) for each point.
Work<Vector> own_log_densities(Classifier classifier, LabelledSample data) {
  constexpr Index batch = 32;
  const Index m = data.sample.size();
  Vector result(m);
  for (Index first = 0; first < m; first += batch) {
    const Matrix all =
        classifier.log_densities(data.sample.points().middleRows(first, std::min(batch, m - first)));
    for (Index n = 0; n < all.rows(); ++n) result[first + n] = all(n, data.labels[first + n]);
    co_yield real(first) / real(m);
  }
  co_return result;
}

}  // namespace

Work<Classifier> train(LabelledSample data, ClassifierOptions options) {
  require_option(options.outlier_ratio.value_or(2) > 1, "outlierRatio", "must be greater than 1");
  Classifier classifier = co_await fit(data, {}, options);
  if (!options.outlier_ratio) co_return classifier;
  const double log_ratio = std::log(*options.outlier_ratio);

  const Vector own = co_await own_log_densities(classifier, data);
  Vector highest = Vector::Constant(data.classes(), -infinity);
  for (Index i = 0; i < own.size(); ++i) highest[data.labels[i]] = std::max(highest[data.labels[i]], own[i]);
  Indices removed;
  for (Index i = 0; i < own.size(); ++i)
    if (own[i] < highest[data.labels[i]] - log_ratio - log_score_tolerance) removed.push_back(i);
  if (!removed.empty()) classifier = co_await fit(data, std::move(removed), options);
  classifier.learned.outlier_thresholds = exponentials(highest.array() - log_ratio);
  co_return classifier;
}

Classifier assemble(const LabelledSample& whole, const ClassifierOptions& options, Learned learned) {
  const LabelledSample data = with_only(without(whole, learned.removed), learned.features);
  std::shared_ptr<const ClassDensities> densities;
  if (learned.window)
    densities = std::make_shared<ParzenDensities>(data, *learned.window);
  else if (options.method == Method::frequency)
    densities = std::make_shared<Frequencies>(data);
  else if (options.method == Method::fisher)
    densities = std::make_shared<FisherDensities>(learned.mixtures);
  else
    densities = std::make_shared<MixtureDensities>(learned.mixtures);
  return {.rule = BayesRule(data, options.priors_and_losses),
          .densities = densities,
          .dimensions = whole.sample.dimensions(),
          .learned = std::move(learned)};
}

}  // namespace density
