#include "halolife/grid.hpp"

#include <algorithm>

namespace halolife {

Grid::Grid(const Layout& layout, Word* memory)
    : layout_(layout), current_(memory), next_(memory + layout.buffer_words()) {
  assert(layout.is_valid());
  std::fill_n(memory, layout.words(), Word{0});
}

void Grid::clear() { std::fill_n(current_, layout_.buffer_words(), Word{0}); }

}  // namespace halolife
