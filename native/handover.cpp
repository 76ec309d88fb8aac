#include "handover.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <string>

#include "failure.hpp"

namespace life {
namespace {

constexpr const char* kSocketVariable = "HALOLIFE_STREAMS";
constexpr const char* kSocketName = "/streams";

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

}  // namespace

StreamOffer::StreamOffer()
    : folder_(make_private_folder()), listener_(open_socket(folder_ + kSocketName, bind)) {
  require(listen(listener_, 1) == 0 && fcntl(listener_, F_SETFD, FD_CLOEXEC) == 0);
  setenv(kSocketVariable, (folder_ + kSocketName).c_str(), 1);
}

StreamOffer::~StreamOffer() {
  withdraw();
  close(listener_);
}

std::optional<int> StreamOffer::serve(int input, int lifeline) {
  std::array<pollfd, 2> events{{{listener_, POLLIN, 0}, {lifeline, POLLIN, 0}}};
  while (poll(events.data(), events.size(), -1) < 0) require(errno == EINTR);
  const int connection = events[0].revents != 0 ? accept(listener_, nullptr, nullptr) : -1;
  withdraw();  // so that the run leaves nothing behind, however it ends
  if (connection < 0) return std::nullopt;

  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO, input}) {
    if (descriptor >= 0) Parcel::send(connection, descriptor);
  }
  shutdown(connection, SHUT_WR);

  unsigned char status = 0;
  const bool has_status = read(connection, &status, 1) == 1;
  close(connection);
  return has_status ? std::optional<int>(status) : std::nullopt;
}

void StreamOffer::withdraw() const {
  unlink((folder_ + kSocketName).c_str());
  rmdir(folder_.c_str());
}

void Handover::accept() {
  const char* path = std::getenv(kSocketVariable);
  if (path == nullptr) return;
  connection_ = open_socket(path, connect);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    const int descriptor = Parcel::receive(connection_);
    require(dup2(descriptor, stream) >= 0);
    close(descriptor);
  }
  input_ = Parcel::receive(connection_);
}

int Handover::finish(int status) const {
  if (!is_accepted()) return status;
  const auto byte = static_cast<unsigned char>(status);
  return write(connection_, &byte, 1) == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace life
