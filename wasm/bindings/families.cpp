#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "conversions.hpp"
#include "density/families/binomial.hpp"
#include "density/families/gaussian.hpp"
#include "density/families/laplace.hpp"
#include "density/families/poisson.hpp"

// A family crosses as its options, and is made again from them.

using namespace density;
using emscripten::val;

namespace {

template <class Type>
FamilyPointer plain(const FamilyOptions& /*options*/) {
  return std::make_shared<Type>();
}

template <Covariance Constraint>
FamilyPointer gaussian(const FamilyOptions& options) {
  return std::make_shared<Gaussian>(Constraint, options.ridge);
}

FamilyPointer binomial(const FamilyOptions& options) { return std::make_shared<Binomial>(options.trials); }

using NamedFamily = std::pair<const char*, FamilyPointer (*)(const FamilyOptions&)>;

constexpr std::array families{
    NamedFamily{"gaussian", gaussian<Covariance::full>},
    NamedFamily{"diagonal", gaussian<Covariance::diagonal>},
    NamedFamily{"spherical", gaussian<Covariance::spherical>},
    NamedFamily{"shared", gaussian<Covariance::shared>},
    NamedFamily{"laplace", plain<Laplace>},
    NamedFamily{"poisson", plain<Poisson>},
    NamedFamily{"binomial", binomial},
};

}  // namespace

val bindings::Plain<FamilyPointer>::to_js(const FamilyPointer& family) {
  // All the frames of a run have one family, so the last is remembered.
  static FamilyPointer latest;
  static val options;
  if (!family) return val::undefined();  // In an empty mixture
  if (family == latest) return options;

  latest = family;
  const auto [name, ridge, trials] = family->options();
  options = val::object();
  options.set("name", name);
  options.set("ridge", ridge);
  options.set("trials", trials);
  return options;
}

/// The typed API has already refused any other name, and numbers out of range.
FamilyPointer bindings::Plain<FamilyPointer>::from_js(const val& given) {
  const FamilyOptions options{.name = given["name"].as<std::string>(),
                              .ridge = given["ridge"].as<double>(),
                              .trials = given["trials"].as<Index>()};
  return std::ranges::find(families, options.name, &NamedFamily::first)->second(options);
}

EMSCRIPTEN_BINDINGS(families) {
  const std::string names = bindings::union_of(families, &NamedFamily::first);
  emscripten::register_type<FamilyPointer>(
      ("{ name: " + names + ", ridge: number, trials: number }").c_str());
}
