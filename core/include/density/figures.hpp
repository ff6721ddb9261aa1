#pragma once

#include <vector>

#include "density/metric.hpp"
#include "density/sample.hpp"

// Shapes that a plot draws. Each list of points is a closed polygon in the plane.

namespace density {

/// `count` evenly spaced values, from `from` to `to`.
struct GridAxis {
  double from = 0;
  double to = 0;
  Index count = 1;

  double at(Index n) const { return count == 1 ? from : from + (to - from) * real(n) / real(count - 1); }
};

/// The nodes of a picture. One of a line does not use y.
struct Grid {
  GridAxis x;
  GridAxis y;
};

/// Bars of equal width and total area 1. Whole numbers in a short range get a bar each.
struct Histogram {
  Vector edges;
  Vector densities;
};

Histogram histogram(const Sample& sample, Index feature);

/// The points of the plane at distance 1 from the origin: a circle, a diamond or a square.
Points unit_circle(Metric metric);

/// The edge of a window in the plane.
Points window_edge(Metric metric, const Vector& centre, const Vector& widths);

/// For each mean in the plane, the part of the polygon `frame` that is nearer to it than to any other.
std::vector<Points> cells(const Points& means, const Points& frame);

}  // namespace density
