#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace life {

/// Ends the run with one message. Only the root process prints it, so it must be thrown on every
/// process: either they all see the same cause, or it is thrown inside `World::together`.
class Failure : public std::runtime_error {
public:
  enum class Kind { closed_pipe = 0, runtime = 1, usage = 2 };  ///< and the exit status

  explicit Failure(const std::string& message, Kind kind = Kind::runtime)
      : std::runtime_error(message), kind_(kind) {}

  static Failure usage(const std::string& message) { return Failure(message, Kind::usage); }

  /// `action` and the reason that a system call has just given.
  static Failure from_errno(const std::string& action) {
    return Failure(action + ": " + std::generic_category().message(errno));
  }

  Kind kind() const { return kind_; }

private:
  Kind kind_;
};

}  // namespace life
