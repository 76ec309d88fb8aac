#pragma once

// Each format has a survey, which checks the text and plans, and a reader, which fills a grid.

#include "halolife/pattern_reader.hpp"
#include "text/cursor.hpp"

namespace halolife::detail {

/// Both start with the cursor at the top of the file. `placement.start` is where cells begin.
Status survey_rle(Cursor& cursor, const ReadOptions& options, Setup& setup,
                  CellPlacement& placement);
Status survey_board(Cursor& cursor, const ReadOptions& options, Setup& setup,
                    CellPlacement& placement);

/// Both start with the cursor at `placement.start`.
Status read_rle(Cursor& cursor, const CellPlacement& placement, Grid& grid);
Status read_board(Cursor& cursor, const Setup& setup, Grid& grid);

/// Whether the line at the cursor belongs to a board file, rather than being a title above one.
bool starts_board(Cursor& cursor);

}  // namespace halolife::detail
