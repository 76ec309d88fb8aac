#pragma once

// When `-n` starts mpiexec, the root process gets the user's own streams, passed over a local
// socket. Output relayed by mpiexec is slow, always looks like a terminal, hides failed writes,
// and can hang on a closed pipe.

#include <optional>

namespace life {

/// Leaves a helper behind that hands standard output, standard error and `input` (or -1) to one
/// descendant. The helper ends then, or when this process and what it executes are gone.
void offer_streams(int input);

struct Handover {
  int input;  ///< -1 if there is no file
};

/// Replaces standard output and error with those on offer, if any are.
std::optional<Handover> accept_streams();

}  // namespace life
