#pragma once

#include <memory>
#include <optional>

#include "density/forest.hpp"
#include "density/terms.hpp"
#include "density/window.hpp"

namespace density {

/// How wide the windows are: exactly one of h, widths and neighbours is set.
struct ParzenOptions {
  Kernel kernel = Kernel::gaussian;
  Metric metric = Metric::euclidean;  ///< Widths per feature need no metric.
  std::optional<double> h{};          ///< One width for a round window.
  std::optional<Vector> widths{};     ///< A width per feature.
  std::optional<Index> neighbours{};  ///< k: a round window that reaches the (k + 1)-th nearest point.
};

/// Windows to choose among: exactly one of the two lists has entries.
struct Candidates {
  Kernel kernel = Kernel::gaussian;
  Metric metric = Metric::euclidean;
  Vector h{};            ///< Widths of a round window, or with `widths`, factors to multiply those by.
  Indices neighbours{};  ///< Values of k for the variable window.
  std::optional<Vector> widths{};

  /// The one window that the options describe.
  static Candidates only(const ParzenOptions& options);

  Index size() const { return h.size() + std::ssize(neighbours); }
  ParzenOptions operator[](Index c) const;

  /// Throws unless each can be a window among this many objects.
  void check(Index available) const;
};

/// Gives the windows to use at a point x. They differ only in size, so each is one unit window, resized.
class WindowRule {
 public:
  WindowRule(const Sample& sample, Candidates candidates);

  const Candidates& candidates() const { return candidates_; }
  const Window& unit() const { return unit_; }
  bool varies() const { return !candidates_.neighbours.empty(); }

  /// Each candidate's size. If x is a point of the sample, it may be left out of its own neighbours.
  Vector sizes_at(const Vector& x, Index left_out = no_row) const;

  /// The first candidate's window.
  Window at(const Vector& x, Index left_out = no_row) const {
    return unit_.resized(sizes_at(x, left_out)[0]);
  }

  /// The tree of all the points, among which a variable window finds its neighbours.
  const std::shared_ptr<Forest>& forest() const { return forest_; }

 private:
  Candidates candidates_;
  Window unit_;
  std::shared_ptr<Forest> forest_;
};

}  // namespace density
