#pragma once

#include <string_view>

#include "halolife/rule.hpp"

namespace life {

enum class CellStyle { rank, cross, binary, neighbors };

/// `life` and `hexlife` are one program with two sets of defaults.
struct Program {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;
  halolife::Rule rule;
  int side;
  double probability;
  CellStyle lone_cells;  ///< how one process prints; several print their ranks
  bool prints_start;
  bool caps_bare_boards;
};

/// The whole of `main`. Returns the exit status.
int run(const Program& program, int argc, char** argv);

}  // namespace life
