#pragma once

#include <cstdint>
#include <optional>

#include "halolife/grid.hpp"
#include "halolife/rule.hpp"
#include "halolife/status.hpp"
#include "halolife/text_source.hpp"

namespace halolife {

/// What the user asks for, which beats the file, and the defaults, which the file beats.
struct ReadOptions {
  std::optional<Size> size;
  std::optional<Rule> rule;
  std::optional<Edges> edges;

  /// The least board that a pattern is centered on.
  Size default_size{1, 1};
  Rule default_rule = rules::kLife;
  /// Whether the default size also crops a board file that has no `Generation` line.
  bool caps_bare_boards = false;
};

/// The game that a file and the options describe between them.
struct Setup {
  Board board;
  Rule rule = rules::kLife;
  std::uint64_t generation = 0;

  /// The size of the file's rows or live cells. A board file is cropped where this is larger.
  Size content;
  bool drops_live_cells = false;

  bool is_cropped() const { return content.width > board.width || content.height > board.height; }
};

namespace detail {

/// Where a file's cells start, and how they get onto the board.
struct CellPlacement {
  Position start;
  bool is_rle = false;
  bool is_sheared = false;   ///< in Golly's hex layout
  std::int64_t first_x = 0;  ///< the RLE's top left corner, on the grid that the file states
  std::int64_t first_y = 0;
  int period = 0;           ///< the width of a stated hex torus, around which columns wrap
  std::int64_t move_x = 0;  ///< from the file's grid to the board
  std::int64_t move_y = 0;
};

}  // namespace detail

/// Reads a board file, a printed board or RLE, told apart by their content.
///
///     PatternReader reader(source);
///     if (Status status = reader.survey(); !status.ok()) return status;
///     HeapGrid grid(reader.setup().board);
///     return reader.read(grid);
class PatternReader {
public:
  explicit PatternReader(TextSource& source) : source_(source) {}

  /// Checks the whole text and works out the setup, without expanding anything.
  Status survey(const ReadOptions& options = {});

  /// After `Error::pattern_does_not_fit`, `content` is the size that the pattern needs.
  const Setup& setup() const { return setup_; }

  /// Replaces the cells of `grid`, which is the setup's board or any band of it. After a good
  /// survey this fails only if the text has changed. Every band asks the source for the same
  /// chunks in the same order, so processes can share one source by broadcast.
  Status read(Grid& grid) const;

private:
  TextSource& source_;
  Setup setup_;
  detail::CellPlacement placement_;
};

}  // namespace halolife
