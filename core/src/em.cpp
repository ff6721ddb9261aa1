#include "density/em.hpp"

#include <cmath>
#include <utility>

#include "density/collapse.hpp"
#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "density/stretches.hpp"
#include "simd/expectation.hpp"

namespace density {

Matrix e_step(const Points& points, const Mixture& mixture) {
  const auto& [family, w, theta] = mixture;
  Matrix g(points.rows(), mixture.size());
  for (Index i = 0; i < g.rows(); ++i) {
    // In logs, because far from every component each wⱼ φ(xᵢ, θⱼ) is too small for a double.
    Vector log_terms(mixture.size());
    for (Index j = 0; j < g.cols(); ++j)
      log_terms[j] = std::log(w[j]) + family->log_density(points.row(i), theta[j]);
    g.row(i) = shares(log_terms);
  }
  return g;
}

Work<Maximum> m_step(const Sample& sample, const Matrix& g, Mixture mixture, Fixed fixed) {
  auto& [family, w, theta] = mixture;
  // For each column of g, the family's fit_mean() and fit_spread() maximise Σᵢ gᵢⱼ ln φ(xᵢ, θ).
  WeightedFits fits = co_await family->fit_each(sample, g, mixture.means(), fixed.means);
  family->constrain(fits);

  Vector masses(mixture.size());
  for (Index j = 0; j < mixture.size(); ++j) {
    const auto& [mass, mean, spread] = fits[j];
    masses[j] = mass;
    if (!fixed.weights) w[j] = mass / real(sample.size());
    if (fixed.spreads)
      theta[j].mean = mean;
    else
      theta[j] = family->component(mean, spread, sample);
    if (sample.dimensions() > 32) co_yield 1;  // So large a covariance is slow to invert.
  }
  co_return Maximum{.mixture = std::move(mixture), .masses = masses};
}

MixtureWorking working(const Mixture& mixture, const Vector& x) {
  mixture.check(x.transpose());
  Vector densities(mixture.size());
  for (Index j = 0; j < mixture.size(); ++j)
    densities[j] = std::exp(mixture.family->log_density(x, mixture.components[j]));
  const Vector terms = mixture.weights.cwiseProduct(densities);
  return {.densities = densities,
          .terms = terms,
          .density = terms.sum(),
          .responsibilities = e_step(x.transpose(), mixture).row(0)};
}

namespace {

/// Notes in a start frame whether the sample has no width in some direction, and no ridge gives it one. That
/// matters only to a spread.
Work<void> look_for_flat_directions(const Sample& sample, EmFrame& frame) {
  const Family& family = *frame.mixture.family;
  if (!family.has_spread()) co_return;
  frame.allowed_flat_directions = (co_await fit_component(family, sample)).flat_directions;
  const Gaussian unconstrained(Covariance::full, family.options().ridge);
  Index flat_directions = frame.allowed_flat_directions;
  if (family.options().name != unconstrained.options().name)
    flat_directions = (co_await fit_component(unconstrained, sample)).flat_directions;
  if (flat_directions > 0)
    frame.notes.push_back({.code = NoteCode::flat_direction, .component = {}, .point = {}});
}

}  // namespace

Em::Em(Sample sample, EmFrame frame, const EmOptions& options)
    : sample_(std::move(sample)), options_(options), frame_(std::move(frame)) {
  require_option(options.delta > 0, "delta", "must be greater than 0");
  require_option(options.max_iterations >= 1, "maxIterations", "must be at least 1");
}

Em::Em(Sample sample, Mixture start, const EmOptions& options) : Em(std::move(sample), EmFrame{}, options) {
  check_points(start.means(), sample_.dimensions());
  start.family->check_support(sample_.points());
  frame_.mixture = std::move(start);
  has_started_ = false;
}

/// A frame reports the likelihood of its own parameters, and that is a by-product of the E-step. So each
/// E-step is computed straight after the M-step before it, and shown one frame later.
Work<void> Em::step() {
  if (!std::exchange(has_started_, true)) {
    co_await look_for_flat_directions(sample_, frame_);
    co_await expect();
  } else if (frame_.phase == Phase::expect) {
    if (g_.size() == 0) co_await expect();  // The run has just been taken up.
    take_maximum(co_await m_step(sample_, g_, std::move(frame_.mixture), options_.fixed));
    co_await expect();
  } else {
    test_convergence();
  }
}

void Em::take_maximum(Maximum maximum) {
  frame_ = next_frame(std::move(frame_), Phase::maximize);
  frame_.mixture = std::move(maximum.mixture);
  frame_.masses = std::move(maximum.masses);

  if (frame_.iteration >= options_.max_iterations) frame_.stop = Stop::iteration_limit;
  const bool learns = free_parameters(frame_.mixture, options_.fixed) > 0;
  for (Index j = 0; j < frame_.masses.size(); ++j)
    if ((learns && frame_.masses[j] == 0) || is_flat(frame_, j)) mark_collapsed(frame_, j);
}

/// g = e_step(…), by the vector code.
Work<void> Em::expect() {
  const bool is_first = g_.size() == 0;
  g_.resize(sample_.size(), frame_.mixture.size());
  simd::MixturePass pass(sample_.points(), frame_.mixture);
  simd::Expectation found;
  co_await in_stretches(sample_.size(), pass.cost(), [&](Index first, Index end) {
    if (is_first) g_.middleRows(first, end - first).setZero();
    pass.e_step(first, end, g_, found);
  });
  require_option(std::isfinite(found.log_likelihood), "start",
                 "is too far from the points to give a likelihood, or makes some of them impossible");
  change_ = found.change;
  frame_.log_likelihood = found.log_likelihood;
  frame_.bic = -2 * found.log_likelihood +
               real(free_parameters(frame_.mixture, options_.fixed)) * std::log(real(sample_.size()));
}

void Em::test_convergence() {
  const bool has_earlier = frame_.phase == Phase::maximize;
  frame_ = next_frame(std::move(frame_), Phase::expect);
  ++frame_.iteration;
  if (!has_earlier) return;
  frame_.change = change_;
  if (change_ < options_.delta) frame_.stop = Stop::converged;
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
  return (fixed.weights ? 0 : k - 1) + (fixed.means ? 0 : k * d) +
         (fixed.spreads ? 0 : mixture.family->spread_parameters(k, d));
}

}  // namespace density
