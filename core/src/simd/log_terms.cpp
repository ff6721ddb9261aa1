#include "log_terms.hpp"

#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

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

 private:
  const Mixture& mixture_;
  Vector log_weights_;
  Vector x_;
};

/// One term constant − Σ |z|^power, with z = W (x − μ).
struct NormTerm {
  /// The columns in which a pair of rows of W is not zero: W is often triangular or diagonal.
  struct Span {
    Index first;
    Index end;
  };

  NormTerm(double weight, Vector mu, const NormForm& form)
      : constant(std::log(weight) + form.constant),
        power(form.power),
        mean(std::move(mu)),
        by_row(Matrix::Zero(mean.size(), mean.size() + mean.size() % 2)) {
    const Index d = mean.size();
    by_row.leftCols(d) = form.transform.transpose();
    for (Index r = 0; r < d; r += 2) {
      const auto is_zero = [&](Index f) { return by_row(f, r) == 0 && by_row(f, r + 1) == 0; };
      Span span{.first = 0, .end = d};
      while (span.first + 1 < span.end && is_zero(span.first)) ++span.first;
      while (span.first + 1 < span.end && is_zero(span.end - 1)) --span.end;
      spans.push_back(span);
    }
  }

  double constant;
  int power;
  Vector mean;
  Matrix by_row;  ///< Wᵀ, with a column of zeros if d is odd
  std::vector<Span> spans;
};

class NormTerms final : public LogTerms {
 public:
  explicit NormTerms(const Mixture& mixture) : centred_(block_size, mixture.dimensions()) {
    for (Index j = 0; const Component& theta : mixture.components)
      terms_.emplace_back(mixture.weights[j++], theta.mean,
                          std::get<NormForm>(mixture.family->fast_form(theta)));
  }

  void evaluate(const Block& block, BlockBuffer& terms) override {
    for (Index j = 0; j < terms.cols(); ++j) {
      if (terms_[j].power == 1)
        log_term(block, terms_[j], &terms(0, j), [](const auto& z) { return abs(z); });
      else
        log_term(block, terms_[j], &terms(0, j), [](const auto& z) { return z * z; });
    }
  }

 private:
  /// The commonest case, with W triangular and everything in registers.
  static void log_term_in_the_plane(const Block& block, const NormTerm& term, double* result, auto power) {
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

  void log_term(const Block& block, const NormTerm& term, double* result, auto power) {
    const Index d = centred_.cols();
    const Index size = block.size;
    double* const centred = centred_.data();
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

  std::vector<NormTerm> terms_;
  BlockBuffer centred_;
};

/// The terms constant + slopes · x, with −slopes · μ folded into the constant.
class LinearTerms final : public LogTerms {
 public:
  explicit LinearTerms(const Mixture& mixture)
      : constants_(Vector::Zero(mixture.size() + 1)),
        slopes_(Matrix::Zero(mixture.dimensions(), constants_.size())) {
    for (Index j = 0; j < mixture.size(); ++j) {
      const Vector& mean = mixture.components[j].mean;
      const auto form = std::get<LinearForm>(mixture.family->fast_form(mixture.components[j]));
      for (Index f = 0; f < mean.size(); ++f) {
        if (std::isinf(form.slopes[f]))
          certain_.push_back({.component = j, .feature = f, .count = mean[f]});
        else
          slopes_(f, j) = form.slopes[f];
      }
      constants_[j] = std::log(mixture.weights[j]) + form.constant - slopes_.col(j).dot(mean);
      log_base_ = form.log_base;
    }
    known_bases_.fill(std::numeric_limits<double>::quiet_NaN());
  }

  void evaluate(const Block& block, BlockBuffer& terms) override {
    const Index d = slopes_.rows();
    for (Index i = 0; i < block.size; i += Pack::size) {
      // Two components at a time share their loads of x. If k is odd, the last has a partner of zeros.
      for (Index j = 0; j < terms.cols(); j += 2) {
        const double* slopes = &slopes_(0, j);
        Pack first = Pack::of(constants_[j]);
        Pack second = Pack::of(constants_[j + 1]);
        for (Index f = 0; f < d; ++f) {
          const Pack x = Pack::at(block.column(f) + i);
          first += x * slopes[f];
          second += x * slopes[d + f];
        }
        store(&terms(i, j), first);
        if (j + 1 < terms.cols()) store(&terms(i, j + 1), second);
      }
    }
    for (const auto& [j, f, count] : certain_) {
      for (Index i = 0; i < block.size; i += Pack::size) {
        const Pack offset = abs(Pack::at(block.column(f) + i) - count);
        store(&terms(i, j), Pack::at(&terms(i, j)) + where_less(Pack{}, offset, Pack::of(-infinity)));
      }
    }
  }

  void add_common_term(const Block& block, double* log) override {
    for (Index f = 0; f < slopes_.rows() && log_base_; ++f) {
      const double* x = block.column(f);
      for (Index i = 0; i < block.size; ++i) log[i] += log_base(x[i]);
    }
  }

 private:
  /// An infinite slope: in this feature the component gives this count, and no other.
  struct Certain {
    Index component;
    Index feature;
    double count;
  };

  /// Factorials are slow, and most counts are small.
  double log_base(double x) {
    if (x >= remembered) return log_base_(x);
    double& known = known_bases_[static_cast<int>(x)];
    if (std::isnan(known)) known = log_base_(x);
    return known;
  }

  static constexpr int remembered = 1024;

  Vector constants_;
  Matrix slopes_;
  std::vector<Certain> certain_;
  std::function<double(double)> log_base_;
  std::array<double, remembered> known_bases_{};
};

}  // namespace

std::unique_ptr<LogTerms> log_terms_of(const Mixture& mixture) {
  const FastForm form = mixture.family->fast_form(mixture.components.front());
  if (std::holds_alternative<NormForm>(form)) return std::make_unique<NormTerms>(mixture);
  if (std::holds_alternative<LinearForm>(form)) return std::make_unique<LinearTerms>(mixture);
  return std::make_unique<PlainTerms>(mixture);
}

}  // namespace density::simd
