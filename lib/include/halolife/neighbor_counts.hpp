#pragma once

#include <cstdint>

#include "halolife/grid.hpp"
#include "halolife/neighborhood.hpp"

namespace halolife {

/// Writes the neighbor-count matrix of `rows` to `counts`: a byte a cell, `grid.width()` a row.
/// Both rings count, unweighted. A band needs a freshly filled halo; a whole board does not.
void count_neighbors(const Grid& grid, const Neighborhood& neighborhood, Rows rows,
                     std::uint8_t* counts);

}  // namespace halolife
