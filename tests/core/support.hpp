#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "density/input_error.hpp"
#include "density/random.hpp"
#include "density/sample.hpp"

namespace density {

/// Sizes below a pack, around a block, and over several blocks.
inline constexpr std::array<Index, 8> awkward_sizes{1, 2, 7, 9, 127, 128, 129, 389};

inline Points random_points(Index m, Index d, std::uint64_t seed) {
  Random random(seed);
  return Points::NullaryExpr(m, d, [&] { return random.normal(); });
}

/// Three overlapping clusters along the diagonal.
inline Points clustered_points(Index m, Index d, std::uint64_t seed) {
  Points points = random_points(m, d, seed);
  for (Index i = 0; i < m; ++i) points.row(i).array() += 3 * real(i % 3);
  return points;
}

inline Points on_a_line(const std::vector<double>& values) {
  return Vector::Map(values.data(), std::ssize(values));
}

/// The first d columns of one of the lessons' data sets.
inline Sample data_set(const std::string& name, Index d) {
  std::ifstream file(DENSITY_DATA_FOLDER "/" + name + ".csv");
  std::vector<double> values;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream cells(line);
    for (Index f = 0; f < d; ++f) cells >> values.emplace_back();
  }
  return Sample(Matrix::Map(values.data(), d, std::ssize(values) / d).transpose());
}

inline testing::AssertionResult close(const Matrix& actual, const Matrix& expected,
                                      double tolerance = 1e-11) {
  if (actual.rows() != expected.rows() || actual.cols() != expected.cols())
    return testing::AssertionFailure() << "the shapes differ";
  const double scale = expected.cwiseAbs().maxCoeff();
  if (((actual - expected).array().abs() <= tolerance * scale).all()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "off by " << (actual - expected).cwiseAbs().maxCoeff() << " of "
                                     << scale;
}

template <class Action>
testing::AssertionResult refuses(ErrorCode code, Action action) {
  try {
    action();
  } catch (const InputError& error) {
    if (error.code() == code) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "another error: " << error.what();
  }
  return testing::AssertionFailure() << "no error";
}

template <class Run>
auto all_frames(Run run) {
  std::vector<typename Run::FrameType> frames;
  while (!run.frame().stop) {
    run.step().finish();
    frames.push_back(run.frame());
  }
  return frames;
}

/// ∫ exp(log_density) over a cube in one or two dimensions, by the midpoint rule.
template <class Density>
double integral(const Density& density, Index d, double from, double to, Index steps) {
  const double width = (to - from) / real(steps);
  Points nodes(d == 1 ? steps : steps * steps, d);
  for (Index i = 0; i < nodes.rows(); ++i)
    for (Index f = 0; f < d; ++f) nodes(i, f) = from + width * (real(f == 0 ? i % steps : i / steps) + 0.5);
  return exponentials(density.log_density(nodes)).sum() * (d == 1 ? width : width * width);
}

}  // namespace density
