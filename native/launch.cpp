#include "launch.hpp"

#include <mpi.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "child_process.hpp"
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
                                 "none", "--allow-run-as-root"});
  // The user's own settings win over these.
  const auto suggest = [](const char* name, const char* value) { setenv(name, value, 0); };
  suggest("OMPI_MCA_mpi_yield_when_idle", "1");  // or waiting starves whoever shares the core
  suggest("OMPI_MCA_pml", "ob1");                // starts without probing for networks
  suggest("OMPI_MCA_btl", "self,vader");
  suggest("OMPI_MCA_plm_rsh_agent", "");  // no need for ssh to be installed
#ifdef __linux__
  suggest("OMPI_MCA_oob_tcp_if_include", "lo");  // nor to talk beyond this host
#endif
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

int relaunch(const Options& options, const char* own_name, int input) {
  const std::string count = std::to_string(*options.processes);
  std::vector<std::string> command{HALOLIFE_MPIEXEC, "-n", count};
  prepare_for_one_host(command, count);
  command.push_back(own_path(own_name));
  command.insert(command.end(), options.arguments.begin(), options.arguments.end());

  if (access(HALOLIFE_MPIEXEC, X_OK) != 0) {
    throw Failure::from_errno("-n needs MPI's launcher, but cannot run " HALOLIFE_MPIEXEC);
  }
  StreamOffer offer;
  ChildProcess mpiexec(std::move(command));
  const std::optional<int> status = offer.serve(input, mpiexec.lifeline());
  // When a process dies, mpiexec says which and why.
  return mpiexec.wait() ? status.value_or(EXIT_FAILURE) : EXIT_FAILURE;
}

}  // namespace life
