#pragma once

#include "options.hpp"
#include "program.hpp"
#include "start.hpp"
#include "world.hpp"

namespace life {

/// Everything that a process needs to play its part in a run.
struct Game {
  const World& world;
  const Program& program;
  const Options& options;
  Start& start;
  bool in_color;
};

/// Refuses what would otherwise fail only once the game had started, or at its end.
void check_before_playing(const Game& game);

/// Fills the board, steps and prints it, saves it and reports.
void play(const Game& game);

}  // namespace life
