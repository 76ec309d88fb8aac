#pragma once

// The things that are timed. Each of ours checks its result before it gives a rate.

#include <algorithm>
#include <cstdint>
#include <string>

#include "comparison.hpp"
#include "halolife/halolife.hpp"

namespace bench {

/// A half-full random board, and what to do with it.
struct Soup {
  halolife::Board board;
  std::string rule = "B3/S23";
  halolife::Kernel kernel = halolife::fastest_kernel();

  double cells() const { return static_cast<double>(board.width) * board.height; }

  /// Enough for some tens of milliseconds, and for cache blocking to show.
  std::uint64_t generations() const {
    const double updates = kernel == halolife::Kernel::scalar ? 2e9 : 2e10;
    return static_cast<std::uint64_t>(std::clamp(updates / cells(), 64.0, 1e6));
  }
};

/// The checksum after `generations`, from another kernel than the soup's.
std::uint64_t reference_checksum(const Soup& soup, std::uint64_t generations);

// Through the library.
Setup stepping(const Soup& soup);
Setup single_steps(const Soup& soup);
Setup filling(const Soup& soup, double probability);
Setup writing_rle(const Soup& soup);
Setup reading_rle(const Soup& soup);
Setup reading_board(const Soup& soup);

// Through `life`.
Setup program_stepping(const Soup& soup, int processes);
Setup program_printing(const Soup& soup, int boards);

/// Pipes the bytes that `program_printing` makes through `cat`.
Setup copying_printed(const Soup& soup, int boards);

/// Runs `command SIDE GENERATIONS`, which prints its rate in 10^9 cell updates a second.
Setup peer_stepping(const Soup& soup, const std::string& command);

}  // namespace bench
