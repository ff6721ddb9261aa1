#pragma once

#include <optional>

#include "density/em.hpp"
#include "density/families/gaussian.hpp"

namespace density {

struct GrowthOptions {
  FamilyPointer family = gaussian_family();
  double r = 3;       ///< The largest spread allowed among the p(xᵢ).
  Index m0 = 10;      ///< The smallest sample that can support a density.
  bool guard = true;  ///< Undo a round that collapses or does not lower the BIC. Off, it is the printed rule.
  Index max_components = 12;
  double delta = EmOptions{}.delta;
  Index max_iterations = EmOptions{}.max_iterations;  ///< For each round.
};

/// Which points a mixture explains badly: U = {xᵢ : p(xᵢ) < max p / R}.
struct Inspection {
  Vector log_densities;      ///< ln p(xᵢ)
  double log_highest = 0;    ///< ln max p
  double log_threshold = 0;  ///< ln (max p / R)
  Indices unexplained;       ///< U
};

Work<Inspection> inspect(Sample sample, Mixture mixture, double r);

/// The mixture with one more component, which is fitted to U and has the weight |U| / m.
Work<Mixture> add_component(const Sample& sample, Mixture mixture, const Indices& u);

/// A round of EM with k unknown, as Mironov §2.9 prints it. Nothing if the mixture needs no more components.
std::optional<EmFrame> grow(const Sample& sample, const Mixture& mixture, const GrowthOptions& options);

/// The same rounds, from one component fitted to the whole sample, but with a frame for each step of each.
class GrowingEm {
 public:
  using FrameType = EmFrame;

  GrowingEm(Sample sample, GrowthOptions options);

  /// Takes up a run at any of its frames but a maximize frame. `kept` is its latest start or inspect frame.
  GrowingEm(Sample sample, GrowthOptions options, EmFrame kept, EmFrame frame);

  Work<void> step();
  const EmFrame& frame() const { return frame_; }

 private:
  Work<void> start();
  Work<void> look_for_unexplained();
  Work<void> add();
  Work<void> step_em();
  Work<void> undo();
  void take_frame(const EmFrame& frame);
  EmOptions round_options() const;

  Sample sample_;
  GrowthOptions options_;
  EmFrame kept_;  // The mixture before the present round
  EmFrame frame_;
  std::optional<Em> em_;
  Indices u_;  // Of the latest inspection, unless the run was taken up after it
};

}  // namespace density
