#pragma once

// Under `-n`, the root process gets the user's own streams over a local socket, and sends the exit
// status back the same way. Output relayed by mpiexec is slow, always looks like a terminal, hides
// failed writes and can hang on a closed pipe. A failing status costs a banner and a second.

#include <optional>
#include <string>

namespace life {

/// The launching process's end. Programs that it starts from now on can find the offer.
class StreamOffer {
public:
  StreamOffer();
  ~StreamOffer();
  StreamOffer(const StreamOffer&) = delete;
  StreamOffer& operator=(const StreamOffer&) = delete;

  /// Hands over standard output, standard error and `input` (or -1), and waits for the status.
  /// There is none if the root dies, or if `lifeline` hangs up before it calls.
  std::optional<int> serve(int input, int lifeline);

private:
  void withdraw() const;

  std::string folder_;
  int listener_;
};

/// The other end. It does nothing in a process that `-n` did not start.
class Handover {
public:
  /// On the root: replaces standard output and standard error.
  void accept();
  bool is_accepted() const { return connection_ >= 0; }

  /// The open input file, or -1.
  int input() const { return input_; }

  /// Sends the run's status, and returns the one to exit with.
  int finish(int status) const;

private:
  int connection_ = -1;
  int input_ = -1;
};

}  // namespace life
