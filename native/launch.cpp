#include "launch.hpp"

#include <fcntl.h>
#include <mpi.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "failure.hpp"
#include "handover.hpp"

namespace life {
namespace {

constexpr int kMostOwnProcesses = 4;

std::string own_path(const char* own_name) {
  std::error_code error;
  const std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", error);
  return error ? own_name : path.string();
}

/// Makes mpiexec work as it is on a small laptop, and as root in a container.
void prepare_for_one_host([[maybe_unused]] std::vector<std::string>& command,
                          [[maybe_unused]] const std::string& count) {
#ifdef OPEN_MPI
  command.insert(command.end(), {"--host", "localhost:" + count, "--oversubscribe", "--bind-to",
                                 "none", "--allow-run-as-root", "--quiet"});
  // The user's own settings win over these.
  const auto suggest = [](const char* name, const char* value) { setenv(name, value, 0); };
  suggest("OMPI_MCA_mpi_yield_when_idle", "1");  // or waiting starves whoever shares the core
  suggest("OMPI_MCA_pml", "ob1");                // starts without probing for networks
  suggest("OMPI_MCA_btl", "self,vader");
  suggest("OMPI_MCA_plm_rsh_agent", "");  // no need for ssh to be installed
#endif
}

}  // namespace

void check_process_count(const World& world, const Program& program, const Options& options) {
  const char* launcher_count = std::getenv("PMI_SIZE");
  if (launcher_count != nullptr && launcher_count != std::to_string(world.size())) {
    throw Failure("the launcher belongs to another MPI library; use " HALOLIFE_MPIEXEC);
  }
  if (!options.processes) return;

  const std::string count = std::to_string(*options.processes);
  if (world.is_launched() && *options.processes != world.size()) {
    throw Failure::usage("-n " + count + " disagrees with the launcher, which started " +
                         std::to_string(world.size()) + "; leave -n out");
  }
  if (!world.is_launched() && *options.processes > kMostOwnProcesses) {
    throw Failure::usage("-n takes 1 to 4; for more, run: mpirun -n " + count + " " +
                         std::string(program.name));
  }
}

void relaunch(const Options& options, const char* own_name, int input) {
  const std::string count = std::to_string(*options.processes);
  std::vector<std::string> command{HALOLIFE_MPIEXEC, "-n", count};
  prepare_for_one_host(command, count);
  command.push_back(own_path(own_name));
  command.insert(command.end(), options.arguments.begin(), options.arguments.end());

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  offer_streams(input);
  // mpiexec must neither swallow the caller's input nor add to the boards.
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  execvp(words.front(), words.data());
  throw Failure::from_errno("-n needs MPI's launcher, but cannot run " HALOLIFE_MPIEXEC);
}

}  // namespace life
