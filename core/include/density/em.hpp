#pragma once

#include <optional>

#include "density/frame.hpp"
#include "density/mixture.hpp"

namespace density {

/// Which parameters keep their starting values.
struct Fixed {
  bool weights = false;
  bool means = false;
  bool spreads = false;
};

struct EmOptions {
  double delta = 1e-6;
  Index max_iterations = 10'000;
  Fixed fixed;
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

/// EM with k known, Mironov §2.9. Two steps take turns:
///
///   expect:   gᵢⱼ = wⱼ φ(xᵢ, θⱼ) / p(xᵢ); stop if no gᵢⱼ has changed by δ or more;
///   maximize: wⱼ = Σᵢ gᵢⱼ / m (2.124), and θⱼ = argmax Σᵢ gᵢⱼ ln φ(xᵢ, θ) (2.126).
///
/// The log-likelihood never falls.
class Em {
 public:
  using FrameType = EmFrame;

  /// Starts a run from this mixture.
  Em(const Sample& sample, Mixture start, const EmOptions& options = {});

  /// Takes up a run at any of its frames but a maximize frame.
  Em(Sample sample, EmFrame frame, const EmOptions& options);

  const EmFrame& frame() const { return frame_; }
  void step();

 private:
  void expect();
  void maximize();
  double evaluate();

  Sample sample_;
  EmOptions options_;
  EmFrame frame_;
  Matrix g_;           // The responsibilities under the frame's mixture
  double change_ = 0;  // How far the latest maximize step moved them
};

/// Whether component j of the frame's mixture has shrunk to nothing in a direction where the sample has not.
bool is_flat(const EmFrame& frame, Index j);

/// Ends a run at this frame because component j collapsed.
void mark_collapsed(EmFrame& frame, Index j);

/// The frame that follows, with nothing in it yet that belongs to one step alone.
EmFrame next_frame(EmFrame frame, Phase phase);

/// How many numbers EM is free to choose.
Index free_parameters(const Mixture& mixture, Fixed fixed);

}  // namespace density
