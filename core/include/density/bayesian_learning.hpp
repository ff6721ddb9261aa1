#pragma once

#include "density/frame.hpp"
#include "density/posterior.hpp"

namespace density {

/// One step of the recursion on a fixed grid, with a row of `candidates` for each value of θ. `belief` holds
/// their probabilities before x. A Posterior does the same in logs, on a grid that follows it as it narrows.
Vector observe_step(const LearningModel& model, const Points& candidates, Vector belief, double x);

struct LearningFrame : Frame {
  Vector posterior_means;       ///< One for each class.
  Vector posterior_deviations;  ///< 0 for a known mean.
};

/// Bayesian learning without labels: each step after the start takes in one more observation. Unlike the
/// other runs it cannot be taken up from a frame, which holds only a summary; posterior_after() rebuilds what
/// a frame stands for.
class BayesianLearning {
 public:
  using FrameType = LearningFrame;

  BayesianLearning(const Sample& sample, LearningModel model);

  const LearningFrame& frame() const { return frame_; }
  Work<void> step();

 private:
  Index size_;
  bool has_started_ = false;
  Posterior posterior_;
  LearningFrame frame_;
};

/// The posterior given the first n points, without the steps on the way.
Work<Posterior> posterior_after(Sample sample, LearningModel model, Index n);

/// What a model says of new points, a row per query.
struct Prediction {
  Matrix terms;          ///< P(ωⱼ) p(x|ωⱼ, X), a column per class
  Vector log_density;    ///< ln p(x|X), the log of their sum
  Matrix probabilities;  ///< P(ωⱼ|x, X), by the Bayes rule
};

Work<Prediction> predict(Posterior posterior, Points queries);

}  // namespace density
