#include <memory>
#include <sstream>

#include "shell.hpp"
#include "work.hpp"

namespace bench {
namespace {

std::string output_of(const shell::Folder& folder, const std::string& command) {
  const shell::Outcome outcome = folder.run(command);
  require(outcome.status == 0, command + ": " + outcome.err);
  return outcome.out;
}

std::string life_command(const Soup& soup, std::uint64_t generations) {
  std::ostringstream command;
  command << "life -q --seed 1 -i 0.5 -s " << soup.board.width << 'x' << soup.board.height
          << " --rule " << soup.rule << (soup.board.wraps() ? " --wrap" : "") << " --kernel "
          << name_of(soup.kernel) << " -g " << generations;
  return command.str();
}

Setup piping_boards(const Soup& soup, int boards, bool from_file) {
  return [=]() -> Work {
    const auto folder = std::make_shared<shell::Folder>();
    const std::string life = life_command(soup, static_cast<std::uint64_t>(boards));
    const std::string bytes = output_of(*folder, life + " | tee boards | wc -c");
    require(std::stod(bytes) > 2 * soup.cells() * boards, "boards are missing");
    return [=] {
      const std::string command = (from_file ? "cat boards" : life) + " | wc -c";
      const double seconds =
          seconds_for([&] { require(output_of(*folder, command) == bytes, "wrong length"); });
      return soup.cells() * boards / seconds;
    };
  };
}

}  // namespace

Setup program_stepping(const Soup& soup, int processes) {
  return [=]() -> Work {
    const std::uint64_t generations = soup.generations();
    const std::uint64_t expected = reference_checksum(soup, generations);
    const std::string command =
        life_command(soup, generations) + " -p 0 --json -n " + std::to_string(processes);
    return [=, folder = std::make_shared<shell::Folder>()] {
      const std::string summary = output_of(*folder, command);
      require(std::stoull(shell::json_field(summary, "checksum"), nullptr, 16) == expected,
              "wrong checksum");
      return soup.cells() * static_cast<double>(generations) /
             std::stod(shell::json_field(summary, "step_seconds"));
    };
  };
}

Setup program_printing(const Soup& soup, int boards) { return piping_boards(soup, boards, false); }
Setup copying_printed(const Soup& soup, int boards) { return piping_boards(soup, boards, true); }

Setup peer_stepping(const Soup& soup, const std::string& command) {
  return [=]() -> Work {
    const std::string arguments =
        " " + std::to_string(soup.board.width) + " " + std::to_string(soup.generations());
    return [=, folder = std::make_shared<shell::Folder>()] {
      return 1e9 * std::stod(output_of(*folder, command + arguments));
    };
  };
}

}  // namespace bench
