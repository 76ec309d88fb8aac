#pragma once

#include <cstdint>
#include <optional>

#include "halolife/pattern_reader.hpp"
#include "text/cursor.hpp"

namespace halolife::detail {

/// What an RLE file says above its cells.
struct RleHeader {
  struct Corner {
    std::int64_t x = 0;
    std::int64_t y = 0;
  };

  Size claimed;  ///< `x` and `y`, which can be wrong
  std::optional<Rule> rule;
  Status rule_status;  ///< why a rule that the file names cannot be run
  std::uint64_t generation = 0;
  std::optional<Corner> corner;  ///< of the pattern, in Golly's coordinates

  std::optional<Board> grid;  ///< a side of 0 is infinite
  int torus_shift = 0;
  bool is_hex_rectangle = false;  ///< stated in our comment, not in Golly's suffix
  Position grid_position;
};

/// Reads from the top of the file to `start`, and the `x = ` line if that is what starts there.
/// Leaves the cursor at the cells.
Status read_rle_header(Cursor& cursor, Position start, RleHeader& header);

}  // namespace halolife::detail
