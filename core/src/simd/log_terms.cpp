#include "log_terms.hpp"

#include <variant>

namespace density::simd {
namespace {

/// For a family with no fast form: its own log_density(), point by point.
class PlainTerms final : public LogTerms {
 public:
  explicit PlainTerms(const Mixture& mixture)
      : mixture_(mixture), log_weights_(logarithms(mixture.weights)), x_(mixture.dimensions()) {}

  void evaluate(const Block& block, BlockBuffer& terms) override {
    terms.setZero();
    for (Index i = 0; i < block.size; ++i) {
      for (Index f = 0; f < x_.size(); ++f) x_[f] = block.column(f)[i];
      for (Index j = 0; j < terms.cols(); ++j)
        terms(i, j) = log_weights_[j] + mixture_.family->log_density(x_, mixture_.components[j]);
    }
  }

  Index cost() const override { return 50 * mixture_.size() * x_.size(); }

 private:
  const Mixture& mixture_;
  Vector log_weights_;
  Vector x_;
};

}  // namespace

std::unique_ptr<LogTerms> log_terms_of(const Mixture& mixture) {
  const FastForm form = mixture.family->fast_form(mixture.components.front());
  if (std::holds_alternative<NormForm>(form)) return norm_terms(mixture);
  if (std::holds_alternative<LinearForm>(form)) return linear_terms(mixture);
  return std::make_unique<PlainTerms>(mixture);
}

}  // namespace density::simd
