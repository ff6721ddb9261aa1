#include "density/em_start.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "density/collapse.hpp"
#include "density/input_error.hpp"
#include "density/kmeans_start.hpp"
#include "density/stretches.hpp"
#include "simd/assignment.hpp"

namespace density {
namespace {

constexpr int kmeans_starts = 5;
constexpr int random_starts = 30;
constexpr Index trial_points = 2'000;
constexpr Index trial_iterations = 20;
constexpr Index trial_kmeans_iterations = 100;

/// How to make one start, for the trial on a part of the sample or for the run on the whole.
struct Recipe {
  Points means;
  bool by_clusters = false;  ///< Fit a component to the cluster of each mean, which is in standard units.
};

/// Watches how fast a run's BIC falls.
class Pace {
 public:
  /// Whether the fall is slowing, and even at this pace the iterations that are left would not reach the
  /// goal. EM can speed up again after a plateau, so the nearer a run is to the goal, the longer it is given.
  bool is_hopeless(const EmFrame& frame, double goal, Index max_iterations) {
    if (frame.phase != Phase::maximize || frame.iteration % span != 0) return false;
    const double fall = std::exchange(bic_, frame.bic) - frame.bic;
    const bool is_slowing = fall <= std::exchange(fall_, fall);
    const double gap = frame.bic - goal;
    return is_slowing && gap * real(frame.iteration) > patience &&
           gap > std::abs(fall) / span * real(max_iterations - frame.iteration);
  }

 private:
  static constexpr int span = 25;             // Iterations between two looks
  static constexpr double patience = 20'000;  // So a run that is 20 behind is given 1,000 iterations.

  double bic_ = infinity;
  double fall_ = infinity;
};

/// A random part of the sample that is quick to work on, if one can hold k clusters.
Sample trial_sample(const Sample& sample, Index k, Random& random) {
  if (sample.size() <= trial_points) return sample;
  Indices rows;
  for (Index i = 0; i < sample.size(); ++i)
    if (random.below(sample.size() - i) < trial_points - std::ssize(rows)) rows.push_back(i);
  const Sample part = sample.subset(rows);
  return part.distinct_points(k) == k ? part : sample;
}

std::string rule_for(Bounds bounds) {
  const auto text = [](double bound) { return std::to_string(std::lround(bound)); };
  if (bounds.greatest == infinity) return "cannot be below " + text(bounds.least) + " in this family";
  return "must lie between " + text(bounds.least) + " and " + text(bounds.greatest) + " in this family";
}

/// The search for a start that does not collapse.
class StartSearch {
 public:
  StartSearch(const Sample& sample, FamilyPointer family, Index k, std::uint64_t seed, EmOptions options,
              FrameReport report, double bic_to_beat)
      : sample_(sample),
        family_(std::move(family)),
        k_(k),
        options_(options),
        report_(std::move(report)),
        bic_to_beat_(bic_to_beat),
        random_(seed),
        part_(trial_sample(sample, k, random_)) {}

  /// The clusters of k-means on standardised data.
  Work<Recipe> by_kmeans() {
    const Sample standard(sample_.standardise(part_.points()));
    const Points start = co_await scattered_means(standard, k_, random_);
    const KMeansFrame end = co_await run_to_end(KMeans(standard, start, trial_kmeans_iterations));
    co_return Recipe{.means = end.means, .by_clusters = true};
  }

  /// Means on k different points, each with the spread of the whole sample. Where a feature takes few values,
  /// k-means splits the points by those, and each cluster is flat from the outset. These are not.
  Recipe on_random_points() {
    Points chosen(k_, part_.dimensions());
    Vector is_free = Vector::Ones(part_.size());
    for (Index j = 0; j < k_; ++j) {
      chosen.row(j) = part_.point(random_.weighted(is_free));
      for (Index i = 0; i < part_.size(); ++i)
        if (part_.points().row(i) == chosen.row(j)) is_free[i] = 0;
    }
    return {.means = starting_means(*family_, sample_, chosen)};
  }

  /// The first fit that does not collapse, taking the starts in order of how well they begin.
  Work<std::optional<MixtureFit>> first_sound(std::vector<Recipe> recipes) const {
    std::vector<double> scores;
    for (const Recipe& recipe : recipes) {
      const Em trial(part_, co_await make(recipe, part_), {.max_iterations = trial_iterations});
      const EmFrame end = co_await run_to_end(trial, real(std::ssize(scores)) / real(std::ssize(recipes)));
      scores.push_back(has_collapsed(end) ? -infinity : end.log_likelihood / real(part_.size()));
    }
    while (std::ranges::max(scores) > -infinity) {
      // Two trials often find one answer. Rounding must not choose between them, or a change of units would.
      std::size_t best = 0;
      for (std::size_t n = 1; n < scores.size(); ++n)
        if (scores[n] > scores[best] + 1e-6) best = n;
      MixtureFit fit = co_await run(recipes[best]);
      if (!fit.collapsed) co_return fit;
      scores[best] = -infinity;
    }
    co_return std::nullopt;
  }

