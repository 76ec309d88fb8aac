#pragma once

#include <array>
#include <cstddef>

#include "halolife/grid.hpp"

namespace halolife {

namespace detail {

/// A base class, so that the memory exists before the `Grid` over it.
template <std::size_t Words>
struct InlineMemory {
  alignas(kAlignment) std::array<Word, Words> memory;
};

}  // namespace detail

/// A whole board that holds its own cells, with its size fixed at compile time.
template <int Width, int Height, Edges Beyond = Edges::dead>
class StaticGrid : private detail::InlineMemory<Layout({Width, Height, Beyond}).words()>,
                   public Grid {
  static constexpr Board kBoard{Width, Height, Beyond};
  static_assert(kBoard.has_valid_size(), "a side is 1 to 1,048,576 cells");

public:
  StaticGrid() : Grid(kBoard, this->memory.data()) {}

  // The grid points into this very object.
  StaticGrid(StaticGrid&&) = delete;
  StaticGrid& operator=(StaticGrid&&) = delete;
};

}  // namespace halolife
