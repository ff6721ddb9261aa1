#pragma once

#include <array>
#include <memory>

#include "log_terms.hpp"

namespace density::simd {

struct Expectation {
  double log_likelihood = 0;  ///< Σ ln p(xᵢ)
  double change = 0;          ///< max |g − g′|
};

/// Evaluates a mixture at the rows first ≤ i < end of some points, where `first` begins a block.
class MixturePass {
 public:
  MixturePass(const Points& points, const Mixture& mixture);

  /// Roughly how many multiplications a point takes.
  Index cost() const { return log_terms_->cost() + 20 * terms_.cols(); }

  /// Overwrites those rows of g with what the plain e_step() gives, and adds their part to `so_far`.
  void e_step(Index first, Index end, Matrix& g, Expectation& so_far);

  /// ln p(xᵢ)
  void log_densities(Index first, Index end, Vector& result);

  /// The component with the largest term, the first among equals.
  void likeliest(Index first, Index end, Indices& result);

 private:
  void evaluate(const Block& block);
  double log_likelihood(Index size) const;

  Blocks blocks_;
  std::unique_ptr<LogTerms> log_terms_;

  // For one block, p(xᵢ) = exp(topᵢ) · totalᵢ with totalᵢ = Σⱼ termsᵢⱼ. Dividing out the largest term first
  // keeps the total between 1 and k, however small the density is.
  BlockBuffer terms_;
  std::array<double, block_size> top_{};
  std::array<double, block_size> total_{};
};

/// A whole E-step at once, over the m × k matrix g.
Expectation e_step(const Points& points, const Mixture& mixture, Matrix& g);

/// ln p(xᵢ) for each point.
Vector log_densities(const Points& points, const Mixture& mixture);

}  // namespace density::simd
