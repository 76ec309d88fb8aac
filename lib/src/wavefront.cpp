#include "wavefront.hpp"

#include <algorithm>

#include "bits.hpp"

namespace halolife::detail {
namespace {

/// A tile's two buffers fit a 32 KB level-1 cache.
constexpr int kTileWords = 2048;
constexpr int kTileColumns = 8;

/// Generations for each trip through the band.
constexpr int kMostDepth = 64;

/// A shallower pass over long rows waits on memory, which flat tiles read more nearly in order.
constexpr int kLeastDeepPass = 4;
constexpr int kFlatTileRows = 8;

}  // namespace

Wavefront::Wavefront(Grid& band, const Neighborhood& neighborhood, SweepFunction sweep,
                     const Word* coefficients)
    : band_(band),
      reach_(neighborhood.reach()),
      lean_(neighborhood.is_hex() ? 2 : reach_),  // hex kernels like to start on even rows
      columns_((band.layout().row_words() + kVectorWords - 1) / kVectorWords),
      sweep_function_(sweep) {
  const int words = band.layout().row_words();
  const int padding = words * kWordBits - band.width();
  seam_cells_ = band.board().wraps() ? std::min(padding, kWordBits) / 2 : 0;

  if (padding > 0) {
    int word = words;
    for (auto mask = masks_.rbegin(); mask != masks_.rend(); ++mask) {
      word = (word == 0 ? words : word) - 1;
      *mask = low_bits(band.width() - word * kWordBits);
    }
  }
  sweep_.stride = band.layout().stride();
  sweep_.row_words = words;
  sweep_.wraps = band.board().wraps();
  sweep_.masks = masks_.data();
  sweep_.coefficients = coefficients;
}

void Wavefront::advance(int generations) {
  const int most_depth = seam_cells_ > 0 ? seam_cells_ / reach_ : kMostDepth;
  while (generations > 0) {
    const int depth = std::min(generations, most_depth);
    if (seam_cells_ > 0) fill_seam(needed_rows(generations));
    pass(depth, generations);
    if (depth % 2 != 0) band_.swap_buffers();
    generations -= depth;
  }
}

void Wavefront::pass(int depth, int generations_left) {
  const Rows all = needed_rows(generations_left - 1);
  const int tile_words = std::min(sweep_.row_words, kTileColumns * kVectorWords);
  const bool is_flat = depth < kLeastDeepPass && columns_ > kTileColumns;
  const int tile_rows = is_flat ? kFlatTileRows : kTileWords / tile_words & ~1;

  // Along an axis that one tile covers, there is nothing to lean away from.
  const int lean_up = all.count() > tile_rows ? lean_ : 0;
  const int lean_left = columns_ > kTileColumns ? 1 : 0;
  // A torus row has no end to start from, so its start drifts right as fast as tiles lean left.
  const int drift = sweep_.wraps ? lean_left : 0;

  const int first_top = lean_up > 0 ? all.first & ~1 : all.first;
  for (int top = first_top; top < all.end + (depth - 1) * lean_up; top += tile_rows) {
    for (int left = 0; left < columns_ + (depth - 1) * (lean_left + drift); left += kTileColumns) {
      for (int level = 0; level < depth; ++level) {
        const Rows needed = needed_rows(generations_left - 1 - level);
        const int y = top - level * lean_up;
        const int x = left - level * lean_left;
        const int start = level * drift;

        // The seam lives in the padding, so it is cleared only at the end of the pass.
        const bool keeps_padding = seam_cells_ > 0 && level < depth - 1;
        sweep_.unmasked_words = keeps_padding ? sweep_.row_words : band_.width() / kWordBits;
        sweep_tile({std::max(y, needed.first), std::min(y + tile_rows, needed.end)},
                   std::max(x, start), std::min(x + kTileColumns, start + columns_), level);
      }
    }
  }
}

void Wavefront::sweep_tile(Rows rows, int first_column, int end_column, int level) {
  if (rows.empty()) return;
  sweep_.from = level % 2 == 0 ? band_.row(rows.first) : band_.next_row(rows.first);
  sweep_.to = level % 2 == 0 ? band_.next_row(rows.first) : band_.row(rows.first);
  sweep_.rows = rows.count();
  sweep_.starts_on_odd_row = rows.first % 2 != 0;

  // A tile that has drifted over the end of a torus row is swept in two parts.
  while (first_column < end_column) {
    const int first = first_column < columns_ ? first_column : first_column % columns_;
    const int count = std::min(end_column - first_column, columns_ - first);
    sweep_.first_word = first * kVectorWords;
    sweep_.end_word = std::min((first + count) * kVectorWords, sweep_.row_words);
    sweep_function_(sweep_);
    first_column += count;
  }
}

/// The band's rows, and as much of its halo as the generations still to come depend on.
Rows Wavefront::needed_rows(int generations_left) const {
  const Rows own = band_.rows();
  if (sweep_.wraps) {
    return {own.first - generations_left * reach_, own.end + generations_left * reach_};
  }
  return {std::max(own.first - generations_left * reach_, 0),
          std::min(own.end + generations_left * reach_, band_.board().height)};
}

/// Kernels wrap a row at a word boundary. Copies of its two ends in the padding make that right
/// for the real cells, until the mismatch between the copies has spread through them.
///
///     | the row's cells | its first few | ... | its last few |
void Wavefront::fill_seam(Rows rows) {
  const Board board = band_.board();
  const int count = seam_cells_;
  const int last_few = wrapped(-count, board.width);
  const int row_bits = sweep_.row_words * kWordBits;
  const std::ptrdiff_t stride = sweep_.stride;
  Word* row = band_.row(rows.first);
  for (int y = rows.first; y < rows.end; ++y, row += stride) {
    const Word first_cells = read_cells_beyond(row, board, 0, count);
    const Word last_cells = read_cells_beyond(row, board, last_few, count);
    add_cells(row, board.width, count, first_cells);
    add_cells(row, row_bits - count, count, last_cells);
  }
}

}  // namespace halolife::detail
