#include "density/mixture_figures.hpp"

#include <algorithm>
#include <cmath>

#include "density/input_error.hpp"

namespace density {

LabelledPoints draw_components(const Mixture& mixture, Index m, std::uint64_t seed) {
  require_option(mixture.family->options().name == "gaussian", "family", "must be gaussian");
  Population population{.priors = mixture.weights, .classes = {}};
  for (const Component& component : mixture.components)
    population.classes.push_back(Mixture::of(mixture.family, component));
  return draw(population, m, seed).finish();
}

ShareTotals share_totals(const Matrix& g) {
  return {.rows = g.rowwise().sum(), .columns = g.colwise().sum().transpose(), .total = g.sum()};
}

Index count_decided(const Matrix& g, double level) {
  Index count = 0;
  for (Index i = 0; i < g.rows(); ++i)
    if (g.row(i).maxCoeff() > level) ++count;
  return count;
}

double largest_distance(const Points& a, const Points& b) {
  require_option(a.rows() == b.rows() && a.cols() == b.cols(), "means", "must be two lists of one shape");
  double largest = 0;
  for (Index j = 0; j < a.rows(); ++j) largest = std::max(largest, (a.row(j) - b.row(j)).norm());
  return largest;
}

Points along_line(const Vector& a, const Vector& b, const Vector& places) {
  require_option(a.size() == b.size(), "point", "must have as many features as the other");
  Points points(places.size(), a.size());
  for (Index n = 0; n < places.size(); ++n) points.row(n) = a + places[n] * (b - a);
  return points;
}

double distance_at_density(const Mixture& gaussian, double density) {
  require_option(gaussian.family->options().name == "gaussian", "family", "must be gaussian");
  require_option(gaussian.size() == 1, "k", "must be 1");
  const double log_ratio = gaussian.components.front().log_peak - std::log(density);
  require_option(density > 0 && log_ratio >= 0, "density", "must be positive, and not above the peak");
  return std::sqrt(2 * log_ratio);
}

}  // namespace density
