#pragma once

// The boundary between the portable library and the files built for one instruction set.
// Only plain data crosses it: an inline function used on both sides could be linked in its
// AVX-512 form and crash an older processor.

#include <cstddef>
#include <cstdint>

#include "halolife/stepper.hpp"

namespace halolife::detail {

/// The logic that turns a neighborhood into the next state. The first three are wired for one
/// rule each. The others look any rule up in its `Coefficients`.
enum class Circuit : std::uint8_t {
  life,
  hex6_life,
  hex12_life,
  moore_table,
  von_neumann_table,
  hex6_table,
  hex12_table,
};

inline constexpr int kMaskWords = 2 * kVectorWords;

/// One generation of a rectangle of cells.
struct Sweep {
  const Word* from;  ///< the start of its first row, in the buffer to read
  Word* to;          ///< the same in the buffer to write
  std::ptrdiff_t stride;
  int rows;
  bool starts_on_odd_row;
  int first_word;  ///< a multiple of kVectorWords
  int end_word;
  int row_words;
  bool wraps;          ///< whether a row's last word and its first are neighbors
  int unmasked_words;  ///< words from here on have padding, to be cleared
  const Word* masks;   ///< the cells in a row's last kMaskWords words; short rows repeat
  const Word* coefficients;
};

// Each returns null if the compiler was not asked for its instruction set.
SweepFunction scalar_sweep(Circuit circuit);
SweepFunction neon_sweep(Circuit circuit);
SweepFunction avx2_sweep(Circuit circuit);
SweepFunction avx512_sweep(Circuit circuit);

/// Null if `kernel` cannot run here.
SweepFunction find_sweep(Kernel kernel, Circuit circuit);

}  // namespace halolife::detail
