#include "density/classifier.hpp"

#include <variant>

#include "density/frequency_table.hpp"
#include "density/risk.hpp"
#include "density/training.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

namespace {

template <Matrix (Classifier::*Answer)(const Points&) const>
Rows answers(const Classifier& classifier, const Rows& queries) {
  return to_rows((classifier.*Answer)(from_rows(queries)));
}

/// One kind of handle serves for points and for distances.
struct Labelled {
  std::variant<LabelledSample, LabelledDistances> data;

  const Labelling& objects() const {
    return *std::visit([](const Labelling& labelling) { return &labelling; }, data);
  }
};

auto test_of(const Labelled& labelled, const Candidates& candidates, const PriorsAndLosses& given) {
  return std::visit([&](const auto& data) { return leave_one_out(data, candidates, given); }, labelled.data);
}

/// The arithmetic for one point left out, under the first candidate.
struct Trial {
  BayesWorking working;
  Vector widths;
  Metric shape{};
};

Work<Trial> trial(std::shared_ptr<const LeaveOneOut> test, Index i) {
  require_option(i >= 0 && i < test->objects().size(), "point", "must lie within the sample");
  co_await test->prepare();
  const Window window = test->window(i);
  co_yield 0;
  const Matrix log_densities = co_await test->log_densities(i);
  co_return Trial{.working = test->rule(i).working(log_densities.row(0)),
                  .widths = window.widths(),
                  .shape = window.metric.kind};
}

}  // namespace

EMSCRIPTEN_BINDINGS(classifier) {
  emscripten::class_<Labelled>("Labelled");
  emscripten::class_<Classifier>("Classifier");
  value_object<PriorsAndLosses>("PriorsAndLosses")
      .field("priors", &PriorsAndLosses::priors)
      .field("losses", &PriorsAndLosses::losses);
  value_object<ClassifierOptions>("ClassifierOptions")
      .field("method", &ClassifierOptions::method)
      .field("priorsAndLosses", &ClassifierOptions::priors_and_losses)
      .field("tuning", &ClassifierOptions::tuning)
      .field("window", &ClassifierOptions::window)
      .field("mostPoints", &ClassifierOptions::most_points)
      .field("ridge", &ClassifierOptions::ridge)
      .field("family", &ClassifierOptions::family)
      .field("components", &ClassifierOptions::components)
      .field(
          "seed", +[](const ClassifierOptions& options) { return static_cast<double>(options.seed); },
          +[](ClassifierOptions& options, double seed) { options.seed = to_seed(seed); })
      .field("outlierRatio", &ClassifierOptions::outlier_ratio);
  value_object<LinearRule>("LinearRule").field("alpha", &LinearRule::alpha).field("beta", &LinearRule::beta);
  emscripten::register_optional<LinearRule>();
  emscripten::register_optional<ParzenOptions>();
  value_object<Learned>("Learned")
      .field("features", &Learned::features)
      .field("removed", &PerPoint<Learned, &Learned::removed>::get,
             &PerPoint<Learned, &Learned::removed>::set)
      .field("outlierThresholds", &Learned::outlier_thresholds)
      .field("window", &Learned::window)
      .field("mixtures", &Learned::mixtures)
      .field("bics", &Learned::bics);
  value_object<BayesWorking>("BayesWorking")
      .field("priors", &BayesWorking::priors)
      .field("losses", &BayesWorking::losses)
      .field("densities", &BayesWorking::densities)
      .field("scores", &BayesWorking::scores)
      .field("logScores", &BayesWorking::log_scores)
      .field("posterior", &BayesWorking::posterior)
      .field("decision", &BayesWorking::decision);
  expose_work<Classifier, +[](Work<Classifier>& work) { return handle(work.finish()); }>("TrainingWork");
  expose<+[](const Classifier& classifier) { return classifier.learned; }>("learned(classifier)");

  expose<+[](const Sample& sample, const Integers& labels, Index classes) {
    return handle(Labelled{LabelledSample(sample, from_integers(labels), classes)});
  }>("labelSample(sample, labels, classes)");
  expose<+[](const Distances& distances, const Integers& labels, Index classes) {
    return handle(Labelled{LabelledDistances(distances, from_integers(labels), classes)});
  }>("labelDistances(distances, labels, classes)");
  expose<+[](const Labelled& labelled, double seed) {
    return handle(stratified_order(labelled.objects(), to_seed(seed)));
  }>("stratifiedOrder(data, seed)");
  expose<+[](const Labelled& labelled, const ClassifierOptions& options) {
    return std::visit([&](const auto& data) { return handle(train(data, options)); }, labelled.data);
  }>("train(data, options)");
  expose<+[](const Labelled& labelled, const ClassifierOptions& options, const Learned& learned) {
    return std::visit([&](const auto& data) { return handle(assemble(data, options, learned)); },
                      labelled.data);
  }>("assemble(data, options, learned)");
  expose<+[](const Integers& labels, Index dimensions, const ClassifierOptions& options,
             const Learned& learned) {
    const Labelling whole(from_integers(labels), std::ssize(learned.mixtures), labels["length"].as<int>());
    return handle(assemble_fitted(whole, dimensions, options, learned));
  }>("assembleFitted(labels, dimensions, options, learned)");
  expose<linear_rule>("linearRule(classifier)");
  expose<+[](const LinearRule& rule, const Vector& x) { return rule.scores(x); }>("linearScores(rule, x)");
  expose<+[](const Classifier& classifier, const Rows& queries) {
    return to_integers(classifier.predict(from_rows(queries)));
  }>("predict(classifier, queries)");
  expose<answers<&Classifier::posterior>>("classPosterior(classifier, queries)");
  expose<answers<&Classifier::margins>>("margins(classifier, queries)");
  expose<answers<&Classifier::scores>>("scores(classifier, queries)");
  expose<+[](const Classifier& classifier, const Vector& x) { return classifier.working(x); }>(
      "bayesWorking(classifier, x)");
}

