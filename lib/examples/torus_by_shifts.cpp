// Life on a torus the way it is taught: shift the board up, down, left and right, add the shifted
// boards into a matrix of neighbor counts, and apply the rule to every cell. The result is then
// checked against the library's own counts and its fast path.

#include <array>
#include <cstdint>
#include <cstdio>

#include "halolife/halolife.hpp"

using namespace halolife;

namespace {

constexpr int kWidth = 37;
constexpr int kHeight = 20;
using Torus = StaticGrid<kWidth, kHeight, Edges::wrap>;
using Matrix = std::array<std::uint8_t, std::size_t{kWidth} * kHeight>;

template <class Visitor>
void for_each_cell(Matrix& matrix, Visitor visit) {
  std::uint8_t* entry = matrix.data();
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) visit(x, y, *entry++);
  }
}

/// Walks the board once around a square, so that each neighbor stops on the cell in turn.
Matrix count_by_shifting(Torus& board) {
  Matrix counts{};
  for (const auto shift : {shift_up, shift_right, shift_down, shift_down, shift_left, shift_left,
                           shift_up, shift_up}) {
    shift(board);
    for_each_cell(counts, [&](int x, int y, std::uint8_t& count) {
      if (board.get(x, y)) ++count;
    });
  }
  shift_right(board);
  shift_down(board);
  return counts;
}

}  // namespace

int main() {
  Torus by_hand;
  Torus fast;
  fill_random(by_hand, 1, 0.35);
  fill_random(fast, 1, 0.35);
  const Stepper stepper(rules::kLife);

  for (int generation = 1; generation <= 100; ++generation) {
    Matrix counts = count_by_shifting(by_hand);
    Matrix library_counts{};
    count_neighbors(by_hand, Neighborhood::kMoore, by_hand.rows(), library_counts.data());

    for_each_cell(counts, [&](int x, int y, int count) {
      by_hand.set(x, y, count == 3 || (count == 2 && by_hand.get(x, y)));
    });

    if (counts != library_counts || !stepper.step(fast).ok() ||
        checksum(by_hand) != checksum(fast)) {
      std::printf("generation %d differs\n", generation);
      return 1;
    }
  }
  std::printf("100 generations agree; %d cells are alive\n", static_cast<int>(population(fast)));
}
