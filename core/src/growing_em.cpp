#include "density/growing_em.hpp"

#include <cmath>
#include <utility>

#include "density/collapse.hpp"
#include "density/input_error.hpp"
#include "density/stretches.hpp"
#include "density/ties.hpp"
#include "simd/expectation.hpp"

namespace density {

Work<Inspection> inspect(Sample sample, Mixture mixture, double r) {
  Inspection result;
  result.log_densities.resize(sample.size());
  simd::MixturePass pass(sample.points(), mixture);
  co_await in_stretches(sample.size(), pass.cost(), [&](Index first, Index end) {
    pass.log_densities(first, end, result.log_densities);
  });
  result.log_highest = result.log_densities.maxCoeff();
  result.log_threshold = result.log_highest - std::log(r);
  for (Index i = 0; i < sample.size(); ++i)
    if (result.log_densities[i] < result.log_threshold - log_score_tolerance) result.unexplained.push_back(i);
  co_return result;
}

Work<Mixture> add_component(const Sample& sample, Mixture mixture, const Indices& u) {
  Vector in_u = Vector::Zero(sample.size());
  for (const Index i : u) in_u[i] = 1;
  const Component fitted = co_await fit_component(*mixture.family, sample, in_u);
  mixture.components.push_back(mixture.family->shares_one_spread() ? mixture.components.front() : fitted);
  mixture.components.back().mean = fitted.mean;

  const double share = real(std::ssize(u)) / real(sample.size());
  Vector weights(mixture.size() + 1);
  weights << mixture.weights * (1 - share), share;
  mixture.weights = weights;
  co_return mixture;
}

std::optional<EmFrame> grow(const Sample& sample, const Mixture& mixture, const GrowthOptions& options) {
  const Indices u = inspect(sample, mixture, options.r).finish().unexplained;
  if (std::ssize(u) < options.m0) return {};
  const Mixture start = add_component(sample, mixture, u).finish();
  const Em em(sample, start, {.delta = options.delta, .max_iterations = options.max_iterations});
  return run_to_end(em).finish();
}

GrowingEm::GrowingEm(Sample sample, GrowthOptions options)
    : sample_(std::move(sample)), options_(std::move(options)) {
  require_option(options_.r > 1, "r", "must be greater than 1");
  require_option(options_.m0 >= 1, "m0", "must be at least 1");
  require_option(options_.max_components >= 1, "maxComponents", "must be at least 1");
  if (options_.max_components > max_components)
    throw InputError(ErrorCode::too_large, "maxComponents is more than 32.", "components");
}

GrowingEm::GrowingEm(Sample sample, GrowthOptions options, EmFrame kept, EmFrame frame)
    : sample_(std::move(sample)),
      options_(std::move(options)),
      kept_(std::move(kept)),
      frame_(std::move(frame)) {}

Work<void> GrowingEm::step() {
  if (frame_.mixture.size() == 0) return start();
  if (frame_.phase == Phase::start) return look_for_unexplained();
  if (frame_.phase == Phase::inspect) return add();

  const bool converged = frame_.change && *frame_.change < options_.delta;
  const bool out_of_iterations =
      frame_.phase == Phase::maximize && frame_.iteration >= round_options().max_iterations;
  if (!converged && !out_of_iterations && !has_collapsed(frame_)) return step_em();

  const bool gained = !has_collapsed(frame_) && frame_.bic < kept_.bic;
  return gained || !options_.guard ? look_for_unexplained() : undo();
}

Work<void> GrowingEm::start() {
  const Component whole = co_await fit_component(*options_.family, sample_);
  Em em(sample_, Mixture::of(options_.family, whole), round_options());
  co_await em.step();
  kept_ = frame_ = em.frame();
}

Work<void> GrowingEm::look_for_unexplained() {
  u_ = (co_await inspect(sample_, frame_.mixture, options_.r)).unexplained;
  const Index count = std::ssize(u_);
  frame_ = next_frame(std::move(frame_), Phase::inspect);
  frame_.unexplained = count;
  if (count < options_.m0)
    frame_.stop = Stop::explained;
  else if (frame_.mixture.size() >= options_.max_components)
    frame_.stop = Stop::component_limit;
  kept_ = frame_;
}

Work<void> GrowingEm::add() {
  if (u_.empty()) co_await look_for_unexplained();
  EmFrame grown = next_frame(frame_, Phase::add);
  grown.mixture = co_await add_component(sample_, frame_.mixture, u_);
  if (const Index newest = frame_.mixture.size(); is_flat(grown, newest)) mark_collapsed(grown, newest);
  Em& em = em_.emplace(sample_, std::move(grown), round_options());
  co_await em.expect();
  take_frame(em.frame());
}

Work<void> GrowingEm::step_em() {
  Em& em = em_ ? *em_ : em_.emplace(sample_, frame_, round_options());
  co_await em.step();
  take_frame(em.frame());
}

/// What ends EM ends only the round, except that the printed rule has no way on from a failure.
void GrowingEm::take_frame(const EmFrame& frame) {
  frame_ = frame;
  if (options_.guard || frame.stop == Stop::converged) frame_.stop.reset();
}

Work<void> GrowingEm::undo() {
  const Index iteration = frame_.iteration;
  frame_ = next_frame(kept_, Phase::undo);
  frame_.iteration = iteration;
  frame_.stop = Stop::no_gain;
  co_return;
}

EmOptions GrowingEm::round_options() const {
  return {.delta = options_.delta, .max_iterations = kept_.iteration + options_.max_iterations};
}

}  // namespace density
