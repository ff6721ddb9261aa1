#include "expectation.hpp"

#include <cmath>
#include <limits>

#include "exp.hpp"

namespace density::simd {
namespace {

/// Replaces each log term by exp(term − top), and adds it to the total.
[[gnu::noinline]] void exponentiate(double* term, const double* top, double* total, Index size) {
#pragma GCC unroll 1
  for (const double* const end = term + size; term < end;
       term += Pack::size, top += Pack::size, total += Pack::size) {
    const Pack scaled = map(exp_of_steps, (Pack::at(term) - Pack::at(top)) * steps_per_unit);
    store(term, scaled);
    store(total, Pack::at(total) + scaled);
  }
}

/// Writes g = term · reciprocal over the old g, and returns the largest change.
[[gnu::noinline]] double overwrite(double* g, const double* term, const double* reciprocal, Index size) {
  Pack changes;
  Index i = 0;
#pragma GCC unroll 1
  for (; i + Pack::size <= size; i += Pack::size) {
    const Pack fresh = Pack::at(term + i) * Pack::at(reciprocal + i);
    changes = max(changes, abs(fresh - Pack::at(g + i)));
    store(g + i, fresh);
  }
  double change = greatest(changes);
#pragma GCC unroll 1
  for (; i < size; ++i) {
    const double fresh = term[i] * reciprocal[i];
    change = std::max(change, std::abs(fresh - g[i]));
    g[i] = fresh;
  }
  return change;
}

}  // namespace

MixturePass::MixturePass(const Points& points, const Mixture& mixture)
    : blocks_(points, Padding::last_row),
      log_terms_(log_terms_of(mixture)),
      terms_(block_size, mixture.size()) {}

void MixturePass::evaluate(const Block& block) {
  log_terms_->evaluate(block, terms_);
  double* const first = terms_.data();
  double* const end = first + terms_.size();
  for (Index i = 0; i < block.size; i += Pack::size) {
    Pack largest = Pack::of(std::numeric_limits<double>::lowest());
#pragma GCC unroll 1
    for (const double* term = first; term != end; term += block_size)
      largest = max(largest, Pack::at(term + i));
    store(&top_[i], largest);
    store(&total_[i], Pack{});
  }
  for (double* term = first; term != end; term += block_size)
    exponentiate(term, top_.data(), total_.data(), block.size);
  log_terms_->add_common_term(block, top_.data());
}

/// Σ ln p(xᵢ) over a block, with one logarithm: the product of 128 totals is at most 32¹²⁸ = 2⁶⁴⁰.
double MixturePass::log_likelihood(Index size) const {
  Lanes tops{};
  Lanes product = broadcast(1.0);
  Index i = 0;
#pragma GCC unroll 1
  for (; i + 1 < size; i += lane_count) {
    tops += load(&top_[i]);
    product *= load(&total_[i]);
  }
  if (i < size) {
    tops[0] += top_[i];
    product[0] *= total_[i];
  }
  return sum(tops) + std::log(product[0] * product[1]);
}

void MixturePass::e_step(Index first, Index end, Matrix& g, Expectation& so_far) {
  for (; first < end; first += block_size) {
    const Block block = blocks_.at(first);
    evaluate(block);
    so_far.log_likelihood += log_likelihood(block.size);
    // A total is below 1 only where even the logs of the terms overflowed; g is then 0 rather than NaN.
    auto& reciprocal = total_;
    for (Index i = 0; i < block.size; i += Pack::size)
      store(&reciprocal[i], Pack::of(1) / max(Pack::at(&total_[i]), Pack::of(1)));
    for (Index j = 0; j < terms_.cols(); ++j)
      so_far.change =
          std::max(so_far.change, overwrite(&g(first, j), &terms_(0, j), reciprocal.data(), block.size));
  }
}

void MixturePass::log_densities(Index first, Index end, Vector& result) {
  for (; first < end; first += block_size) {
    const Block block = blocks_.at(first);
    if (terms_.cols() > 1) {
      evaluate(block);
      for (Index i = 0; i < block.size; ++i) result[first + i] = top_[i] + std::log(total_[i]);
      continue;
    }
    // One term is its own sum. It is NaN only where its parts overflowed.
    log_terms_->evaluate(block, terms_);
    log_terms_->add_common_term(block, terms_.data());
    for (Index i = 0; i < block.size; ++i) result[first + i] = std::max(-infinity, terms_(i, 0));
  }
}

void MixturePass::likeliest(Index first, Index end, Indices& result) {
  for (; first < end; first += block_size) {
    const Block block = blocks_.at(first);
    log_terms_->evaluate(block, terms_);
    for (Index i = 0; i < block.size; i += Pack::size) {
      Pack largest = Pack::of(-infinity);
      Pack component;
#pragma GCC unroll 1
      for (Index j = 0; j < terms_.cols(); ++j) {
        component = max(component, where_less(largest, Pack::at(&terms_(i, j)), Pack::of(real(j))));
        largest = max(largest, Pack::at(&terms_(i, j)));
      }
      store(&top_[i], component);
    }
#pragma GCC unroll 1
    for (Index i = 0; i < block.size; ++i) result[first + i] = static_cast<Index>(top_[i]);
  }
}

Expectation e_step(const Points& points, const Mixture& mixture, Matrix& g) {
  Expectation result;
  MixturePass(points, mixture).e_step(0, points.rows(), g, result);
  return result;
}

Vector log_densities(const Points& points, const Mixture& mixture) {
  Vector result(points.rows());
  MixturePass(points, mixture).log_densities(0, points.rows(), result);
  return result;
}

}  // namespace density::simd
