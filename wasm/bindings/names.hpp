#pragma once

#include <array>

#include "density/frame.hpp"
#include "density/input_error.hpp"
#include "density/learning_model.hpp"
#include "density/population.hpp"
#include "density/training.hpp"

// Each enumerator beside its public name. Those of the families are in families.cpp.

namespace bindings {

template <class Enum>
struct Name {
  Enum value;
  const char* text;
};

constexpr auto names(density::ErrorCode /*tag*/) {
  using enum density::ErrorCode;
  return std::array{Name{bad_option, "bad-option"},           Name{bad_points, "bad-points"},
                    Name{too_few_points, "too-few-points"},   Name{constant_feature, "constant-feature"},
                    Name{class_too_small, "class-too-small"}, Name{too_large, "too-large"}};
}

constexpr auto names(density::Phase /*tag*/) {
  using enum density::Phase;
  return std::array{Name{start, "start"},   Name{assign, "assign"},     Name{update, "update"},
                    Name{expect, "expect"}, Name{maximize, "maximize"}, Name{inspect, "inspect"},
                    Name{add, "add"},       Name{undo, "undo"},         Name{observe, "observe"}};
}

constexpr auto names(density::Stop /*tag*/) {
  using enum density::Stop;
  return std::array{Name{converged, "converged"},
                    Name{iteration_limit, "iteration-limit"},
                    Name{collapsed, "collapsed"},
                    Name{explained, "explained"},
                    Name{component_limit, "component-limit"},
                    Name{no_gain, "no-gain"},
                    Name{all_observed, "all-observed"}};
}

constexpr auto names(density::NoteCode /*tag*/) {
  using enum density::NoteCode;
  return std::array{Name{flat_direction, "flat-direction"}, Name{collapsed, "collapsed"},
                    Name{empty_cluster, "empty-cluster"}};
}

constexpr auto names(density::Kernel /*tag*/) {
  using enum density::Kernel;
  return std::array{Name{box, "box"}, Name{triangular, "triangular"}, Name{epanechnikov, "epanechnikov"},
                    Name{quartic, "quartic"}, Name{gaussian, "gaussian"}};
}

constexpr auto names(density::Metric /*tag*/) {
  using enum density::Metric;
  return std::array{Name{euclidean, "euclidean"}, Name{manhattan, "manhattan"}, Name{chebyshev, "chebyshev"}};
}

constexpr auto names(density::Shape /*tag*/) {
  using enum density::Shape;
  return std::array{Name{separate, "separate"},   Name{overlapping, "overlapping"},
                    Name{stretched, "stretched"}, Name{uneven, "uneven"},
                    Name{moons, "moons"},         Name{outliers, "outliers"}};
}

constexpr auto names(density::Method /*tag*/) {
  using enum density::Method;
  return std::array{Name{frequency, "frequency"}, Name{parzen, "parzen"}, Name{gaussian, "gaussian"},
                    Name{naive, "naive"},         Name{fisher, "fisher"}, Name{mixture, "mixture"}};
}

constexpr auto names(density::Tuning /*tag*/) {
  using enum density::Tuning;
  return std::array{Name{given, "given"}, Name{automatic, "automatic"}, Name{leave_one_out, "leave-one-out"},
                    Name{grown, "grown"}};
}

constexpr auto names(density::Belief /*tag*/) {
  using enum density::Belief;
  return std::array{Name{known, "known"}, Name{uniform, "uniform"}, Name{normal, "normal"}};
}

template <class T>
concept Named = std::is_enum_v<T> && requires { names(T{}); };

}  // namespace bindings
