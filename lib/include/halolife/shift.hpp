#pragma once

#include "halolife/grid.hpp"

namespace halolife {

// Each moves every cell of a whole board one place. What leaves at one edge comes back at the
// opposite one, whatever the board's edges are. Hex shapes survive only an even number of
// vertical shifts.

void shift_up(Grid& grid);
void shift_down(Grid& grid);
void shift_left(Grid& grid);
void shift_right(Grid& grid);

}  // namespace halolife
