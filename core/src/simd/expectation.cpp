#include "expectation.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <memory>

#include "blocks.hpp"
#include "exp.hpp"
#include "log_terms.hpp"

namespace density::simd {
namespace {

/// Evaluates a mixture on one block at a time, as p(xᵢ) = exp(topᵢ) · totalᵢ with totalᵢ = Σⱼ termsᵢⱼ.
/// Dividing out the largest term first keeps the total between 1 and k, however small the density is.
class BlockEvaluator {
 public:
  explicit BlockEvaluator(const Mixture& mixture)
      : terms(block_size, mixture.size()), log_terms_(log_terms_of(mixture)) {}

  void evaluate(const Block& block) {
    log_terms_->evaluate(block, terms);
    double* const first = terms.data();
    double* const end = first + terms.size();
    for (Index i = 0; i < block.size; i += Pack::size) {
      Pack largest = Pack::of(std::numeric_limits<double>::lowest());
      for (const double* term = first; term != end; term += block_size)
        largest = max(largest, Pack::at(term + i));
      store(&top[i], largest);
      store(&total[i], Pack{});
    }
    for (double* term = first; term != end; term += block_size) {
      for (Index i = 0; i < block.size; i += Pack::size) {
        const Pack scaled = exp(Pack::at(term + i) - Pack::at(&top[i]));
        store(term + i, scaled);
        store(&total[i], Pack::at(&total[i]) + scaled);
      }
    }
    log_terms_->add_common_term(block, top.data());
  }

  BlockBuffer terms;
  std::array<double, block_size> top{};
  std::array<double, block_size> total{};

 private:
  std::unique_ptr<LogTerms> log_terms_;
};

/// Σ ln p(xᵢ) over a block, with one logarithm: the product of 128 totals is at most 32¹²⁸ = 2⁶⁴⁰.
double log_likelihood(const BlockEvaluator& values, Index size) {
  Lanes tops{};
  Lanes product = broadcast(1);
  Index i = 0;
  for (; i + 1 < size; i += lane_count) {
    tops += load(&values.top[i]);
    product *= load(&values.total[i]);
  }
  if (i < size) {
    tops[0] += values.top[i];
    product[0] *= values.total[i];
  }
  return sum(tops) + std::log(product[0] * product[1]);
}

/// Writes g = term · reciprocal over the old g, and returns the largest change.
double overwrite(double* g, const double* term, const double* reciprocal, Index size) {
  Pack changes;
  Index i = 0;
  for (; i + Pack::size <= size; i += Pack::size) {
    const Pack fresh = Pack::at(term + i) * Pack::at(reciprocal + i);
    changes = max(changes, abs(fresh - Pack::at(g + i)));
    store(g + i, fresh);
  }
  double change = greatest(changes);
  for (; i < size; ++i) {
    const double fresh = term[i] * reciprocal[i];
    change = std::max(change, std::abs(fresh - g[i]));
    g[i] = fresh;
  }
  return change;
}

}  // namespace

Expectation e_step(const Points& points, const Mixture& mixture, Matrix& g) {
  const Blocks blocks(points, Padding::last_row);
  BlockEvaluator values(mixture);
  std::array<double, block_size> reciprocal{};
  Expectation result;
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Block block = blocks.at(first);
    values.evaluate(block);
    result.log_likelihood += log_likelihood(values, block.size);
    // A total is below 1 only where even the logs of the terms overflowed; g is then 0 rather than NaN.
    for (Index i = 0; i < block.size; i += Pack::size)
      store(&reciprocal[i], Pack::of(1) / max(Pack::at(&values.total[i]), Pack::of(1)));
    for (Index j = 0; j < mixture.size(); ++j)
      result.change = std::max(result.change,
                               overwrite(&g(first, j), &values.terms(0, j), reciprocal.data(), block.size));
  }
  return result;
}

Vector log_densities(const Points& points, const Mixture& mixture) {
  const Blocks blocks(points, Padding::last_row);
  BlockEvaluator values(mixture);
  Vector result(points.rows());
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Block block = blocks.at(first);
    values.evaluate(block);
    for (Index i = 0; i < block.size; ++i) result[first + i] = values.top[i] + std::log(values.total[i]);
  }
  return result;
}

}  // namespace density::simd
