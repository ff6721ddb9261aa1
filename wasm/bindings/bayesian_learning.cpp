#include "density/bayesian_learning.hpp"

#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

namespace {

struct Predicted {
  Rows terms{val::undefined()};
  Floats log_density{val::undefined()};
  Rows probabilities{val::undefined()};
};

Predicted predicted(Work<Prediction>& work) {
  const Prediction found = work.finish();
  return {.terms = to_rows(found.terms),
          .log_density = to_floats(found.log_density),
          .probabilities = to_rows(found.probabilities)};
}

EMSCRIPTEN_DECLARE_VAL_TYPE(LearningCallback);

auto start_run(const Sample& sample, const LearningModel& model, const LearningCallback& report) {
  return handle(report_frames(BayesianLearning(sample, model), report));
}

auto likeliest(const Sample& sample, const Posterior& posterior) {
  return handle(maximum_likelihood(sample, posterior.model(), posterior.observed(), posterior.peak()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(bayesian_learning) {
  emscripten::class_<Posterior>("Posterior");
  value_object<MeanPrior>("MeanPrior")
      .field("belief", &MeanPrior::belief)
      .field("first", &MeanPrior::first)
      .field("second", &MeanPrior::second);
  emscripten::register_type<std::vector<MeanPrior>>("MeanPrior[]");
  value_object<LearningModel>("LearningModel")
      .field("weights", &LearningModel::weights)
      .field("deviations", &LearningModel::deviations)
      .field("means", &LearningModel::means);
  with_frame_fields(value_object<LearningFrame>("LearningFrame"))
      .field("posteriorMeans", &LearningFrame::posterior_means)
      .field("posteriorDeviations", &LearningFrame::posterior_deviations);
  emscripten::register_type<LearningCallback>("(frame: LearningFrame) => void");
  value_object<Predicted>("Predicted")
      .field("terms", &Predicted::terms)
      .field("logDensity", &Predicted::log_density)
      .field("probabilities", &Predicted::probabilities);
  expose_work<Posterior, +[](Work<Posterior>& work) { return handle(work.finish()); }>("PosteriorWork");
  expose_work<Prediction, predicted>("PredictionWork");

  expose<start_run>("startLearning(sample, model, report)");
  expose<+[](const Sample& sample, const LearningModel& model, Index n) {
    return handle(posterior_after(sample, model, n));
  }>("posteriorAfter(sample, model, n)");
  expose<+[](const Posterior& posterior, const Rows& queries) {
    return handle(predict(posterior, from_rows(queries)));
  }>("predictive(posterior, queries)");
  expose<+[](const Posterior& posterior, const Vector& first, const Vector& second, bool averaged) {
    return handle(averaged ? posterior.averaged_density(first, second) : posterior.density(first, second));
  }>("posteriorDensity(posterior, first, second, averaged)");
  expose<+[](const Posterior& posterior) { return posterior.peak_widths(); }>("peakWidths(posterior)");
  expose<+[](const Posterior& posterior) { return posterior.extent(); }>("posteriorExtent(posterior)");
  expose<+[](const Posterior& posterior) {
    const auto [means, deviations] = posterior.moments();
    return std::vector<Vector>{means, deviations};
  }>("posteriorMoments(posterior)");
  expose<likeliest>("maximumLikelihood(sample, posterior)");
  expose<+[](const Posterior& posterior, const Vector& theta) { return posterior.model().mixture(theta); }>(
      "modelMixture(posterior, theta)");
}
