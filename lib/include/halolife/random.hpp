#pragma once

#include <cstdint>

#include "halolife/grid.hpp"

namespace halolife {

/// A chance from 0 to 1, in steps of 2^-32. Made at compile time, it needs no floating point.
class Probability {
public:
  static constexpr std::uint64_t kCertain = std::uint64_t{1} << 32;

  constexpr Probability(double chance)
      : numerator_(chance >= 1  ? kCertain
                   : chance > 0 ? static_cast<std::uint64_t>(chance * kCertain)
                                : 0) {}

  constexpr std::uint64_t numerator() const { return numerator_; }

private:
  std::uint64_t numerator_;
};

/// Replaces the grid's cells with random ones. A cell depends on the seed, the chance and its
/// place on the board alone, so bands fill themselves and agree with a whole grid.
void fill_random(Grid& grid, std::uint64_t seed, Probability alive);

}  // namespace halolife
