#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "halolife/board.hpp"
#include "halolife/kernel.hpp"
#include "halolife/rule.hpp"
#include "program.hpp"

namespace life {

enum class ColorMode { automatic, always, never };
enum class FileFormat { text, rle };

struct OutputPath {
  std::string path;
  FileFormat format;
};

/// The command line. What is left out has a default that depends on the program or the input.
struct Options {
  std::optional<int> processes;
  std::optional<halolife::Size> size;
  std::optional<halolife::Rule> rule;
  std::optional<halolife::Edges> edges;
  std::optional<double> probability;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> input;
  std::optional<OutputPath> output;
  std::optional<CellStyle> cells;
  std::uint64_t generations = 10;
  std::uint64_t print_every = 1;
  halolife::Kernel kernel = halolife::fastest_kernel();
  ColorMode color = ColorMode::automatic;
  bool json = false;
  bool quiet = false;
  bool help = false;
  bool version = false;

  /// Each option again as one `--name=value` word, which a launcher cannot take for its own.
  std::vector<std::string> arguments;
};

/// Throws a usage `Failure`.
Options parse_options(int argc, char** argv);

std::string help_text(const Program& program);

}  // namespace life
