// Puts the cells of an RLE file in their place on a board.

#include <algorithm>
#include <limits>

#include "bits.hpp"
#include "text/formats.hpp"
#include "text/golly.hpp"
#include "text/rle_header.hpp"
#include "text/rle_runs.hpp"

namespace halolife::detail {
namespace {

using Coordinate = std::int64_t;

/// Dead cells around a pattern that comes with no board.
constexpr int kMargin = 10;

/// Some runs of one row, from left to right, on the grid that the file states.
struct Batch {
  Coordinate row;
  Coordinate left;  ///< the column that the runs count from
  const Run* begin;
  const Run* end;

  Coordinate first_column() const { return left + begin->x; }
  Coordinate last_column() const { return left + end[-1].x + end[-1].length - 1; }
};

template <class Visitor>
Status for_each_batch(Cursor& cursor, const CellPlacement& placement, Visitor visit) {
  RleRuns runs(cursor);
  while (runs.next()) {
    const Coordinate row = placement.first_y + runs.y();
    const Coordinate left = placement.first_x - (placement.is_sheared ? golly::shear(row) : 0);
    if (placement.period == 0) {
      visit(Batch{row, left, runs.begin(), runs.end()});
      continue;
    }
    for (const Run run : runs) {
      const auto column = static_cast<int>(wrapped<Coordinate>(left + run.x, placement.period));
      const int before_seam = std::min(run.length, placement.period - column);
      for (const Run& part : {Run{column, before_seam}, Run{0, run.length - before_seam}}) {
        if (part.length > 0) visit(Batch{row, 0, &part, &part + 1});
      }
    }
  }
  return runs.status();
}

/// A hex pattern keeps its shape over an odd number of rows if its odd rows move one cell further.
constexpr int hex_nudge(bool is_hex, Coordinate row, Coordinate move_y) {
  return is_hex ? static_cast<int>(row & move_y & 1) : 0;
}

/// The first and last of some coordinates.
struct Span {
  Coordinate first = std::numeric_limits<Coordinate>::max();
  Coordinate last = std::numeric_limits<Coordinate>::min();

  void include(Coordinate from, Coordinate to) {
    first = std::min(first, from);
    last = std::max(last, to);
  }
  bool empty() const { return first > last; }
  Coordinate length() const { return empty() ? 0 : last - first + 1; }
  bool fits(Coordinate move, int side) const {
    return empty() || (first + move >= 0 && last + move < side);
  }
  Coordinate move_to_center(int side) const {
    return empty() ? 0 : side / 2 - length() / 2 - first;
  }
};

/// The bounding box of the live cells. A hex pattern's columns depend on how far down it moves.
class Bounds {
public:
  void include(const Batch& batch, bool is_hex) {
    const int nudge = hex_nudge(is_hex, batch.row, 1);
    rows_.include(batch.row, batch.row);
    after_even_move_.include(batch.first_column(), batch.last_column());
    after_odd_move_.include(batch.first_column() + nudge, batch.last_column() + nudge);
  }

  const Span& rows() const { return rows_; }
  const Span& columns(Coordinate move_y) const {
    return move_y % 2 == 0 ? after_even_move_ : after_odd_move_;
  }

  bool fit(Coordinate move_x, Coordinate move_y, Size size) const {
    return rows_.fits(move_y, size.height) && columns(move_y).fits(move_x, size.width);
  }

