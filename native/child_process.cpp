#include "child_process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "failure.hpp"

namespace life {
namespace {

volatile std::sig_atomic_t child_to_stop = 0;
volatile std::sig_atomic_t stop_signal = 0;

void pass_on(int signal, siginfo_t* origin, void* /*context*/) {
  stop_signal = signal;
  // Ctrl-C has no sender, and has reached the child already.
  const bool is_from_terminal = signal == SIGINT && origin->si_pid == 0;
  if (!is_from_terminal && child_to_stop != 0) kill(child_to_stop, signal);
}

void pass_signals_to(pid_t child) {
  child_to_stop = child;
  struct sigaction action {};
  action.sa_sigaction = pass_on;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);  // respects nohup
  }
}

[[noreturn]] void become(std::vector<std::string>& command) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);  // for the signals that cannot be passed on
#endif
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  execv(command.front().c_str(), words.data());
  std::perror(command.front().c_str());
  _exit(EXIT_FAILURE);
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command) {
  std::signal(SIGCHLD, SIG_DFL);  // if it came to us ignored, there would be no status to wait for
  std::array<int, 2> ends{};
  id_ = pipe(ends.data()) == 0 ? fork() : -1;
  if (id_ < 0) throw Failure::from_errno("cannot start " + command.front());
  if (id_ == 0) become(command);
  close(ends[1]);
  lifeline_ = ends[0];
  pass_signals_to(id_);
}

bool ChildProcess::wait() const {
  int status = 0;
  const bool has_ended = waitpid(id_, &status, 0) == id_;
  child_to_stop = 0;
  if (stop_signal != 0) {
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
  }
  return has_ended && status == 0;
}

}  // namespace life
