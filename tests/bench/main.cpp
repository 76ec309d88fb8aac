// What is compared with what, and the targets. docs/performance.md explains how to run it.

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <string>

#include "work.hpp"

namespace {

using namespace bench;
using halolife::Board;
using halolife::Edges;
using halolife::Kernel;

std::string name_of(const Board& board) {
  return std::to_string(board.width) + "x" + std::to_string(board.height);
}

void add_peer(const char* variable, Kernel kernel) {
  const char* command = std::getenv(variable);
  if (command == nullptr || !is_available(kernel)) return;
  const std::string prefix = std::string("peer/") + name_of(kernel) + "/";
  const auto soup = [&](int side) { return Soup{{side, side}, "B3/S23", kernel}; };
  for (const int side : {1024, 4096, 16384, 65536}) {
    compare(prefix + name_of(soup(side).board), program_stepping(soup(side), 1),
            peer_stepping(soup(side), command), 1.3);
  }
  compare(prefix + "256x256_to_1024x1024", program_stepping(soup(256), 1),
          peer_stepping(soup(1024), command), 1.0);
}

/// All against B3/S23 with dead edges.
void add_rules(const Board& board) {
  const Soup life{board};
  const std::string suffix = "/" + name_of(board);
  const Board torus{board.width, board.height, Edges::wrap};
  compare("rule/torus" + suffix, stepping({torus}), stepping(life), 0.9);
  for (const auto& [rule, target] : {std::pair{"B3/S23H", 0.9},
                                     {"hex12", 0.4},
                                     {"B3678/S34678", 0.5},
                                     {"B2/S34H", 0.5},
                                     {"B13/S012V", 0.5}}) {
    compare("rule/" + std::string(rule) + suffix, stepping({board, rule}), stepping(life), target);
  }
}

void add_stepping() {
  const Soup life{{1024, 1024}};
  for (const Kernel kernel : halolife::kKernels) {
    if (!is_available(kernel)) continue;
    measure(std::string("kernel/") + name_of(kernel), stepping({life.board, life.rule, kernel}));
  }
  for (const Board board : {Board{1000, 1000}, {4097, 3001}, {100, 100000}, {100000, 100}}) {
    compare("size/" + name_of(board), stepping({board}), stepping(life), 0.6);
  }
  for (const Board board : {Board{24, 24}, {100, 100}, {256, 256}}) {
    compare("size/" + name_of(board), stepping({board}), stepping(life), 0);
  }
  for (const Board board : {Board{24, 24}, {1024, 1024}, {16384, 16384}}) {
    compare("single_steps/" + name_of(board), single_steps({board}), stepping({board}), 0);
  }
  for (const Board board : {Board{1000, 1000}, {4096, 4096}}) add_rules(board);
}

void add_processes() {
  for (const Board board : {Board{4096, 4096}, {16384, 16384}}) {
    const Soup soup{board};
    compare("mpi/2_to_1/" + name_of(board), program_stepping(soup, 2), program_stepping(soup, 1),
            1.85);
    compare("mpi/4_to_2/" + name_of(board), program_stepping(soup, 4), program_stepping(soup, 2),
            0.85);
  }
}

void add_input_and_output() {
  const Soup soup{{4096, 4096}};
  compare("fill/to_one_generation", filling(soup, 0.4), stepping(soup), 0.01);
  measure("text/write_rle", writing_rle(soup));
  measure("text/read_rle", reading_rle(soup));
  measure("text/read_board", reading_board(soup));
  for (const auto& [side, boards] : {std::pair{24, 100000}, {1024, 50}}) {
    const Soup printed{{side, side}};
    compare("text/print_to_cat/" + name_of(printed.board), program_printing(printed, boards),
            copying_printed(printed, boards), 1.0 / 3);
  }
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

  add_peer("HALOLIFE_PEER", halolife::fastest_kernel());
  add_peer("HALOLIFE_PEER_AVX2", Kernel::avx2);
  add_stepping();
  add_processes();
  add_input_and_output();

  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return has_failed() ? 1 : 0;
}
