#pragma once

#include <array>
#include <utility>

#include "density/frame.hpp"
#include "density/input_error.hpp"
#include "density/learning_model.hpp"
#include "density/population.hpp"
#include "density/training.hpp"

// Each enumerator beside its public name. Those of the families are in families.cpp.

namespace bindings {

template <class Enum>
using Name = std::pair<Enum, const char*>;

constexpr auto names(density::ErrorCode /*tag*/) {
  using enum density::ErrorCode;
  return std::to_array<Name<density::ErrorCode>>({
      {bad_option, "bad-option"},
      {bad_points, "bad-points"},
      {too_few_points, "too-few-points"},
      {constant_feature, "constant-feature"},
      {class_too_small, "class-too-small"},
      {too_large, "too-large"},
  });
}

constexpr auto names(density::Phase /*tag*/) {
  using enum density::Phase;
  return std::to_array<Name<density::Phase>>({
      {start, "start"},
      {assign, "assign"},
      {update, "update"},
      {expect, "expect"},
      {maximize, "maximize"},
      {inspect, "inspect"},
      {add, "add"},
      {undo, "undo"},
      {observe, "observe"},
  });
}

constexpr auto names(density::Stop /*tag*/) {
  using enum density::Stop;
  return std::to_array<Name<density::Stop>>({
      {converged, "converged"},
      {iteration_limit, "iteration-limit"},
      {collapsed, "collapsed"},
      {explained, "explained"},
      {component_limit, "component-limit"},
      {no_gain, "no-gain"},
      {all_observed, "all-observed"},
  });
}

constexpr auto names(density::NoteCode /*tag*/) {
  using enum density::NoteCode;
  return std::to_array<Name<density::NoteCode>>({
      {flat_direction, "flat-direction"},
      {collapsed, "collapsed"},
      {empty_cluster, "empty-cluster"},
  });
}

constexpr auto names(density::Kernel /*tag*/) {
  using enum density::Kernel;
  return std::to_array<Name<density::Kernel>>({
      {box, "box"},
      {triangular, "triangular"},
      {epanechnikov, "epanechnikov"},
      {quartic, "quartic"},
      {gaussian, "gaussian"},
  });
}

constexpr auto names(density::Metric /*tag*/) {
  using enum density::Metric;
  return std::to_array<Name<density::Metric>>({
      {euclidean, "euclidean"},
      {manhattan, "manhattan"},
      {chebyshev, "chebyshev"},
  });
}

constexpr auto names(density::Shape /*tag*/) {
  using enum density::Shape;
  return std::to_array<Name<density::Shape>>({
      {separate, "separate"},
      {overlapping, "overlapping"},
      {stretched, "stretched"},
      {uneven, "uneven"},
      {moons, "moons"},
      {outliers, "outliers"},
  });
}

constexpr auto names(density::Method /*tag*/) {
  using enum density::Method;
  return std::to_array<Name<density::Method>>({
      {frequency, "frequency"},
      {parzen, "parzen"},
      {gaussian, "gaussian"},
      {naive, "naive"},
      {fisher, "fisher"},
      {mixture, "mixture"},
  });
}

constexpr auto names(density::Tuning /*tag*/) {
  using enum density::Tuning;
  return std::to_array<Name<density::Tuning>>({
      {given, "given"},
      {automatic, "automatic"},
      {leave_one_out, "leave-one-out"},
      {grown, "grown"},
  });
}

constexpr auto names(density::Belief /*tag*/) {
  using enum density::Belief;
  return std::to_array<Name<density::Belief>>({
      {known, "known"},
      {uniform, "uniform"},
      {normal, "normal"},
  });
}

template <class T>
concept Named = std::is_enum_v<T> && requires { names(T{}); };

}  // namespace bindings