  /// The size that the cells need with their first row on top.
  Size size() const {
    return {static_cast<int>(columns(rows_.first).length()), static_cast<int>(rows_.length())};
  }

private:
  Span rows_;
  Span after_even_move_;
  Span after_odd_move_;
};

bool has_finite_grid(const RleHeader& header) {
  return header.grid && header.grid->has_valid_size();
}

/// Relates the file's cells to the grid that it states, if we run that surface.
Status map_onto_stated_grid(const RleHeader& header, bool is_hex, CellPlacement& placement) {
  const Board grid = *header.grid;
  if (is_hex && !grid.wraps() && !header.is_hex_rectangle) {
    return {Error::unsupported_surface, header.grid_position};
  }
  const Coordinate wanted_shift = is_hex && grid.wraps() ? golly::hex_torus_shift(grid.size()) : 0;
  if ((header.torus_shift - wanted_shift) % grid.width != 0) {
    return {Error::unsupported_surface, header.grid_position};
  }

  const RleHeader::Corner corner = header.corner.value_or(
      RleHeader::Corner{golly::origin(header.claimed.width), golly::origin(header.claimed.height)});
  placement.first_x = corner.x - golly::origin(grid.width);
  placement.first_y = corner.y - golly::origin(grid.height);
  placement.period = is_hex && grid.wraps() ? grid.width : 0;
  return {};
}

Size size_with_margin(const Setup& setup, const ReadOptions& options) {
  const auto side = [](int content, int least) {
    return std::clamp(content + 2 * kMargin, std::min(least, kMaxSide), kMaxSide);
  };
  Size size{side(setup.content.width, options.default_size.width),
            side(setup.content.height, options.default_size.height)};
  if (setup.board.wraps() && setup.rule.neighborhood().is_hex()) size.height += size.height % 2;
  return size;
}

/// Keeps the pattern where it is, relative to the center of its own grid.
bool keep_position(const Bounds& bounds, Size own, Size size, CellPlacement& placement) {
  placement.move_x = golly::origin(own.width) - golly::origin(size.width);
  placement.move_y = golly::origin(own.height) - golly::origin(size.height);
  return bounds.fit(placement.move_x, placement.move_y, size);
}

bool center(const Bounds& bounds, Size size, CellPlacement& placement) {
  // A hex pattern may be a cell narrower one row up or down.
  for (const int rows_off_center : {0, -1, 1}) {
    placement.move_y = bounds.rows().move_to_center(size.height) + rows_off_center;
    placement.move_x = bounds.columns(placement.move_y).move_to_center(size.width);
    if (bounds.fit(placement.move_x, placement.move_y, size)) return true;
  }
  return false;
}

Status place(const RleHeader& header, const Bounds& bounds, Size size, CellPlacement& placement) {
  if (has_finite_grid(header)) {
    const Size own = header.grid->size();
    if (header.corner && !bounds.fit(0, 0, own)) {
      return {Error::outside_own_grid, header.grid_position};
    }
    if (keep_position(bounds, own, size, placement)) return {};
  }
  return center(bounds, size, placement) ? Error::none : Error::pattern_does_not_fit;
}

}  // namespace

Status survey_rle(Cursor& cursor, const ReadOptions& options, Setup& setup,
                  CellPlacement& placement) {
  RleHeader header;
  if (const Status status = read_rle_header(cursor, placement.start, header); !status.ok()) {
    return status;
  }
  if (!options.rule && !header.rule_status.ok()) return header.rule_status;
  setup.rule = options.rule.value_or(header.rule.value_or(options.default_rule));
  setup.generation = header.generation;
  setup.board.edges = options.edges.value_or(header.grid.value_or(Board{}).edges);

  placement.start = cursor.position();
  placement.is_sheared = setup.rule.neighborhood().is_hex();
  if (has_finite_grid(header)) {
    // A saved board comes back cell for cell, even to be run under a rule of the other lattice.
    placement.is_sheared = header.rule.value_or(setup.rule).neighborhood().is_hex();
    const Status status = map_onto_stated_grid(header, placement.is_sheared, placement);
    if (!status.ok()) return status;
  } else if (header.grid && !options.size) {
    return {Error::infinite_surface, header.grid_position};
  }

  Bounds bounds;
  const Status status = for_each_batch(
      cursor, placement, [&](const Batch& batch) { bounds.include(batch, placement.is_sheared); });
  if (!status.ok()) return status;
  setup.content = bounds.size();
  if (std::max(setup.content.width, setup.content.height) > kMaxSide) {
    return Error::pattern_too_large;
  }

  const Size size = options.size.value_or(
      has_finite_grid(header) ? header.grid->size() : size_with_margin(setup, options));
  setup.board.width = size.width;
  setup.board.height = size.height;
  const Status placed = place(header, bounds, size, placement);
  if (placed.ok())
    setup.content.width = static_cast<int>(bounds.columns(placement.move_y).length());
  return placed;
}

Status read_rle(Cursor& cursor, const CellPlacement& placement, Grid& grid) {
  bool fits = true;
  const Status status = for_each_batch(cursor, placement, [&](Batch batch) {
    batch.left += placement.move_x + hex_nudge(placement.is_sheared, batch.row, placement.move_y);
    batch.row += placement.move_y;
    fits &= batch.first_column() >= 0 && batch.last_column() < grid.width() && batch.row >= 0 &&
            batch.row < grid.board().height;
    if (!fits || !grid.rows().contains(static_cast<int>(batch.row))) return;

    Word* row = grid.row(static_cast<int>(batch.row));
    for (const Run* run = batch.begin; run != batch.end; ++run) {
      add_run(row, static_cast<int>(batch.left + run->x), run->length);
    }
  });
  return fits ? status : Error::pattern_does_not_fit;
}

}  // namespace halolife::detail
