// Trying out hex rule sets. A rule is a neighborhood and anything callable with a `Cell`.

#include <array>
#include <cstdio>

#include "halolife/halolife.hpp"

using namespace halolife;

namespace {

constexpr Rule kTwoBorn{Neighborhood::kHex6, [](Cell cell) {
                          return cell.alive ? cell.near == 3 || cell.near == 4 : cell.near == 2;
                        }};

/// `hex12` with far neighbors that weigh 0.4.
constexpr Rule kHeavyFar{Neighborhood::kHex12, WeightedSum{10, 4, {23, 29}, {20, 33}}};

}  // namespace

int main() {
  for (const Rule& rule : {rules::kHex6, kTwoBorn, rules::kHex12, kHeavyFar}) {
    StaticGrid<24, 8> board;
    fill_random(board, 1, 0.4);
    if (!Stepper(rule).step(board, 5).ok()) return 1;

    std::printf("%s\n", rule.name().c_str());
    for (int y = 0; y < board.rows().end; ++y) {
      std::array<char, printed_row_bytes(24) + 1> line{};
      print_cells(board, y, Lattice::hex, CellMarks{}, line.data());
      std::printf("%s", line.data());
    }
  }
}
