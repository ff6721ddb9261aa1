#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "density/covariance.hpp"
#include "density/labelled_sample.hpp"
#include "density/mixture.hpp"

namespace density {

class FisherDensities;

/// p(x|y) for every class y. This is all that the Bayes rule needs to know of a method.
class ClassDensities {
 public:
  virtual ~ClassDensities() = default;

  /// ln p(x|y), a row per query and a column per class.
  virtual Matrix log_densities(const Points& queries) const = 0;

  /// The same, less any term that all classes share. A method overrides this if that keeps more digits.
  virtual Matrix discriminants(const Points& queries) const { return log_densities(queries); }

  /// How many queries to answer between two pauses.
  virtual Index batch_size() const { return 32; }

  /// These same densities if they are Fisher's, and otherwise null.
  virtual const FisherDensities* as_fisher() const { return nullptr; }
};

/// A mixture for each class. The Gaussian plug-in is the case of one component each.
class MixtureDensities : public ClassDensities {
 public:
  explicit MixtureDensities(std::vector<Mixture> mixtures) : mixtures_(std::move(mixtures)) {}
  Matrix log_densities(const Points& queries) const override;
  Index batch_size() const override;
  const std::vector<Mixture>& mixtures() const { return mixtures_; }

 private:
  std::vector<Mixture> mixtures_;
};

/// Gaussians with one covariance Σ. The terms quadratic in x cancel between classes, which leaves
/// Fisher's linear discriminant xᵀα_y + β_y, Mironov's (2.118).
class FisherDensities final : public MixtureDensities {
 public:
  explicit FisherDensities(std::vector<Mixture> gaussians);

  /// The linear terms, measured from the first class's mean so that a far origin costs no digits.
  Matrix discriminants(const Points& queries) const override;

  const FisherDensities* as_fisher() const override { return this; }

  /// α_y = Σ⁻¹ μ_y, a row per class.
  Matrix alpha() const { return linear_terms(Vector::Zero(origin().size())).slopes; }

  /// −½ μ_yᵀ Σ⁻¹ μ_y. With ln (λ_y P(y)) added, it is β_y.
  Vector offsets() const { return linear_terms(Vector::Zero(origin().size())).offsets; }

 private:
  struct LinearTerms {
    Matrix slopes;
    Vector offsets;
  };

  const Vector& origin() const { return mixtures().front().components.front().mean; }

  /// Those two where x and the means are measured from some point.
  LinearTerms linear_terms(const Vector& from) const;

  LinearTerms centred_;
};

/// Each class's mean, and its covariance with divisor |S_y| − 1 (2.117), plus the ridge. With the diagonal
/// constraint, this is naive Bayes.
Work<std::vector<Mixture>> class_gaussians(LabelledSample data, Covariance constraint, double ridge = 0);

/// Each class's mean, and one covariance pooled with divisor |S| − |Y|, plus the ridge.
Work<std::vector<Mixture>> pooled_gaussians(LabelledSample data, double ridge = 0);

/// Throws class_too_small unless class y has enough points to fit one component of the family.
void require_points(const LabelledSample& data, Index y, const Family& family);

/// Throws class_too_small for class y unless the condition holds.
void require_class(bool holds, Index y, const std::string& complaint);

}  // namespace density
