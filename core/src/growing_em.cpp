#include "density/growing_em.hpp"

#include <cmath>
#include <utility>

#include "density/collapse.hpp"
#include "density/input_error.hpp"
#include "density/ties.hpp"

namespace density {
namespace {

EmFrame one_component(const Sample& sample, const GrowthOptions& options) {
  require_option(options.r > 1, "r", "must be greater than 1");
  require_option(options.m0 >= 1, "m0", "must be at least 1");
  require_option(options.max_components >= 1, "maxComponents", "must be at least 1");
  if (options.max_components > max_components)
    throw InputError(ErrorCode::too_large, "maxComponents is more than 32.", "components");
  const Mixture mixture = Mixture::of(options.family, fit_component(*options.family, sample));
  return Em(sample, mixture, {.delta = options.delta, .max_iterations = options.max_iterations}).frame();
}

}  // namespace

Inspection inspect(const Sample& sample, const Mixture& mixture, double r) {
  Inspection result;
  result.log_densities = mixture.log_density(sample.points());
  result.log_highest = result.log_densities.maxCoeff();
  result.log_threshold = result.log_highest - std::log(r);
  for (Index i = 0; i < sample.size(); ++i)
    if (result.log_densities[i] < result.log_threshold - log_score_tolerance) result.unexplained.push_back(i);
  return result;
}

Mixture add_component(const Sample& sample, Mixture mixture, const Indices& u) {
  Vector in_u = Vector::Zero(sample.size());
  for (const Index i : u) in_u[i] = 1;
  const Component fitted = fit_component(*mixture.family, sample, in_u);
  mixture.components.push_back(mixture.family->shares_one_spread() ? mixture.components.front() : fitted);
  mixture.components.back().mean = fitted.mean;

  const double share = real(std::ssize(u)) / real(sample.size());
  Vector weights(mixture.size() + 1);
  weights << mixture.weights * (1 - share), share;
  mixture.weights = weights;
  return mixture;
}

std::optional<EmFrame> grow(const Sample& sample, const Mixture& mixture, const GrowthOptions& options) {
  const Indices u = inspect(sample, mixture, options.r).unexplained;
  if (std::ssize(u) < options.m0) return {};
  const Mixture start = add_component(sample, mixture, u);
  const Em em(sample, start, {.delta = options.delta, .max_iterations = options.max_iterations});
  return run_to_end(em).finish();
}

GrowingEm::GrowingEm(const Sample& sample, const GrowthOptions& options)
    : sample_(sample), options_(options), kept_(one_component(sample, options)), frame_(kept_) {}

GrowingEm::GrowingEm(Sample sample, GrowthOptions options, EmFrame kept, EmFrame frame)
    : sample_(std::move(sample)),
      options_(std::move(options)),
      kept_(std::move(kept)),
      frame_(std::move(frame)) {}

void GrowingEm::step() {
  const bool converged = frame_.change && *frame_.change < options_.delta;
  const bool out_of_iterations =
      frame_.phase == Phase::maximize && frame_.iteration >= round_options().max_iterations;

  if (frame_.phase == Phase::start)
    look_for_unexplained();
  else if (frame_.phase == Phase::inspect)
    add();
  else if (converged || out_of_iterations || has_collapsed(frame_))
    end_round();
  else
    step_em();
}

void GrowingEm::look_for_unexplained() {
  const Index count = std::ssize(inspect(sample_, frame_.mixture, options_.r).unexplained);
  frame_ = next_frame(std::move(frame_), Phase::inspect);
  frame_.unexplained = count;
  if (count < options_.m0)
    frame_.stop = Stop::explained;
  else if (frame_.mixture.size() >= options_.max_components)
    frame_.stop = Stop::component_limit;
  kept_ = frame_;
}

void GrowingEm::add() {
  EmFrame grown = next_frame(frame_, Phase::add);
  grown.mixture =
      add_component(sample_, frame_.mixture, inspect(sample_, frame_.mixture, options_.r).unexplained);
  if (const Index newest = frame_.mixture.size(); is_flat(grown, newest)) mark_collapsed(grown, newest);
  take_frame(em_.emplace(sample_, std::move(grown), round_options()).frame());
}

void GrowingEm::step_em() {
  Em& em = em_ ? *em_ : em_.emplace(sample_, frame_, round_options());
  em.step();
  take_frame(em.frame());
}

/// What ends EM ends only the round, except that the printed rule has no way on from a failure.
void GrowingEm::take_frame(const EmFrame& frame) {
  frame_ = frame;
  if (options_.guard || frame.stop == Stop::converged) frame_.stop.reset();
}

void GrowingEm::end_round() {
  if (!options_.guard || (!has_collapsed(frame_) && frame_.bic < kept_.bic)) {
    look_for_unexplained();
    return;
  }
  const Index iteration = frame_.iteration;
  frame_ = next_frame(kept_, Phase::undo);
  frame_.iteration = iteration;
  frame_.stop = Stop::no_gain;
}

EmOptions GrowingEm::round_options() const {
  return {.delta = options_.delta, .max_iterations = kept_.iteration + options_.max_iterations};
}

}  // namespace density
