#include "density/em.hpp"

#include <cmath>
#include <utility>

#include "density/input_error.hpp"
#include "density/weighted_fit.hpp"
#include "simd/expectation.hpp"

namespace density {
namespace {

EmFrame first_frame(const Sample& sample, Mixture start) {
  EmFrame frame;
  frame.allowed_flat_directions = fit_component(sample, start.family).flat_directions;
  if (fit_component(sample, Family::gaussian).flat_directions > 0)
    frame.notes.push_back({.code = NoteCode::flat_direction, .component = {}, .point = {}});
  frame.mixture = std::move(start);
  return frame;
}

}  // namespace

Em::Em(const Sample& sample, Mixture start, const EmOptions& options)
    : Em(sample, first_frame(sample, std::move(start)), options) {}

Em::Em(Sample sample, EmFrame frame, const EmOptions& options)
    : sample_(std::move(sample)),
      options_(options),
      frame_(std::move(frame)),
      g_(Matrix::Zero(sample_.size(), frame_.mixture.size())) {
  require_option(options.delta > 0, "delta", "must be greater than 0");
  require_option(options.max_iterations >= 1, "maxIterations", "must be at least 1");
  evaluate();
}

void Em::step() {
  if (frame_.phase == Phase::expect)
    maximize();
  else
    expect();
}

/// The responsibilities are already in g_, because the pass that found the log-likelihood of the present
/// parameters found them too. What is left of the E-step is its stopping rule.
void Em::expect() {
  const bool has_earlier = frame_.phase == Phase::maximize;
  frame_ = next_frame(std::move(frame_), Phase::expect);
  ++frame_.iteration;
  if (!has_earlier) return;
  frame_.change = change_;
  if (change_ < options_.delta) frame_.stop = Stop::converged;
}

void Em::maximize() {
  frame_ = next_frame(std::move(frame_), Phase::maximize);
  Mixture& mixture = frame_.mixture;
  const Fixed fixed = options_.fixed;
  const Vector units = floor_units(sample_, mixture.family);

  const std::vector<WeightedFit> fits =
      weighted_fits(sample_, mixture.family, g_, mixture.means(), fixed.means);
  frame_.masses.resize(mixture.size());
  for (Index j = 0; j < mixture.size(); ++j) {
    const WeightedFit& fit = fits[j];
    frame_.masses[j] = fit.mass;
    if (!fixed.weights) mixture.weights[j] = fit.mass / real(sample_.size());
    if (fixed.spreads)
      mixture.components[j].mean = fit.mean;
    else
      mixture.components[j] = make_component(mixture.family, fit.mean, fit.spread, units);

    const bool starved = fit.mass == 0 && free_parameters(mixture, fixed) > 0;
    if (starved || is_flat(frame_, j)) mark_collapsed(frame_, j);
  }

  change_ = evaluate();
  if (!frame_.stop && frame_.iteration >= options_.max_iterations) frame_.stop = Stop::iteration_limit;
}

/// One pass over the points: brings g_ and the frame's scores up to date, and returns the change in g.
double Em::evaluate() {
  const auto [log_likelihood, change] = simd::expect(sample_.points(), frame_.mixture, g_);
  require_option(std::isfinite(log_likelihood), "start", "is too far from the points to give a likelihood");
  frame_.log_likelihood = log_likelihood;
  frame_.bic = -2 * log_likelihood +
               real(free_parameters(frame_.mixture, options_.fixed)) * std::log(real(sample_.size()));
  return change;
}

bool is_flat(const EmFrame& frame, Index j) {
  return frame.mixture.components[j].flat_directions > frame.allowed_flat_directions;
}

void mark_collapsed(EmFrame& frame, Index j) {
  frame.stop = Stop::collapsed;
  frame.notes.push_back({.code = NoteCode::collapsed, .component = j, .point = {}});
}

EmFrame next_frame(EmFrame frame, Phase phase) {
  frame.phase = phase;
  frame.stop.reset();
  frame.change.reset();
  frame.unexplained.reset();
  frame.masses = {};
  std::erase_if(frame.notes, [](const Note& note) { return note.code != NoteCode::flat_direction; });
  return frame;
}

Index free_parameters(const Mixture& mixture, Fixed fixed) {
  const Index k = mixture.size();
  const Index d = mixture.dimensions();
  const Index in_spreads = [&] {
    switch (mixture.family) {
      case Family::gaussian:
        return k * d * (d + 1) / 2;
      case Family::shared:
        return d * (d + 1) / 2;
      case Family::spherical:
        return k;
      default:
        return k * d;
    }
  }();
  return (fixed.weights ? 0 : k - 1) + (fixed.means ? 0 : k * d) + (fixed.spreads ? 0 : in_spreads);
}

}  // namespace density
