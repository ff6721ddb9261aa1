#include "density/em.hpp"

#include <cmath>

#include "density/bic.hpp"
#include "density/collapse.hpp"
#include "density/growing_em.hpp"
#include "density/landscape.hpp"
#include "density/lower_bound.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(FrameCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(BicCallback);

/// An E-step leaves the mixture as it was, so its frame crosses without one, and the typed API puts it back.
auto without_repeats(const FrameCallback& report) {
  return [report](EmFrame frame) {
    if (frame.phase == Phase::expect) frame.mixture = {};
    report(std::move(frame));
  };
}

/// Reports the frames of the run that is made from a sample and these arguments.
template <class Run, class... Arguments>
struct Frames {
  static auto report(const Sample& sample, const Arguments&... arguments, const FrameCallback& callback) {
    return handle(report_frames(Run(sample, arguments...), without_repeats(callback)));
  }
};

auto fit(const Sample& sample, const FamilyPointer& family, Index k, double seed, const EmOptions& options,
         const FrameCallback& report) {
  return handle(fit_mixture(sample, family, k, to_seed(seed), options, without_repeats(report)));
}

auto by_bic(const Sample& sample, const FamilyPointer& family, double seed, const EmOptions& options,
            const BicCallback& report) {
  std::function<void(const BicChoice&)> pass_on;
  if (!report.isUndefined()) pass_on = [report](const BicChoice& choice) { report(choice); };
  return handle(choose_by_bic(sample, family, to_seed(seed), options, pass_on));
}

struct Inspected {
  Floats densities{val::undefined()};
  double highest = 0;
  double threshold = 0;
  Integers unexplained{val::undefined()};
};

Inspected inspected(Work<Inspection>& work) {
  const Inspection found = work.finish();
  return {.densities = to_floats(exponentials(found.log_densities)),
          .highest = std::exp(found.log_highest),
          .threshold = std::exp(found.log_threshold),
          .unexplained = to_integers(found.unexplained)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(em) {
  value_object<Fixed>("Fixed")
      .field("weights", &Fixed::weights)
      .field("means", &Fixed::means)
      .field("spreads", &Fixed::spreads);
  value_object<EmOptions>("EmOptions")
      .field("delta", &EmOptions::delta)
      .field("maxIterations", &EmOptions::max_iterations)
      .field("fixed", &EmOptions::fixed);
  value_object<GivenStart>("GivenStart")
      .field("means", &GivenStart::means)
      .field("weights", &GivenStart::weights)
      .field("spreads", &GivenStart::spreads);
  with_frame_fields(value_object<EmFrame>("EmFrame"))
      .field("mixture", &EmFrame::mixture)
      .field("logLikelihood", &EmFrame::log_likelihood)
      .field("bic", &EmFrame::bic)
      .field("change", &EmFrame::change)
      .field("masses", &EmFrame::masses)
      .field("unexplained", &EmFrame::unexplained)
      .field("allowedFlatDirections", &EmFrame::allowed_flat_directions);
  value_object<LikelihoodLandscape>("LikelihoodLandscape")
      .field("heights", &LikelihoodLandscape::heights)
      .field("peaks", &LikelihoodLandscape::peaks);
  value_object<MixtureFit>("MixtureFit").field("start", &MixtureFit::start);
  value_object<BicScores>("BicScores")
      .field("values", &BicScores::values)
      .field("abandoned", &BicScores::abandoned);
  emscripten::register_type<std::vector<BicScores>>("BicScores[]");
  value_object<BicChoice>("BicChoice")
      .field("scores", &BicChoice::scores)
      .field("k", &BicChoice::k)
      .field("fit", &BicChoice::fit)
      .field("complete", &BicChoice::complete);
  emscripten::register_type<FrameCallback>("(frame: EmFrame) => void");
  emscripten::register_type<BicCallback>("((choice: BicChoice) => void) | undefined");
  expose_work<Mixture>("MixtureWork");
  expose_work<MixtureFit>("MixtureFitWork");
  expose_work<BicChoice>("BicWork");
  expose_work<bool>("FlagWork");
  expose_work<LikelihoodLandscape>("LikelihoodLandscapeWork");

  expose<+[](const Sample& sample, const FamilyPointer& family, const GivenStart& given) {
    return handle(complete_start(sample, family, given));
  }>("completeStart(sample, family, given)");
  expose<Frames<Em, Mixture, EmOptions>::report>("startEm(sample, start, options, report)");
  expose<Frames<Em, EmFrame, EmOptions>::report>("takeUpEm(sample, last, options, report)");
  expose<fit>("fitMixture(sample, family, k, seed, options, report)");
  expose<by_bic>("chooseByBic(sample, family, seed, options, report)");
  expose<+[](const Sample& sample, const Mixture& start, const EmOptions& options) {
    return handle(collapses(sample, start, options));
  }>("collapses(sample, start, options)");
  expose<+[](const Sample& sample, const EmFrame& frame, const Mixture& sharing) {
    return handle(caught_points(sample, frame, sharing));
  }>("caughtPoints(sample, frame, sharing)");
  expose<+[](const Sample& sample, const Mixture& before, const Mixture& after, const Vector& places) {
    return handle(lower_bound_profile(sample, before, after, places));
  }>("lowerBoundProfile(sample, before, after, places)");
  expose<+[](const Sample& sample, const Mixture& mixture, const Vector& axis) {
    return handle(likelihood_landscape(sample, mixture, axis));
  }>("likelihoodLandscape(sample, mixture, axis)");
}

EMSCRIPTEN_BINDINGS(growing_em) {
  value_object<GrowthOptions>("GrowthOptions")
      .field("family", &GrowthOptions::family)
      .field("r", &GrowthOptions::r)
      .field("m0", &GrowthOptions::m0)
      .field("guard", &GrowthOptions::guard)
      .field("maxComponents", &GrowthOptions::max_components)
      .field("delta", &GrowthOptions::delta)
      .field("maxIterations", &GrowthOptions::max_iterations);
  value_object<Inspected>("Inspected")
      .field("densities", &Inspected::densities)
      .field("highest", &Inspected::highest)
      .field("threshold", &Inspected::threshold)
      .field("unexplained", &Inspected::unexplained);

  expose_work<Inspection, inspected>("InspectionWork");

  expose<Frames<GrowingEm, GrowthOptions>::report>("startGrowth(sample, options, report)");
  expose<Frames<GrowingEm, GrowthOptions, EmFrame, EmFrame>::report>(
      "takeUpGrowth(sample, options, kept, last, report)");
  expose<+[](const Sample& sample, const Mixture& mixture, double r) {
    return handle(inspect(sample, mixture, r));
  }>("inspect(sample, mixture, r)");
}
