#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace density {

/// A long computation that pauses often, so that its caller can show progress or abandon it.
///
/// A function that returns Work<T> is a coroutine. It is written as the plain algorithm, with
/// `co_yield fraction_done` wherever it may pause, and `co_await other_work` to run a part of itself.
/// To simply get the answer, call finish(). Work outlives its call, so one that takes a reference must be
/// awaited or finished at once.
template <class T>
class [[nodiscard]] Work;

namespace detail {

/// What a coroutine shares with those it awaits.
struct WorkState {
  WorkState* outermost = this;
  std::coroutine_handle<> awaited_by;
  std::coroutine_handle<> resume_next;  // Kept by the outermost, as are the next two.
  bool paused = false;
  double progress = 0;
  std::exception_ptr error;

  static std::suspend_always initial_suspend() { return {}; }

  std::suspend_always final_suspend() const noexcept {
    outermost->resume_next = awaited_by;
    return {};
  }

  std::suspend_always yield_value(double fraction_done) const {
    outermost->progress = fraction_done;
    outermost->paused = true;
    return {};
  }

  void unhandled_exception() { error = std::current_exception(); }
};

/// Where a coroutine leaves its answer.
template <class T>
struct Answer {
  std::optional<T> value;

  void return_value(T result) { value = std::move(result); }
  T take() { return *std::move(value); }  // NOLINT(bugprone-unchecked-optional-access): it has ended
};

template <>
struct Answer<void> {
  static void return_void() {}
  static void take() {}
};

}  // namespace detail

template <class T>
class Work {
 public:
  struct Promise : detail::WorkState, detail::Answer<T> {
    Work get_return_object() {
      const auto handle = std::coroutine_handle<Promise>::from_promise(*this);
      resume_next = handle;
      return Work(handle);
    }
  };
  using promise_type = Promise;

  Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Work() {
    if (handle_) handle_.destroy();
  }

  /// Works until the next pause. Returns whether there is more to do.
  bool advance() {
    Promise& state = handle_.promise();
    state.paused = false;
    while (state.resume_next && !state.paused) state.resume_next.resume();
    return state.paused;
  }

  /// How much of the present stage is done, from 0 to 1.
  double progress() const { return handle_.promise().progress; }

  /// Does all that is left, and returns the answer or throws what the computation threw.
  T finish() {
    while (!handle_.done()) advance();
    Promise& state = handle_.promise();
    if (state.error) std::rethrow_exception(state.error);
    return state.take();
  }

  // The three functions that `co_await` calls.
  static bool await_ready() { return false; }
  template <class CallerPromise>
  void await_suspend(std::coroutine_handle<CallerPromise> caller) {
    Promise& state = handle_.promise();
    state.awaited_by = caller;
    state.outermost = caller.promise().outermost;
    state.outermost->resume_next = handle_;
  }
  T await_resume() { return finish(); }

 private:
  explicit Work(std::coroutine_handle<Promise> handle) : handle_(handle) {}

  std::coroutine_handle<Promise> handle_;
};

}  // namespace density
