#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "density/linear_algebra.hpp"
#include "density/work.hpp"

// A method that works in steps is a class with step(), which makes the next frame, and frame(). The first
// step makes the start frame. A frame holds parameters only, never anything per point, and a run can be taken
// up again from one.

namespace density {

enum class Phase : std::uint8_t { start, assign, update, expect, maximize, inspect, add, undo, observe };

/// Why a run ended. That a method fails is part of the lesson, so it is a value and not an exception.
enum class Stop : std::uint8_t {
  converged,
  iteration_limit,
  collapsed,
  explained,
  component_limit,
  no_gain,
  all_observed
};

enum class NoteCode : std::uint8_t { flat_direction, collapsed, empty_cluster };

struct Note {
  NoteCode code{};
  std::optional<Index> component;  ///< The one that collapsed, or the cluster that was empty.
  std::optional<Index> point;      ///< The one that an empty cluster took.
};

struct Frame {
  Phase phase = Phase::start;
  Index iteration = 0;
  std::optional<Stop> stop;  ///< Set on the last frame only.
  std::vector<Note> notes;
};

/// Steps a run to its last frame, reporting `progress` at each pause.
template <class Run>
Work<typename Run::FrameType> run_to_end(Run run, double progress = 0) {
  while (!run.frame().stop) {
    co_await run.step();
    co_yield progress;
  }
  co_return run.frame();
}

}  // namespace density
