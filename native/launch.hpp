#pragma once

#include "options.hpp"
#include "world.hpp"

namespace life {

/// Throws a `Failure` unless `-n` is a count that we start, or the one that a launcher started.
void check_process_count(const World& world, const Program& program, const Options& options);

/// Becomes mpiexec, running this program again as `-n` processes on this host. Signals and the
/// exit status therefore need no relay. `input` is the open input file, or -1.
[[noreturn]] void relaunch(const Options& options, const char* own_name, int input);

}  // namespace life
