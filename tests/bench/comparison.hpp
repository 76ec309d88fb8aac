#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace bench {

/// Does some work once and returns its rate, in cells a second. Throws if the result is wrong.
using Work = std::function<double()>;

/// Sets work up, which happens only if its benchmark is chosen.
using Setup = std::function<Work()>;

/// Registers a benchmark that takes turns between two pieces of work, since the machine's speed
/// drifts, and reports the median ratio of their rates. A target of 0 is none.
void compare(const std::string& name, const Setup& subject, const Setup& baseline, double target);

/// Registers a benchmark of one rate.
void measure(const std::string& name, const Setup& subject);

void require(bool is_right, const std::string& problem);

/// Whether any benchmark has thrown.
bool has_failed();

template <class Action>
double seconds_for(Action action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace bench
