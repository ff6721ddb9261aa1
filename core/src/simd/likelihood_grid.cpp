#include "likelihood_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "exp.hpp"

// At each node p(x|θ) = eᵘ + eᵛ, where u is the log term of the first unknown class and v that of all the
// others. u depends only on the row and v only on the column, so a row or a column needs one exponential.

namespace density::simd {
namespace {

/// The log terms of one observation along one side of the grid, in whole packs.
struct Side {
  explicit Side(const Vector& nodes)
      : means(Vector::Constant((nodes.size() + Pack::size - 1) / Pack::size * Pack::size, nodes[0])),
        values(means.size()) {
    means.head(nodes.size()) = nodes;
  }

  /// Sets each value to term(mean).
  void fill(auto term) {
    Pack highest = Pack::of(-infinity);
    Pack lowest = Pack::of(infinity);
    for (Index n = 0; n < means.size(); n += Pack::size) {
      const Pack terms = map(term, Pack::at(&means[n]));
      store(&values[n], terms);
      highest = max(highest, terms);
      lowest = min(lowest, terms);
    }
    top = greatest(highest);
    bottom = -greatest(lowest * -1);
  }

  void exponentiate(double shift) {
    for (Index n = 0; n < values.size(); n += Pack::size)
      store(&values[n], exp(Pack::at(&values[n]) - shift));
  }

  Vector means;
  Vector values;
  double top = 0;
  double bottom = 0;
};

/// A running product of likelihoods at each node. One logarithm serves as many factors as a double can hold.
class Products {
 public:
  explicit Products(Matrix& logs) : logs_(logs), products_(Matrix::Ones(logs.rows(), logs.cols())) {}

  /// Multiplies in eᵘ + eᵛ.
  void take(Side& u, Side& v) {
    const double top = std::max(u.top, v.top);
    const double spread = top - std::max(u.bottom, v.bottom);
    if (spread > widest_spread) {
      take_node_by_node(u, v);
      return;
    }
    make_room(spread + std::numbers::ln2);
    u.exponentiate(top);
    v.exponentiate(top);
    common_log_ += top;
    const Index rows = products_.rows();
    const Index columns = products_.cols();
    for (Index r = 0; r < rows; r += Pack::size) {
      const Pack own = Pack::at(&u.values[r]);
      const double* const other = v.values.data();
      double* product = &products_(r, 0);
      for (Index c = 0; c < columns; ++c, product += rows)
        store(product, Pack::at(product) * (own + Pack::of(other[c])));
    }
  }

  void flush() {
    logs_ += products_.unaryExpr([&](double product) { return std::log(product) + common_log_; });
    products_.setOnes();
    common_log_ = 0;
    used_ = 0;
  }

 private:
  static constexpr double log_range = 700;  // Of a double.
  static constexpr double widest_spread = 150;

  /// Where the nodes differ too much to share a scale: ln(eᵘ + eᵛ) = max(u, v) + ln(1 + e^−|u − v|).
  void take_node_by_node(const Side& u, const Side& v) {
    make_room(std::numbers::ln2);
    for (Index c = 0; c < products_.cols(); ++c) {
      const Pack other = Pack::of(v.values[c]);
      for (Index r = 0; r < products_.rows(); r += Pack::size) {
        const Pack own = Pack::at(&u.values[r]);
        store(&logs_(r, c), Pack::at(&logs_(r, c)) + max(own, other));
        store(&products_(r, c),
              Pack::at(&products_(r, c)) * (Pack::of(1) + exp(min(own - other, other - own))));
      }
    }
  }

  void make_room(double log_change) {
    if (used_ + log_change > log_range) flush();
    used_ += log_change;
  }

  Matrix& logs_;
  Matrix products_;
  double common_log_ = 0;
  double used_ = 0;  // No product's log is further than this from 0.
};

}  // namespace

void add_log_likelihoods(const LearningModel& model, std::span<const double> observations,
                         const Vector& first, const Vector& second, Matrix& logs) {
  const Indices unknown = model.unknown();
  const ClassTerms terms(model);
  Side u(first);
  Side v(second);
  Products products(logs);
  for (const double x : observations) {
    u.fill([&](Lanes mean) { return terms.at(unknown[0], x - mean); });
    const double known = terms.known(x);
    v.fill([&](Lanes mean) {
      if (unknown.size() == 1) return broadcast(known);
      const Lanes term = terms.at(unknown[1], x - mean);
      return known == -infinity ? term : Lanes{log_add(known, term[0]), log_add(known, term[1])};
    });
    products.take(u, v);
  }
  products.flush();
}

double log_sum_exp(std::span<const double, Pack::size> logs) {
  const Pack values = Pack::at(logs.data());
  const double top = greatest(values);
  return top == -infinity ? top : top + std::log(sum(exp(values - top)));
}

}  // namespace density::simd
