#include "handover.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string>

#include "failure.hpp"

namespace life {
namespace {

constexpr const char* kSocketVariable = "HALOLIFE_STREAMS";

void require(bool success) {
  if (!success) throw Failure::from_errno("cannot pass the output to the first process");
}

/// Runs `bind` or `connect`.
template <class Call>
int open_socket(const std::string& path, Call call) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  const int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
  require(descriptor >= 0 &&
          call(descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
  return descriptor;
}

/// One byte, with one open file attached.
class Parcel {
public:
  static void send(int connection, int descriptor) {
    Parcel parcel;
    cmsghdr* attachment = CMSG_FIRSTHDR(&parcel.message_);
    attachment->cmsg_level = SOL_SOCKET;
    attachment->cmsg_type = SCM_RIGHTS;
    attachment->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(attachment), &descriptor, sizeof descriptor);
    sendmsg(connection, &parcel.message_, 0);
  }

  /// -1 when no more come.
  static int receive(int connection) {
    Parcel parcel;
    int descriptor = -1;
    const bool has_come = recvmsg(connection, &parcel.message_, 0) == 1;
    if (const cmsghdr* attachment = CMSG_FIRSTHDR(&parcel.message_); has_come && attachment) {
      std::memcpy(&descriptor, CMSG_DATA(attachment), sizeof descriptor);
    }
    return descriptor;
  }

private:
  Parcel() {
    message_.msg_iov = &contents_;
    message_.msg_iovlen = 1;
    message_.msg_control = attachment_.data();
    message_.msg_controllen = attachment_.size();
  }

  char byte_ = 0;
  iovec contents_{&byte_, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> attachment_{};
  msghdr message_{};
};

/// A folder that only this user can enter, with a path short enough for a socket's.
std::string make_private_folder() {
  const char* chosen = std::getenv("TMPDIR");
  const bool suits = chosen != nullptr && chosen[0] == '/' && std::strlen(chosen) < 70;
  std::string folder = std::string(suits ? chosen : "/tmp") + "/halolife-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) throw Failure::from_errno("cannot make " + folder);
  return folder;
}

/// `lifeline` reports a hang-up once no process that could connect is left.
void serve_once(int listener, int lifeline, int input) {
  std::array<pollfd, 2> events{{{listener, POLLIN, 0}, {lifeline, POLLIN, 0}}};
  if (poll(events.data(), events.size(), -1) < 0 || events[0].revents == 0) return;
  const int connection = accept(listener, nullptr, nullptr);
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO, input}) {
    if (descriptor >= 0) Parcel::send(connection, descriptor);
  }
}

}  // namespace

void offer_streams(int input) {
  const std::string folder = make_private_folder();
  const std::string path = folder + "/streams";
  const int listener = open_socket(path, bind);
  std::array<int, 2> lifeline{};
  require(listen(listener, 1) == 0 && pipe(lifeline.data()) == 0);

  const pid_t helper = fork();
  require(helper >= 0);
  if (helper == 0) {
    // It outlasts an interrupt, to tidy up.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
    close(lifeline[1]);
    serve_once(listener, lifeline[0], input);
    unlink(path.c_str());
    rmdir(folder.c_str());
    _exit(EXIT_SUCCESS);
  }
  close(listener);
  close(lifeline[0]);
  setenv(kSocketVariable, path.c_str(), 1);
}

std::optional<Handover> accept_streams() {
  const char* path = std::getenv(kSocketVariable);
  if (path == nullptr) return std::nullopt;

  const int connection = open_socket(path, connect);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    const int descriptor = Parcel::receive(connection);
    require(dup2(descriptor, stream) >= 0);
    close(descriptor);
  }
  const Handover handover{Parcel::receive(connection)};
  close(connection);
  return handover;
}

}  // namespace life
