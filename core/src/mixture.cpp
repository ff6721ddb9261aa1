#include "density/mixture.hpp"

#include "simd/expectation.hpp"

namespace density {

Points Mixture::means() const {
  Points result(size(), dimensions());
  for (Index j = 0; j < size(); ++j) result.row(j) = components[j].mean;
  return result;
}

void Mixture::check(const Points& queries) const {
  check_points(queries, dimensions());
  family->check_support(queries);
}

Vector Mixture::log_density(const Points& queries) const {
  check(queries);
  return simd::log_densities(queries, *this);
}

Matrix Mixture::responsibilities(const Points& queries) const {
  check(queries);
  Matrix g = Matrix::Zero(queries.rows(), size());
  simd::e_step(queries, *this, g);
  return g;
}

Indices Mixture::likeliest(const Points& queries) const {
  check(queries);
  Indices chosen(queries.rows());
  simd::MixturePass(queries, *this).likeliest(0, queries.rows(), chosen);
  return chosen;
}

Mixture Mixture::marginal(const Indices& features) const {
  check_features(features, dimensions());
  Mixture result = *this;
  for (Component& component : result.components) component = family->marginal(component, features);
  return result;
}

}  // namespace density
