#include <algorithm>
#include <cmath>
#include <vector>

#include "log_terms.hpp"
#include "panels.hpp"

namespace density::simd {
namespace {

/// One term constant − Σ |z|^power, with z = W (x − μ).
struct NormTerm {
  NormTerm(double weight, const Vector& mu, const NormForm& form)
      : constant(std::log(weight) + form.constant),
        power(form.power),
        mean(mu),
        by_row(Matrix::Zero(mu.size() + 1, mu.size() + 1)) {
    for (Index f = 0; f < mu.size(); ++f) {
      for (Index r = 0; r < mu.size(); ++r) {
        by_row(f, r) = form.transform(r, f);
        if (by_row(f, r) != 0 && f != r) is_diagonal = false;
        if (by_row(f, r) != 0 && f > r) is_triangular = false;
      }
    }
  }

  double constant;
  int power;
  Vector mean;
  Matrix by_row;  ///< Wᵀ, with a border of zeros
  bool is_diagonal = true;
  bool is_triangular = true;
};

/// z_f = W_ff (x_f − μ_f)
void of_diagonal(const Panels& points, Index size, const NormTerm& term, double* result, auto power) {
  const Index d = term.mean.size();
  for (Index i = 0; i < size; i += Pack::size) {
    const double* x = points.at(i);
    const double* w = term.by_row.data();
    Pack log = Pack::of(term.constant);
#pragma GCC unroll 1
    for (const double* mu = term.mean.data(); mu < term.mean.data() + d; ++mu, x += Pack::size, w += d + 2)
      log = log - power((Pack::at(x) - *mu) * *w);
    store(result + i, log);
  }
}

/// The commonest case, with W triangular and everything in registers.
[[gnu::noinline]] void in_the_plane(const Panels& points, Index size, const NormTerm& term, double* result) {
  const Lanes constant = broadcast(term.constant);
  const Lanes mean_x = broadcast(term.mean[0]);
  const Lanes mean_y = broadcast(term.mean[1]);
  const Lanes w00 = broadcast(term.by_row(0, 0));
  const Lanes w10 = broadcast(term.by_row(0, 1));
  const Lanes w11 = broadcast(term.by_row(1, 1));
  const auto log = [&](Lanes x, Lanes y) {
    const Lanes first = (x - mean_x) * w00;
    const Lanes second = (x - mean_x) * w10 + (y - mean_y) * w11;
    return constant - first * first - second * second;
  };
  const double* x = points.at(0);
#pragma GCC unroll 1
  for (const double* const end = result + size; result < end;
       result += Pack::size, x += Index{2} * Pack::size)
    store(result, map(log, Pack::at(x), Pack::at(x + Pack::size)));
}

/// Any W. `centred` is room for a panel of x − μ, with one more feature of zeros.
[[gnu::noinline]] void of_matrix(const Panels& points, Index size, const NormTerm& term, double* centred,
                                 double* result) {
  const Index d = term.mean.size();
  const double* const mean = term.mean.data();
  const double* const by_row = term.by_row.data();
  const bool is_triangular = term.is_triangular;
  for (Index i = 0; i < size; i += Pack::size) {
    const double* x = points.at(i);
#pragma GCC unroll 1
    for (Index f = 0; f < d; ++f) store(centred + f * Pack::size, Pack::at(x + f * Pack::size) - mean[f]);

    store(result + i, Pack::of(term.constant));
    // Two rows of W at a time share their loads. The lower is one longer.
    for (Index r = 0; r < d; r += 2) {
      const double* upper_row = by_row + r * (d + 1);
      const double* lower_row = upper_row + d + 1;
      const Index length = is_triangular ? r + 1 : d;
      Pack upper = Pack::at(centred) * upper_row[0];
      Pack lower = Pack::at(centred) * lower_row[0];
      add_products(centred + Pack::size, upper_row + 1, lower_row + 1, length - 1, upper, lower);
      lower += Pack::at(centred + length * Pack::size) * lower_row[length];
      store(result + i, Pack::at(result + i) - square(upper) - square(lower));
    }
  }
}

class NormTerms final : public LogTerms {
 public:
  explicit NormTerms(const Mixture& mixture)
      : panels_(mixture.dimensions()), centred_(Vector::Zero(Pack::size * (mixture.dimensions() + 1))) {
    terms_.reserve(mixture.size());
    for (Index j = 0; const Component& theta : mixture.components)
      terms_.emplace_back(mixture.weights[j++], theta.mean,
                          std::get<NormForm>(mixture.family->fast_form(theta)));
  }

  void evaluate(const Block& block, BlockBuffer& terms) override {
    panels_.fill(block);
    for (Index j = 0; const NormTerm& term : terms_) {
      double* const result = &terms(0, j++);
      if (term.power == 1)
        of_diagonal(panels_, block.size, term, result, [](const Pack& z) { return abs(z); });
      else if (term.mean.size() == 2 && term.is_triangular)
        in_the_plane(panels_, block.size, term, result);
      else if (term.is_diagonal)
        of_diagonal(panels_, block.size, term, result, [](const Pack& z) { return square(z); });
      else
        of_matrix(panels_, block.size, term, centred_.data(), result);
    }
  }

  Index cost() const override {
    Index total = 0;
    for (const NormTerm& term : terms_) total += term.is_diagonal ? 2 * term.mean.size() : term.by_row.size();
    return total;
  }

 private:
  std::vector<NormTerm> terms_;
  Panels panels_;
  Vector centred_;
};

}  // namespace

std::unique_ptr<LogTerms> norm_terms(const Mixture& mixture) { return std::make_unique<NormTerms>(mixture); }

}  // namespace density::simd
