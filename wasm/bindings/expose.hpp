#pragma once

#include <memory>
#include <optional>

#include "conversions.hpp"
#include "density/work.hpp"

// An exception that escaped into JavaScript would lose its message and leak stack. So each exposed function
// catches it, leaves it for takeFailure(), and returns an empty value that the typed API never hands on.

namespace bindings {

/// Keeps the exception that is being handled for takeFailure().
void record_failure();

template <auto Function>
struct Guarded;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guarded<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      record_failure();
      return empty();
    }
  }

  static Result empty() {
    if constexpr (std::is_base_of_v<val, Result>)
      return Result(val::undefined());
    else
      return Result();
  }
};

/// Exposes a function, or a lambda with a + before it.
template <auto Function>
void expose(const char* signature) {
  emscripten::function(signature, &Guarded<Function>::call);
}

/// Moves a result to the heap, where JavaScript holds it by a handle until it calls delete().
template <class T>
std::unique_ptr<T> handle(T value) {
  return std::make_unique<T>(std::move(value));
}

template <class T>
T finish(density::Work<T>& work) {
  return work.finish();
}

template <class T>
Integers finish_as_integers(density::Work<T>& work) {
  return to_integers(work.finish());
}

/// Exposes the class of a handle to sliced work.
template <class T, auto Finish = &finish<T>>
void expose_work(const char* name) {
  using Work = density::Work<T>;
  emscripten::class_<Work>(name)
      .function("advance", &Work::advance)
      .function("progress", &Work::progress)
      .function("finish", &Guarded<Finish>::call);
}

/// Steps a run to its end, and reports each frame.
template <class Run, class Report>
density::Work<void> report_frames(Run run, Report report) {
  for (;;) {
    co_await run.step();
    report(run.frame());
    if (run.frame().stop) break;
    co_yield 1;
  }
}

/// Registers a frame type with the fields that all frames have.
template <class Frame>
auto& with_frame_fields(emscripten::value_object<Frame>&& object) {
  return object.field("phase", &Frame::phase)
      .field("iteration", &Frame::iteration)
      .field("stop", &Frame::stop)
      .field("notes", &Frame::notes);
}

}  // namespace bindings
