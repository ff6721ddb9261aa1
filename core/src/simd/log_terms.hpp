#pragma once

#include <memory>

#include "blocks.hpp"
#include "density/mixture.hpp"

namespace density::simd {

/// The terms ln wⱼ φ(xᵢ, θⱼ) of a mixture, a block of points at a time. There is one kind for each FastForm.
class LogTerms {
 public:
  virtual ~LogTerms() = default;

  /// Writes a column for each component, to the end of the block's last pack.
  virtual void evaluate(const Block& block, BlockBuffer& terms) = 0;

  /// Adds to each point's `log` what evaluate() left out because all the components have it.
  virtual void add_common_term(const Block& /*block*/, double* /*log*/) {}

  /// Roughly how many multiplications a point takes.
  virtual Index cost() const = 0;
};

std::unique_ptr<LogTerms> norm_terms(const Mixture& mixture);
std::unique_ptr<LogTerms> linear_terms(const Mixture& mixture);

/// Whichever kind suits the mixture's family.
std::unique_ptr<LogTerms> log_terms_of(const Mixture& mixture);

}  // namespace density::simd
