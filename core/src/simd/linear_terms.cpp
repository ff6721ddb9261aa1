#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <vector>

#include "log_terms.hpp"
#include "panels.hpp"

namespace density::simd {
namespace {

/// The terms constant + slopes · x, with −slopes · μ folded into the constant.
class LinearTerms final : public LogTerms {
 public:
  explicit LinearTerms(const Mixture& mixture)
      : constants_(Vector::Zero(mixture.size() + 1)),
        slopes_(Matrix::Zero(mixture.dimensions(), constants_.size())),
        panels_(mixture.dimensions()) {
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
    panels_.fill(block);
    // Two components at a time share their loads of x. If k is odd, the last has a partner of zeros.
    for (Index j = 0; j < terms.cols(); j += 2) {
      for (Index i = 0; i < block.size; i += Pack::size) {
        Pack first = Pack::of(constants_[j]);
        Pack second = Pack::of(constants_[j + 1]);
        add_products(panels_.at(i), &slopes_(0, j), &slopes_(0, j + 1), slopes_.rows(), first, second);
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

  Index cost() const override { return slopes_.size() + (log_base_ ? 20 * slopes_.rows() : 0); }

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
  Panels panels_;
  std::vector<Certain> certain_;
  std::function<double(double)> log_base_;
  std::array<double, remembered> known_bases_{};
};

}  // namespace

std::unique_ptr<LogTerms> linear_terms(const Mixture& mixture) {
  return std::make_unique<LinearTerms>(mixture);
}

}  // namespace density::simd
