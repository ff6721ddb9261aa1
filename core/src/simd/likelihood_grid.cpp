#include "likelihood_grid.hpp"

#include <algorithm>
#include <cmath>

#include "exp.hpp"

namespace density::simd {

// At each node p(x|θ) = eᵘ + eᵛ, where u is the log term of the first unknown class and v that of all the
// others. Its log is max(u, v) + ln(1 + e^−|u − v|), and one logarithm serves a long product of those
// brackets.
void add_log_likelihoods(const LearningModel& model, std::span<const double> observations,
                         const Vector& first, const Vector& second, Matrix& logs) {
  constexpr std::size_t most_factors = 1000;  // Each is at most 2.
  const Indices unknown = model.unknown();
  const ClassTerms terms(model);
  const Index rows = first.size();
  Matrix products(rows, second.size());
  Vector u(rows);

  for (std::size_t done = 0; done < observations.size(); done += most_factors) {
    products.setOnes();
    for (const double x : observations.subspan(done, std::min(most_factors, observations.size() - done))) {
      for (Index r = 0; r < rows; ++r) u[r] = terms.at(unknown[0], x - first[r]);
      const double known = terms.known(x);
      for (Index c = 0; c < second.size(); ++c) {
        const Pack v =
            Pack::of(unknown.size() == 1 ? known : log_add(known, terms.at(unknown[1], x - second[c])));
        double* const log = &logs(0, c);
        double* const product = &products(0, c);
        for (Index r = 0; r < rows; r += Pack::size) {
          const Pack own = Pack::at(&u[r]);
          store(log + r, Pack::at(log + r) + max(own, v));
          store(product + r, Pack::at(product + r) * (Pack::of(1) + exp(min(own - v, v - own))));
        }
      }
    }
    logs += products.unaryExpr([](double product) { return std::log(product); });
  }
}

}  // namespace density::simd
