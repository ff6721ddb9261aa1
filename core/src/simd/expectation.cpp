#include "expectation.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "blocks.hpp"
#include "exp.hpp"

namespace density::simd {
namespace {

/// One term ln wⱼ φ(x, θⱼ) = constant − Σ |z|^p, with z = W (x − μ) and the Gaussian's ½ folded into W.
struct Term {
  /// The columns in which a pair of rows of W is not zero: W is often triangular or diagonal.
  struct Span {
    Index first;
    Index end;
  };

  Term(const Mixture& mixture, Index j)
      : constant(std::log(mixture.weights[j]) + mixture.components[j].log_peak),
        mean(mixture.components[j].mean),
        by_row(Matrix::Zero(mean.size(), mean.size() + mean.size() % 2)) {
    const Index d = mean.size();
    by_row.leftCols(d) = mixture.components[j].whitening.transpose() *
                         (mixture.family == Family::laplace ? 1 : std::sqrt(0.5));
    for (Index r = 0; r < d; r += 2) {
      const auto is_zero = [&](Index f) { return by_row(f, r) == 0 && by_row(f, r + 1) == 0; };
      Span span{.first = 0, .end = d};
      while (span.first + 1 < span.end && is_zero(span.first)) ++span.first;
      while (span.first + 1 < span.end && is_zero(span.end - 1)) --span.end;
      spans.push_back(span);
    }
  }

  double constant;
  Vector mean;
  Matrix by_row;  ///< Wᵀ, with a column of zeros if d is odd
  std::vector<Span> spans;
};

/// The commonest case, with W triangular and everything in registers.
void log_term_in_the_plane(const Block& block, const Term& term, double* result, auto power) {
  const double* xs = block.column(0);
  const double* ys = block.column(1);
  const Lanes constant = broadcast(term.constant);
  const Lanes mean_x = broadcast(term.mean[0]);
  const Lanes mean_y = broadcast(term.mean[1]);
  const Lanes w00 = broadcast(term.by_row(0, 0));
  const Lanes w10 = broadcast(term.by_row(0, 1));
  const Lanes w11 = broadcast(term.by_row(1, 1));
  for (Index i = 0, size = block.size; i < size; i += Pack::size) {
    const auto log = [&](Lanes x, Lanes y) {
      return constant - power((x - mean_x) * w00) - power((x - mean_x) * w10 + (y - mean_y) * w11);
    };
    store(result + i, map(log, Pack::at(xs + i), Pack::at(ys + i)));
  }
}

/// Evaluates a mixture on one block at a time, as p(xᵢ) = exp(topᵢ) · totalᵢ with totalᵢ = Σⱼ termsᵢⱼ.
/// Dividing out the largest term first keeps the total between 1 and k, however small the density is.
class BlockEvaluator {
 public:
  explicit BlockEvaluator(const Mixture& mixture)
      : terms(block_size, mixture.size()),
        laplace_(mixture.family == Family::laplace),
        centred_(block_size, mixture.dimensions()) {
    for (Index j = 0; j < mixture.size(); ++j) parameters_.emplace_back(mixture, j);
  }

  void evaluate(const Block& block) {
    for (Index j = 0; j < terms.cols(); ++j) {
      if (laplace_)
        log_term(block, j, [](const auto& z) { return abs(z); });
      else
        log_term(block, j, [](const auto& z) { return z * z; });
    }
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
  }

  BlockBuffer terms;
  std::array<double, block_size> top{};
  std::array<double, block_size> total{};

 private:
  void log_term(const Block& block, Index j, auto power) {
    const Term& term = parameters_[j];
    const Index d = centred_.cols();
    const Index size = block.size;
    double* const centred = centred_.data();
    double* const result = &terms(0, j);
    if (d == 2 && term.by_row(1, 0) == 0) {
      log_term_in_the_plane(block, term, result, power);
      return;
    }
    for (Index f = 0; f < d; ++f) {
      const double* x = block.column(f);
      const Pack mean = Pack::of(term.mean[f]);
      for (Index i = 0; i < size; i += Pack::size)
        store(centred + f * block_size + i, Pack::at(x + i) - mean);
    }
    for (Index i = 0; i < size; i += Pack::size) {
      Pack log = Pack::of(term.constant);
      const double* w = term.by_row.data();
      // Two rows of W at a time share their loads of x − μ.
      for (const auto [first, end] : term.spans) {
        Pack upper;
        Pack lower;
        for (Index f = first; f < end; ++f) {
          const Pack offset = Pack::at(centred + f * block_size + i);
          upper += offset * w[f];
          lower += offset * w[d + f];
        }
        log = log - power(upper) - power(lower);
        w += 2 * d;
      }
      store(result + i, log);
    }
  }

  bool laplace_;
  std::vector<Term> parameters_;
  BlockBuffer centred_;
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

Expectation expect(const Points& points, const Mixture& mixture, Matrix& g) {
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
