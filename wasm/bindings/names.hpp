#pragma once

#include <array>

#include "density/classifier.hpp"
#include "density/component.hpp"
#include "density/frame.hpp"
#include "density/input_error.hpp"
#include "density/kernel.hpp"
#include "density/learning_model.hpp"
#include "density/population.hpp"

// The public name of each enumerator, in the order of its declaration.

namespace bindings {

constexpr auto names(density::ErrorCode /*tag*/) {
  return std::array{"bad-option",       "bad-points",      "too-few-points",
                    "constant-feature", "class-too-small", "too-large"};
}
constexpr auto names(density::Phase /*tag*/) {
  return std::array{"start", "assign", "update", "expect", "maximize", "inspect", "add", "undo", "observe"};
}
constexpr auto names(density::Stop /*tag*/) {
  return std::array{"converged",       "iteration-limit", "collapsed",   "explained",
                    "component-limit", "no-gain",         "all-observed"};
}
constexpr auto names(density::NoteCode /*tag*/) {
  return std::array{"flat-direction", "collapsed", "empty-cluster"};
}
constexpr auto names(density::Family /*tag*/) {
  return std::array{"gaussian", "diagonal", "spherical", "shared", "laplace"};
}
constexpr auto names(density::Kernel /*tag*/) {
  return std::array{"box", "triangular", "epanechnikov", "quartic", "gaussian"};
}
constexpr auto names(density::Metric /*tag*/) { return std::array{"euclidean", "manhattan", "chebyshev"}; }
constexpr auto names(density::Shape /*tag*/) {
  return std::array{"separate", "overlapping", "stretched", "uneven", "moons", "outliers"};
}

constexpr auto names(density::Method /*tag*/) {
  return std::array{"frequency", "parzen", "gaussian", "fisher", "mixture"};
}
constexpr auto names(density::Tuning /*tag*/) {
  return std::array{"given", "automatic", "leave-one-out", "grown"};
}
constexpr auto names(density::Belief /*tag*/) { return std::array{"known", "uniform", "normal"}; }

template <class T>
concept Named = std::is_enum_v<T> && requires { names(T{}); };

}  // namespace bindings
