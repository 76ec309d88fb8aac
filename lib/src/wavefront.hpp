#pragma once

#include <array>

#include "halolife/grid.hpp"
#include "halolife/neighborhood.hpp"
#include "kernels/sweep.hpp"

namespace halolife::detail {

/// Cache blocking: carries one tile of a band through many generations before touching the next.
///
/// Each generation the tile leans back, up and to the left, onto cells whose neighbors are all
/// ready. It never overwrites a cell that a later tile still needs, so two buffers are enough.
///
///     generation 3   1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4
///     generation 2   1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4      the order of the tiles,
///     generation 1   1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3      along either axis
class Wavefront {
public:
  Wavefront(Grid& band, const Neighborhood& neighborhood, SweepFunction sweep,
            const Word* coefficients);

  /// Advances the band, given a halo that is deep enough.
  void advance(int generations);

private:
  void pass(int depth, int generations_left);
  void sweep_tile(Rows rows, int first_column, int end_column, int level);
  Rows needed_rows(int generations_left) const;
  void fill_seam(Rows rows);

  Grid& band_;
  int reach_;
  int lean_;        ///< rows that a tile leans back each generation
  int columns_;     ///< a row's width, in units of kVectorWords
  int seam_cells_;  ///< cells copied past each end of a torus row that does not fill its words
  SweepFunction sweep_function_;
  std::array<Word, kMaskWords> masks_{};
  Sweep sweep_{};
};

}  // namespace halolife::detail