  Work<MixtureFit> run(const Recipe& recipe) const {
    MixtureFit fit{.start = co_await make(recipe, sample_), .end = {}};
    Em em(sample_, fit.start, options_);
    for (Pace pace; !em.frame().stop && !fit.abandoned;) {
      co_await em.step();
      if (report_) report_(em.frame());
      fit.abandoned = !em.frame().stop && pace.is_hopeless(em.frame(), bic_to_beat_, options_.max_iterations);
      co_yield 0;
    }
    fit.end = em.frame();
    fit.collapsed = co_await ends_in_collapse(sample_, fit.end);
    co_return fit;
  }

 private:
  Work<Mixture> make(const Recipe& recipe, const Sample& points) const {
    return recipe.by_clusters ? fit_clusters(points, recipe.means)
                              : complete_start(points, family_, {.means = recipe.means});
  }

  Work<Mixture> fit_clusters(const Sample& points, const Points& centres) const {
    Matrix g(points.size(), k_);
    co_await in_stretches(points.size(), centres.size() + 30 * centres.cols(), [&](Index first, Index end) {
      const Points standard = sample_.standardise(points.points().middleRows(first, end - first));
      g.middleRows(first, end - first) = memberships(simd::assign_step(standard, centres), k_);
    });
    const Mixture guess{.family = family_,
                        .weights = Vector(k_),
                        .components = std::vector<Component>(k_, {.mean = points.mean()})};
    Mixture mixture = (co_await m_step(points, g, guess)).mixture;
    const Points means = starting_means(*family_, points, mixture.means());
    for (Index j = 0; j < k_; ++j) mixture.components[j].mean = means.row(j);
    co_return mixture;
  }

  Sample sample_;
  FamilyPointer family_;
  Index k_;
  EmOptions options_;
  FrameReport report_;
  double bic_to_beat_;
  Random random_;
  Sample part_;
};

}  // namespace

Work<Mixture> complete_start(Sample sample, FamilyPointer family, GivenStart given) {
  family->check_support(sample.points());
  check_starting_means(sample, given.means);
  require_option(allows_means(*family, given.means), "means", rule_for(family->mean_bounds()));
  const Index k = given.means.rows();

  Mixture mixture{.family = family, .weights = Vector::Constant(k, 1 / real(k))};
  if (given.weights) mixture.weights = checked_probabilities(*given.weights, k, "weights");
  if (given.spreads) {
    const std::vector<Matrix>& spreads = *given.spreads;
    family->check_spreads(spreads, sample);
    require_option(std::ssize(spreads) == k, "start", "must have as many covariances or scales as means");
    for (Index j = 0; j < k; ++j) {
      mixture.components.push_back(family->component(given.means.row(j), spreads[j], sample));
      co_yield 0;
    }
  } else {
    mixture.components.assign(k, co_await fit_component(*family, sample));
    for (Index j = 0; j < k; ++j) mixture.components[j].mean = given.means.row(j);
  }
  co_return mixture;
}

Work<MixtureFit> fit_mixture(Sample sample, FamilyPointer family, Index k, std::uint64_t seed,
                             EmOptions options, FrameReport report, double bic_to_beat) {
  family->check_support(sample.points());
  check_cluster_count(sample, k);
  StartSearch search(sample, family, k, seed, options, std::move(report), bic_to_beat);

  std::vector<Recipe> recipes;
  recipes.reserve(kmeans_starts + random_starts);
  for (int n = 0; n < kmeans_starts; ++n) recipes.push_back(co_await search.by_kmeans());
  // With no spread to widen, a component cannot recover from a poor cluster. So there, all the starts
  // compete.
  if (family->has_spread())
    if (auto fit = co_await search.first_sound(recipes)) co_return *fit;

  const auto tried = family->has_spread() ? std::ssize(recipes) : 0;
  for (int n = 0; n < random_starts; ++n) recipes.push_back(search.on_random_points());
  if (auto fit = co_await search.first_sound({recipes.begin() + tried, recipes.end()})) co_return *fit;

  // None is sound, so show one that reaches its collapse, and is not stopped by δ just before.
  MixtureFit fit;
  for (const Recipe& recipe : recipes) {
    fit = co_await search.run(recipe);
    if (!fit.collapsed || has_collapsed(fit.end)) break;
  }
  co_return fit;
}

Work<bool> collapses(Sample sample, Mixture start, EmOptions options) {
  const EmFrame end = co_await run_to_end(Em(sample, std::move(start), options));
  co_return co_await ends_in_collapse(sample, end, options.fixed);
}

}  // namespace density
