#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace life {

/// The one program that this process runs and waits for. It stops when this process is told to.
/// It gets no standard input, and its output goes to standard error.
class ChildProcess {
public:
  explicit ChildProcess(std::vector<std::string> command);

  /// A descriptor that hangs up when the child is gone.
  int lifeline() const { return lifeline_; }

  /// Whether it succeeded. If a signal stopped the run, that signal now ends this process too.
  bool wait() const;

private:
  pid_t id_;
  int lifeline_;
};

}  // namespace life
