#include "decisions.hpp"

#include <ranges>

#include "density/bayes_rule.hpp"
#include "exp.hpp"

namespace density::simd {
namespace {

/// Two queries, a lane each. The last of an odd number takes both lanes.
class QueryPair {
 public:
  QueryPair(const Matrix& matrix, Index q)
      : first(q), second(std::min(q + 1, matrix.rows() - 1)), matrix_(matrix) {}

  Lanes operator[](Index y) const { return Lanes{matrix_(first, y), matrix_(second, y)}; }

  Lanes best_score(const Vector& log_weights) const {
    Lanes best = broadcast(-infinity);
#pragma GCC unroll 1
    for (Index y = 0; y < matrix_.cols(); ++y) best = max(best, (*this)[y] + log_weights[y]);
    return best;
  }

  void set(Matrix& matrix, Index y, Lanes values) const {
    matrix(first, y) = values[0];
    matrix(second, y) = values[1];
  }

  Index first;
  Index second;

 private:
  const Matrix& matrix_;
};

}  // namespace

Indices decisions(const Matrix& log_densities, const Vector& log_weights, const Indices& precedence) {
  Indices result(log_densities.rows());
  for (Index q = 0; q < log_densities.rows(); q += lane_count) {
    const QueryPair pair(log_densities, q);
    const Lanes enough = max(broadcast(std::numeric_limits<double>::lowest()),
                             pair.best_score(log_weights) - log_score_tolerance);
    Lanes chosen = broadcast(real(undecided));
#pragma GCC unroll 1
    for (const Index y : std::views::reverse(precedence))
      chosen = pair[y] + log_weights[y] >= enough ? broadcast(real(y)) : chosen;
    result[pair.first] = static_cast<Index>(chosen[0]);
    result[pair.second] = static_cast<Index>(chosen[1]);
  }
  return result;
}

void make_posteriors(Matrix& log_densities, const Vector& priors) {
  const Vector log_priors = logarithms(priors);
  for (Index q = 0; q < log_densities.rows(); q += lane_count) {
    const QueryPair pair(log_densities, q);
    const Lanes top = pair.best_score(log_priors);
    Lanes total{};
#pragma GCC unroll 1
    for (Index y = 0; y < priors.size(); ++y) {
      const Lanes term = exp(pair[y] + log_priors[y] - top);
      pair.set(log_densities, y, term);
      total += term;
    }
#pragma GCC unroll 1
    for (Index y = 0; y < priors.size(); ++y)
      pair.set(log_densities, y, top > -infinity ? pair[y] / total : broadcast(priors[y]));
  }
}

}  // namespace density::simd
