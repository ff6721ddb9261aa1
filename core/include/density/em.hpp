#pragma once

#include <optional>

#include "density/frame.hpp"
#include "density/mixture.hpp"

// EM with k known, Mironov §2.9. The E-step and the M-step take turns until no responsibility changes by δ or
// more. Without a ridge, the log-likelihood never falls.

namespace density {

/// Which parameters keep their starting values.
struct Fixed {
  bool weights = false;
  bool means = false;
  bool spreads = false;
};

/// The E-step: gᵢⱼ = wⱼ φ(xᵢ, θⱼ) / p(xᵢ), the probability that point i came from component j.
Matrix e_step(const Points& points, const Mixture& mixture);

struct Maximum {
  Mixture mixture;
  Vector masses;  ///< Σᵢ gᵢⱼ
};

/// The M-step: wⱼ = Σᵢ gᵢⱼ / m (2.124), and θⱼ = argmax Σᵢ gᵢⱼ ln φ(xᵢ, θ) (2.126).
Work<Maximum> m_step(const Sample& sample, const Matrix& g, Mixture mixture, Fixed fixed = {});

/// The arithmetic of the E-step at one point, a number per component, as a student would write it down.
struct MixtureWorking {
  Vector densities;         ///< φ(x, θⱼ)
  Vector terms;             ///< wⱼ φ(x, θⱼ)
  double density = 0;       ///< p(x)
  Vector responsibilities;  ///< gⱼ(x)
};

MixtureWorking working(const Mixture& mixture, const Vector& x);

struct EmOptions {
  double delta = 1e-6;
  Index max_iterations = 10'000;
  Fixed fixed{};
};

struct EmFrame : Frame {
  Mixture mixture;
  double log_likelihood = 0;         ///< Σ ln p(xᵢ) under this frame's mixture
  double bic = 0;                    ///< −2 × that + (free parameters) × ln m
  std::optional<double> change;      ///< max |g − g′|, on an expect frame that has an earlier one
  Vector masses;                     ///< Σᵢ gᵢⱼ, on a maximize frame
  std::optional<Index> unexplained;  ///< |U|, on an inspect frame of growing EM

  /// A component is collapsed if it is flat in more directions than one fitted to the whole sample.
  Index allowed_flat_directions = 0;
};

/// A run of EM, with a frame for each E-step and each M-step.
class Em {
 public:
  using FrameType = EmFrame;

  /// A run that starts from this mixture.
  Em(Sample sample, Mixture start, const EmOptions& options = {});

  /// Takes up a run at any of its frames but a maximize frame.
  Em(Sample sample, EmFrame frame, const EmOptions& options);

  Work<void> step();
  const EmFrame& frame() const { return frame_; }

  /// Finds the responsibilities under the frame's mixture, and gives the frame its likelihood and BIC.
  Work<void> expect();

 private:
  void take_maximum(Maximum maximum);
  void test_convergence();

  Sample sample_;
  EmOptions options_;
  EmFrame frame_;
  bool has_started_ = true;
  Matrix g_;           // The responsibilities under the frame's mixture
  double change_ = 0;  // How far the latest M-step moved them
};

/// The frame that follows, with nothing in it yet that belongs to one step alone.
EmFrame next_frame(EmFrame frame, Phase phase);

/// How many numbers EM is free to choose.
Index free_parameters(const Mixture& mixture, Fixed fixed);

}  // namespace density
