#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace density {

enum class ErrorCode : std::uint8_t {
  bad_option,
  bad_points,
  too_few_points,
  constant_feature,
  class_too_small,
  too_large,
};

/// Input that no method could work with. A method that merely fails, as EM does when a component
/// collapses, says so in its result instead.
class InputError : public std::invalid_argument {
 public:
  InputError(ErrorCode code, const std::string& message, std::string subject = {})
      : std::invalid_argument(message), code_(code), subject_(std::move(subject)) {}

  ErrorCode code() const { return code_; }

  /// What is at fault, for a translated message: an option's name, or a feature's or class's index.
  const std::string& subject() const { return subject_; }

 private:
  ErrorCode code_;
  std::string subject_;
};

/// Throws a bad_option that reads "<option> <requirement>." unless the condition holds.
inline void require_option(bool holds, const char* option, const std::string& requirement) {
  if (!holds) throw InputError(ErrorCode::bad_option, option + (" " + requirement) + ".", option);
}

}  // namespace density
