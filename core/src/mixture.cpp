#include "density/mixture.hpp"

#include "simd/expectation.hpp"

namespace density {

Points Mixture::means() const {
  Points result(size(), dimensions());
  for (Index j = 0; j < size(); ++j) result.row(j) = components[j].mean;
  return result;
}

Vector Mixture::log_density(const Points& queries) const {
  check_points(queries, dimensions());
  return simd::log_densities(queries, *this);
}

Matrix Mixture::responsibilities(const Points& queries) const {
  check_points(queries, dimensions());
  Matrix g = Matrix::Zero(queries.rows(), size());
  simd::expect(queries, *this, g);
  return g;
}

Mixture Mixture::marginal(const Indices& features) const {
  Mixture result = *this;
  for (Component& component : result.components) component = density::marginal(family, component, features);
  return result;
}

MixtureWorking working(const Mixture& mixture, const Vector& x) {
  MixtureWorking result;
  result.responsibilities = mixture.responsibilities(x.transpose()).row(0);
  result.distances.resize(mixture.size());
  Vector log_densities(mixture.size());
  for (Index j = 0; j < mixture.size(); ++j) {
    result.distances[j] = distance(mixture.family, mixture.components[j], x);
    log_densities[j] = log_density(mixture.family, mixture.components[j], x);
  }
  result.densities = exponentials(log_densities);
  result.terms = mixture.weights.cwiseProduct(result.densities);
  result.density = result.terms.sum();
  return result;
}

}  // namespace density
