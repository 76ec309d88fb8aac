#pragma once

#include <cassert>
#include <cstddef>
#include <utility>

#include "halolife/layout.hpp"

namespace halolife {

/// A board, or one band of it: a bit a cell, in two buffers, over memory that the caller owns.
/// `StaticGrid` and `HeapGrid` bring their own.
///
/// Rows always go by their number on the whole board, in a band too.
class Grid {
public:
  /// Starts with every cell dead. `memory` holds `layout.words()` words and outlives the grid.
  Grid(const Layout& layout, Word* memory);

  // A copy would share the cells but not know which buffer is current.
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  Grid(Grid&&) = default;
  Grid& operator=(Grid&&) = default;
  ~Grid() = default;

  const Layout& layout() const { return layout_; }
  const Board& board() const { return layout_.board(); }
  int width() const { return board().width; }
  Rows rows() const { return layout_.rows(); }

  /// False for a cell that this grid does not hold.
  bool get(int x, int y) const {
    return holds(x, y) && (row(y)[x / kWordBits] >> (x % kWordBits) & 1) != 0;
  }

  /// Ignores a cell that this grid does not hold, so every band can be given the same drawing.
  void set(int x, int y, bool alive = true) {
    if (!holds(x, y)) return;
    Word& word = row(y)[x / kWordBits];
    const Word bit = Word{1} << (x % kWordBits);
    word = alive ? word | bit : word & ~bit;
  }

  void clear();

  /// The packed cells of row `y`, which may be a halo row. Stepping moves them. Whoever writes
  /// here leaves the bits past the last cell zero.
  Word* row(int y) { return current_ + offset_of(y); }
  const Word* row(int y) const { return current_ + offset_of(y); }

  /// Row `y` of the buffer that the next generation is computed into.
  Word* next_row(int y) { return next_ + offset_of(y); }
  void swap_buffers() { std::swap(current_, next_); }

private:
  bool holds(int x, int y) const { return x >= 0 && x < width() && rows().contains(y); }

  std::ptrdiff_t offset_of(int y) const {
    assert(y >= rows().first - layout_.border() && y < rows().end + layout_.border());
    return std::ptrdiff_t{y - rows().first + layout_.border()} * layout_.stride();
  }

  Layout layout_;
  Word* current_;
  Word* next_;
};

}  // namespace halolife