EMSCRIPTEN_BINDINGS(leave_one_out) {
  value_object<Candidates>("Candidates")
      .field("kernel", &Candidates::kernel)
      .field("metric", &Candidates::metric)
      .field("h", &Candidates::h)
      .field("neighbours", &Candidates::neighbours)
      .field("widths", &Candidates::widths);
  value_object<LeaveOneOutErrors>("LeaveOneOutErrors")
      .field("errors", &LeaveOneOutErrors::errors)
      .field("best", &LeaveOneOutErrors::best)
      .field("judged", &PerPoint<LeaveOneOutErrors, &LeaveOneOutErrors::left_out>::get,
             &PerPoint<LeaveOneOutErrors, &LeaveOneOutErrors::left_out>::set)
      .field("verdicts", &PerPoint<LeaveOneOutErrors, &LeaveOneOutErrors::decisions>::get,
             &PerPoint<LeaveOneOutErrors, &LeaveOneOutErrors::decisions>::set);
  value_object<Trial>("Trial")
      .field("working", &Trial::working)
      .field("widths", &Trial::widths)
      .field("shape", &Trial::shape);
  value_object<Votes>("Votes")
      .field("h", &Votes::h)
      .field("votes", &Votes::votes)
      .field("sums", &Votes::sums)
      .field("sizes", &Votes::sizes);
  expose_work<LeaveOneOutErrors>("LeaveOneOutWork");

  expose<+[](const Labelled& labelled, const Candidates& candidates, const PriorsAndLosses& given,
             Index most) {
    return handle(leave_one_out_errors(test_of(labelled, candidates, given), most));
  }>("leaveOneOutErrors(data, candidates, given, mostPoints)");
  expose_work<Trial>("TrialWork");
  expose<+[](const Labelled& labelled, const Candidates& candidates, const PriorsAndLosses& given, Index i) {
    return handle(trial(test_of(labelled, candidates, given), i));
  }>("trial(data, candidates, given, point)");
  expose<+[](const Labelled& labelled, const ParzenOptions& window, const Vector& x,
             std::optional<Index> left_out) { return votes(labelled.objects(), window, x, left_out); }>(
      "votes(data, window, distances, leftOut)");
}

EMSCRIPTEN_BINDINGS(risk) {
  value_object<Risk>("Risk")
      .field("misses", &Risk::misses)
      .field("error", &Risk::error)
      .field("risk", &Risk::risk);
  expose_work<Risk>("RiskWork");
  expose_work<Index>("CountWork");
  expose<+[](const Classifier& classifier, const Rows& points) {
    return handle(answers(classifier, from_rows(points)));
  }>("answers(classifier, points)");

  expose<+[](const Population& source, const PriorsAndLosses& given) {
    return handle(risk(ideal_classifier(source, given.losses), source));
  }>("bayesRisk(population, given)");
  expose<+[](const Classifier& classifier, const Population& source) {
    return handle(risk(classifier, source));
  }>("risk(classifier, population)");
  expose<+[](const Classifier& classifier, const Rows& points, const Integers& labels) {
    return handle(count_errors(classifier, from_rows(points), from_integers(labels)));
  }>("countErrors(classifier, points, labels)");
}

EMSCRIPTEN_BINDINGS(frequency_table) {
  value_object<FrequencyTable>("FrequencyTable")
      .field("roundedTo", &FrequencyTable::rounded_to)
      .field("values", &FrequencyTable::values)
      .field("rows", &PerPoint<FrequencyTable, &FrequencyTable::rows>::get,
             &PerPoint<FrequencyTable, &FrequencyTable::rows>::set)
      .field("priors", &FrequencyTable::priors)
      .field("losses", &FrequencyTable::losses)
      .field("counts", &FrequencyTable::counts)
      .field("shares", &FrequencyTable::shares)
      .field("scores", &FrequencyTable::scores)
      .field("decisions", &FrequencyTable::decisions)
      .field("risk", &FrequencyTable::risk)
      .field("lowClass", &FrequencyTable::low_class)
      .field("highClass", &FrequencyTable::high_class)
      .field("thresholdRisks", &FrequencyTable::threshold_risks);
  expose_work<FrequencyTable>("FrequencyTableWork");
  expose<+[](const Labelled& labelled, Index observed, const PriorsAndLosses& given) {
    return handle(frequency_table(std::get<LabelledSample>(labelled.data), observed, given));
  }>("frequencyTable(data, observed, given)");
}
