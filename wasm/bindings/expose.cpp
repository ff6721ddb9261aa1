#include "expose.hpp"

#include <new>
#include <string>
#include <utility>

namespace bindings {
namespace {

using density::ErrorCode;

struct Failure {
  std::optional<ErrorCode> code;  // None if the fault is the program's and not the input's.
  std::string message;
  std::string subject;
};

std::optional<Failure>& failure() {
  static std::optional<Failure> latest;
  return latest;
}

std::optional<Failure> take_failure() { return std::exchange(failure(), std::nullopt); }

}  // namespace

void record_failure() {
  try {
    throw;
  } catch (const density::InputError& error) {
    failure() = {.code = error.code(), .message = error.what(), .subject = error.subject()};
  } catch (const std::bad_alloc&) {
    failure() = {
        .code = ErrorCode::too_large, .message = "The work does not fit in memory.", .subject = "memory"};
  } catch (const std::exception& error) {
    failure() = {.code = {}, .message = error.what(), .subject = {}};
  }
}

}  // namespace bindings

EMSCRIPTEN_BINDINGS(expose) {
  using namespace bindings;
  using density::Note;

  emscripten::register_optional<ErrorCode>();
  emscripten::value_object<Failure>("Failure")
      .field("code", &Failure::code)
      .field("message", &Failure::message)
      .field("subject", &Failure::subject);
  emscripten::register_optional<Failure>();
  emscripten::function("takeFailure", &take_failure);

  emscripten::value_object<Note>("Note")
      .field("code", &Note::code)
      .field("component", &Note::component)
      .field("point", &Note::point);
  emscripten::register_type<std::vector<Note>>("Note[]");

  expose_work<void>("VoidWork");
  expose_work<Indices, finish_as_integers<Indices>>("IndicesWork");
  expose_work<double>("NumberWork");
  expose_work<Vector>("VectorWork");
  expose_work<Matrix>("MatrixWork");
}
