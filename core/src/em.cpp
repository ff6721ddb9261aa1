#include "density/em.hpp"

#include <cmath>
#include <utility>

#include "density/collapse.hpp"
#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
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

Maximum m_step(const Sample& sample, const Matrix& g, Mixture mixture, Fixed fixed) {
  auto& [family, w, theta] = mixture;
  // For each column of g, the family's fit_mean() and fit_spread() maximise Σᵢ gᵢⱼ ln φ(xᵢ, θ).
  std::vector<WeightedFit> fits = family->fit_each(sample, g, mixture.means(), fixed.means);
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
  }
  return {.mixture = std::move(mixture), .masses = masses};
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

/// Whether the sample has no width in some direction, and no ridge gives it one. That matters only to a
/// spread.
bool has_flat_direction(const Sample& sample, const Family& family) {
  return family.has_spread() &&
         fit_component(Gaussian(Covariance::full, family.options().ridge), sample).flat_directions > 0;
}

EmFrame first_frame(const Sample& sample, Mixture start) {
  start.check(sample.points());
  EmFrame frame;
  frame.allowed_flat_directions = fit_component(*start.family, sample).flat_directions;
  if (has_flat_direction(sample, *start.family))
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
  expect();
}

/// A frame reports the likelihood of its own parameters, and that is a by-product of the E-step. So each
/// E-step is computed straight after the M-step before it, and shown one frame later.
void Em::step() {
  if (frame_.phase == Phase::expect) {
    maximize();
    expect();
  } else {
    test_convergence();
  }
}

void Em::maximize() {
  frame_ = next_frame(std::move(frame_), Phase::maximize);
  auto [mixture, masses] = m_step(sample_, g_, std::move(frame_.mixture), options_.fixed);
  frame_.mixture = std::move(mixture);
  frame_.masses = masses;

  if (frame_.iteration >= options_.max_iterations) frame_.stop = Stop::iteration_limit;
  const bool learns = free_parameters(frame_.mixture, options_.fixed) > 0;
  for (Index j = 0; j < masses.size(); ++j)
    if ((learns && masses[j] == 0) || is_flat(frame_, j)) mark_collapsed(frame_, j);
}

/// g = e_step(…), by the vector code.
void Em::expect() {
  const auto [log_likelihood, change] = simd::e_step(sample_.points(), frame_.mixture, g_);
  require_option(std::isfinite(log_likelihood), "start",
                 "is too far from the points to give a likelihood, or makes some of them impossible");
  change_ = change;
  frame_.log_likelihood = log_likelihood;
  frame_.bic = -2 * log_likelihood +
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
