#include "density/training.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "density/bic.hpp"
#include "density/frequencies.hpp"
#include "density/growing_em.hpp"
#include "density/input_error.hpp"
#include "density/parzen_densities.hpp"
#include "density/stretches.hpp"
#include "density/ties.hpp"
#include "density/window_width.hpp"

namespace density {
namespace {

/// A constant feature would multiply every class's density alike, so leaving it out changes no answer.
/// Only where equality or a given distance decides can it matter.
Indices features_to_use(const Sample& sample, const ClassifierOptions& options) {
  const bool all = options.method == Method::frequency ||
                   (options.method == Method::parzen && options.tuning == Tuning::given);
  const Indices features = all ? all_indices(sample.dimensions()) : sample.varying_features();
  return features.empty() ? Indices{0} : features;
}

template <class Data>
Work<ParzenOptions> best_window(Data data, Candidates candidates, ClassifierOptions options) {
  const auto test = leave_one_out(data, candidates, options.priors_and_losses);
  const LeaveOneOutErrors found = co_await leave_one_out_errors(test, options.most_points);
  co_return candidates[found.best];
}

Work<ParzenOptions> choose_window(LabelledSample data, ClassifierOptions options) {
  if (options.tuning == Tuning::given) co_return options.window;
  Vector widths = Vector::Ones(1);
  if (!data.sample.is_constant(0)) widths = co_await default_widths(data.sample, options.window.kernel);
  Candidates candidates{.kernel = options.window.kernel,
                        .metric = options.window.metric,
                        .h = geometric_steps(0.25, 4, 17),
                        .widths = widths};
  if (options.tuning == Tuning::leave_one_out) {
    candidates.h = geometric_steps(widths.minCoeff() / 8, widths.maxCoeff() * 8, 33);
    candidates.widths.reset();
  }
  co_return co_await best_window(data, candidates, options);
}

/// A class's mixture, with the scores that BIC chose its size from, if it did.
struct ClassMixture {
  Mixture mixture;
  std::optional<BicScores> bics{};
};

Work<ClassMixture> class_mixture(LabelledSample data, Index y, ClassifierOptions options) {
  const FamilyPointer& family = options.family;
  require_points(data, y, *family);
  const Sample own = co_await data.sample.part(data.members[y]);
  if (options.tuning == Tuning::grown) {
    const EmFrame end = co_await run_to_end(GrowingEm(own, {.family = family}));
    co_return ClassMixture{.mixture = end.mixture};
  }
  if (options.tuning != Tuning::given) {
    const BicChoice choice = co_await choose_by_bic(own, family, options.seed);
    co_return ClassMixture{.mixture = choice.fit.end.mixture, .bics = choice.scores};
  }

  const Index k = options.components;
  const std::string complaint = "has too few distinct points to carry " + std::to_string(k) + " components";
  require_class(k > max_components || own.distinct_points(k) >= k, y, complaint);
  const MixtureFit fit = co_await fit_mixture(own, family, k, options.seed);
  require_class(!fit.collapsed, y, complaint);
  co_return ClassMixture{.mixture = fit.end.mixture};
}

/// All the rows but those removed, which are in rising order.
Indices kept_rows(const Labelling& data, const Indices& removed) {
  Indices kept(data.size() - removed.size());
  auto next = removed.begin();
  for (Index i = 0, n = 0; i < data.size(); ++i) {
    if (next != removed.end() && *next == i)
      ++next;
    else
      kept[n++] = i;
  }
  return kept;
}

/// Leaves the data with only these features, and without these rows.
Work<void> reduce(LabelledSample& data, Indices features, Indices removed) {
  if (removed.empty() && std::ssize(features) == data.sample.dimensions()) co_return;
  co_yield 0;
  const Indices rows = kept_rows(data, removed);
  const Sample sample = co_await data.sample.part(rows, features);
  data = LabelledSample(sample, data.labels_of(rows), data.classes());
  co_yield 1;
}

std::shared_ptr<const ClassDensities> fitted_densities(Method method, const std::vector<Mixture>& mixtures) {
  if (method == Method::fisher) return std::make_shared<FisherDensities>(mixtures);
  return std::make_shared<MixtureDensities>(mixtures);
}

/// The classifier on the rows and features that were kept, for queries that have `dimensions` features.
Work<Classifier> assemble_kept(LabelledSample data, Index dimensions, ClassifierOptions options,
                               Learned learned) {
  Classifier classifier{.rule = BayesRule(data, options.priors_and_losses),
                        .densities = nullptr,
                        .dimensions = dimensions,
                        .learned = learned};
  if (learned.window) {
    const auto windows = std::make_shared<ParzenDensities>(data, Candidates::only(*learned.window));
    co_await windows->prepare();
    classifier.densities = windows;
  } else if (options.method == Method::frequency) {
    const auto frequencies = std::make_shared<Frequencies>(data.sample);
    co_await frequencies->count(data);
    classifier.densities = frequencies;
  } else {
    classifier.densities = fitted_densities(options.method, learned.mixtures);
  }
  co_return classifier;
}

Work<Classifier> fit(LabelledSample data, Indices removed, ClassifierOptions options) {
  const Sample whole = data.sample;
  co_await reduce(data, all_indices(whole.dimensions()), removed);
  Learned learned{.features = features_to_use(data.sample, options), .removed = std::move(removed)};
  co_await reduce(data, learned.features, Indices());

  switch (options.method) {
    case Method::frequency:
      break;
    case Method::parzen:
      learned.window = co_await choose_window(data, options);
      break;
    case Method::gaussian:
      learned.mixtures = co_await class_gaussians(data, Covariance::full, options.ridge);
      break;
    case Method::naive:
      learned.mixtures = co_await class_gaussians(data, Covariance::diagonal, options.ridge);
      break;
    case Method::fisher:
      learned.mixtures = co_await pooled_gaussians(data, options.ridge);
      break;
    case Method::mixture:
      options.family->check_support(whole.points());
      for (Index y = 0; y < data.classes(); ++y) {
        const ClassMixture found = co_await class_mixture(data, y, options);
        learned.mixtures.push_back(found.mixture);
        if (found.bics) learned.bics.push_back(*found.bics);
      }
      break;
  }
  co_return co_await assemble_kept(std::move(data), whole.dimensions(), options, std::move(learned));
}

Work<Classifier> fit(LabelledDistances whole, Indices removed, ClassifierOptions options) {
  Learned learned{.features = kept_rows(whole, removed), .removed = removed, .window = options.window};
  if (options.tuning != Tuning::given) {
    const LabelledDistances data = removed.empty() ? whole : whole.subset(learned.features);
    const Candidates candidates{.kernel = options.window.kernel, .h = candidate_widths(data.distances)};
    learned.window = co_await best_window(data, candidates, options);
  }
  co_return co_await assemble(whole, options, std::move(learned));
}

/// ln p(xᵢ|yᵢ) for each point, where each class has a fitted density that can be asked alone.
Work<Vector> own_fitted_densities(const Learned& learned, const LabelledSample& data) {
  Vector result(data.size());
  const Index d = std::ssize(learned.features);
  for (Index y = 0; y < data.classes(); ++y) {
    const Indices& rows = data.members[y];
    const Mixture& density = learned.mixtures[y];
    co_await in_stretches(std::ssize(rows), density.size() * (50 + d * d), [&](Index first, Index end) {
      const Indices some(rows.begin() + first, rows.begin() + end);
      const Vector logs = density.log_density(data.sample.points()(some, learned.features));
      for (Index n = 0; n < logs.size(); ++n) result[some[n]] = logs[n];
    });
  }
  co_return result;
}

/// The same for any classifier.
template <class Data>
Work<Vector> own_log_densities(const Classifier& classifier, const Data& data) {
  if constexpr (std::is_same_v<Data, LabelledSample>)
    if (!classifier.learned.mixtures.empty())
      co_return co_await own_fitted_densities(classifier.learned, data);
  const Index batch = classifier.densities->batch_size();
  const Index m = data.size();
  Vector result(m);
  for (Index first = 0; first < m; first += batch) {
    const Matrix all = classifier.log_densities(data.queries(first, std::min(batch, m - first)));
    for (Index n = 0; n < all.rows(); ++n) result[first + n] = all(n, data.labels[first + n]);
    co_yield real(first) / real(m);
  }
  co_return result;
}

/// Fits, and if it is asked for, drops the outliers and fits again.
template <class Data>
Work<Classifier> fit_without_outliers(Data data, ClassifierOptions options) {
  require_option(options.outlier_ratio.value_or(2) > 1, "outlierRatio", "must be greater than 1");
  Classifier classifier = co_await fit(data, {}, options);
  if (!options.outlier_ratio) co_return classifier;
  const double log_ratio = std::log(*options.outlier_ratio);

  const Vector own = co_await own_log_densities(classifier, data);
  Vector highest = Vector::Constant(data.classes(), -infinity);
  for (Index i = 0; i < own.size(); ++i) highest[data.labels[i]] = std::max(highest[data.labels[i]], own[i]);
  co_yield 1;
  Indices removed;
  for (Index i = 0; i < own.size(); ++i)
    if (own[i] < highest[data.labels[i]] - log_ratio - log_score_tolerance) removed.push_back(i);
  if (!removed.empty()) classifier = co_await fit(data, std::move(removed), options);
  classifier.learned.outlier_thresholds = exponentials(highest.array() - log_ratio);
  co_return classifier;
}

}  // namespace

Work<Classifier> train(LabelledSample data, ClassifierOptions options) {
  return fit_without_outliers(std::move(data), std::move(options));
}

Work<Classifier> assemble(LabelledSample whole, ClassifierOptions options, Learned learned) {
  const Index dimensions = whole.sample.dimensions();
  co_await reduce(whole, learned.features, learned.removed);
  co_return co_await assemble_kept(std::move(whole), dimensions, options, std::move(learned));
}

Classifier assemble_fitted(const Labelling& whole, Index dimensions, const ClassifierOptions& options,
                           Learned learned) {
  const Indices rows = kept_rows(whole, learned.removed);
  const Labelling kept(whole.labels_of(rows), whole.classes(), std::ssize(rows));
  return {.rule = BayesRule(kept, options.priors_and_losses),
          .densities = fitted_densities(options.method, learned.mixtures),
          .dimensions = dimensions,
          .learned = std::move(learned)};
}

Work<Classifier> train(LabelledDistances data, ClassifierOptions options) {
  require_option(options.method == Method::parzen, "method", "must be parzen where only distances are known");
  require_option(!options.outlier_ratio || !options.window.neighbours, "outlierRatio",
                 "needs one h for all the objects, since without V(h) other densities cannot be compared");
  return fit_without_outliers(std::move(data), std::move(options));
}

Work<Classifier> assemble(LabelledDistances whole, ClassifierOptions options, Learned learned) {
  const Labelling kept(whole.labels_of(learned.features), whole.classes(), std::ssize(learned.features));
  const ParzenOptions window = learned.window.value_or(options.window);
  co_return Classifier{.rule = BayesRule(kept, options.priors_and_losses),
                       .densities = std::make_shared<MetricSpaceDensities>(kept, window),
                       .dimensions = whole.size(),
                       .learned = std::move(learned)};
}

}  // namespace density
