#include "report.hpp"

#include <cstdio>
#include <iomanip>
#include <sstream>

namespace life {

std::string size_text(halolife::Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::string settings_line(const Settings& settings) {
  std::ostringstream line;
  line << size_text(settings.board.size()) << ", rule " << settings.rule.name().view() << ", "
       << (settings.board.wraps() ? "wrapping" : "dead") << " edges, " << settings.processes
       << (settings.processes == 1 ? " process, " : " processes, ")
       << (settings.seed ? "seed " + std::to_string(*settings.seed) : "from a file (no seed)");
  return line.str();
}

std::string json_line(const Settings& settings, const Result& result) {
  // Every string here is our own and needs no escaping.
  std::ostringstream line;
  line << R"({"width":)" << settings.board.width << R"(,"height":)" << settings.board.height
       << R"(,"rule":")" << settings.rule.name().view() << R"(","edges":")"
       << (settings.board.wraps() ? "wrap" : "dead") << R"(","generation":)" << result.generation
       << R"(,"population":)" << result.population << R"(,"checksum":")" << std::hex
       << std::setfill('0') << std::setw(16) << result.checksum << R"(","processes":)" << std::dec
       << settings.processes << R"(,"kernel":")" << name_of(settings.kernel) << R"(","seed":)"
       << (settings.seed ? std::to_string(*settings.seed) : "null") << R"(,"step_seconds":)"
       << std::fixed << std::setprecision(9) << result.step_seconds << "}\n";
  return line.str();
}

void say(const Program& program, std::string_view message) {
  std::ostringstream line;
  line << program.name << ": " << std::hex << std::setfill('0');
  for (const char character : message) {
    const int byte = static_cast<unsigned char>(character);
    if (byte < ' ' || byte == '\x7f') {
      line << "\\x" << std::setw(2) << byte;
    } else {
      line << character;
    }
  }
  line << '\n';
  std::fputs(line.str().c_str(), stderr);
}

}  // namespace life
