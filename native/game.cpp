#include "game.hpp"

#include <algorithm>

#include "board_output.hpp"
#include "failure.hpp"
#include "halolife/census.hpp"
#include "output_file.hpp"
#include "report.hpp"
#include "simulation.hpp"

namespace life {
namespace {

CellStyle default_cells(const Game& game) {
  return game.world.size() > 1 ? CellStyle::rank : game.program.lone_cells;
}

void announce(const Game& game, const Settings& settings) {
  if (!game.options.quiet) say(game.program, settings_line(settings));
  const halolife::Setup& setup = game.start.setup();
  if (setup.drops_live_cells && !game.options.size) {
    say(game.program, "live cells outside the default " + size_text(setup.board.size()) +
                          " were left out; -size " + size_text(setup.content) + " keeps them");
  }
}

/// Steps to the last generation, printing those that `-p` divides.
void step_and_print(const Game& game, Simulation& simulation) {
  const Options& options = game.options;
  const std::uint64_t every = options.print_every;
  if (every == 0) {
    simulation.advance(options.generations);
    return;
  }

  BoardPrinter printer(
      game.world,
      make_renderer(options.cells.value_or(default_cells(game)), simulation.rule().neighborhood(),
                    game.world.rank(), game.in_color),
      StandardOutput::write);
  // Boards that follow within a moment share a write. Others must not wait in the buffer.
  constexpr double kMomentOfCells = 1e6;
  const halolife::Board& board = simulation.band().board();
  const bool is_slow = static_cast<double>(every) * board.width * board.height > kMomentOfCells;
  const auto print = [&] {
    printer.print(simulation);
    if (is_slow) game.world.on_root(StandardOutput::flush);
  };

  const auto is_due = [&] { return simulation.generation() % every == 0; };
  if (options.generations == 0 || (game.program.prints_start && is_due())) print();

  const std::uint64_t last = simulation.generation() + options.generations;
  while (simulation.generation() < last) {
    const std::uint64_t until_due = every - simulation.generation() % every;
    simulation.advance(std::min(until_due, last - simulation.generation()));
    if (is_due()) print();
  }
  game.world.on_root(StandardOutput::flush);
}

void save(const Game& game, Simulation& simulation) {
  // Neighbor counts could not be read back, so the file gets the cells.
  CellStyle style = game.options.cells.value_or(default_cells(game));
  if (style == CellStyle::neighbors) style = default_cells(game);
  save_board(game.world, simulation, *game.options.output, style);
}

void summarize(const World& world, const Settings& settings, const Simulation& simulation) {
  const Result result{simulation.generation(), world.sum(population(simulation.band())),
                      world.sum(checksum(simulation.band())), world.max(simulation.step_seconds())};
  world.on_root([&] {
    StandardOutput::write(json_line(settings, result));
    StandardOutput::flush();
  });
}

}  // namespace

void check_before_playing(const Game& game) {
  const Options& options = game.options;
  const halolife::Setup& setup = game.start.setup();
  game.world.together([&] {
    if (is_available(options.kernel)) return;
    throw Failure(std::string("this processor cannot run the ") + name_of(options.kernel) +
                  " kernel; its fastest is " + name_of(halolife::fastest_kernel()));
  });

  game.world.on_root([&] {
    if (!options.output) return;
    const std::string& path = options.output->path;
    if (setup.is_cropped() && game.start.file()->is_same_file_as(path)) {
      throw Failure("will not overwrite " + path + ", because its " + size_text(setup.content) +
                    " board is cropped to " + size_text(setup.board.size()) + "; use another name");
    }
    OutputFile::check_writable(path);
  });

  const halolife::Partition partition(setup.board, game.world.size());
  require_memory(game.world, partition.layout(game.world.rank(), setup.rule.neighborhood()));
}

void play(const Game& game) {
  const World& world = game.world;
  const Options& options = game.options;
  const halolife::Setup& setup = game.start.setup();
  const Settings settings{setup.board, setup.rule, world.size(), options.kernel, game.start.seed()};

  Simulation simulation(world, setup, options.kernel);
  game.start.fill(simulation.band());
  world.on_root([&] { announce(game, settings); });

  try {
    step_and_print(game, simulation);
  } catch (const Failure& failure) {
    // A closed pipe is quiet only when it costs the user nothing.
    if (failure.kind() != Failure::Kind::closed_pipe || !options.output) throw;
    throw Failure(options.output->path + " was not saved, because " + failure.what() + " early");
  }
  if (options.output) save(game, simulation);
  if (options.json) summarize(world, settings, simulation);
}

}  // namespace life
