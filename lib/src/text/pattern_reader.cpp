#include "halolife/pattern_reader.hpp"

#include <algorithm>

#include "text/formats.hpp"
#include "text/scanner.hpp"

namespace halolife {
namespace {

using detail::Cursor;
using detail::Scanner;

constexpr Position kTop{0, 1, 1};

/// A file with no cells this far in is something else, perhaps something endless.
constexpr std::uint64_t kMostPreambleBytes = 1 << 24;

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool is_binary(std::string_view line) {
  return std::any_of(line.begin(), line.end(), [](char c) { return c >= '\0' && c < '\a'; }) ||
         has_any(line, "\x1f");
}

/// Whether a line could be RLE cells. Under no header only the two-state letters are believed.
bool is_bare_rle(std::string_view line) {
  const std::string_view cells = Scanner(line).take_until('!');
  return cells.find_first_not_of("0123456789boxyz$ ") == std::string_view::npos &&
         has_any(cells, "bo$");
}

/// Finds the first line that is more than a title or a comment, and so tells the format.
Status find_start(Cursor& cursor, detail::CellPlacement& placement) {
  std::optional<Position> bare_rle;
  for (; cursor.peek() != Cursor::kEnd; cursor.next_line()) {
    placement.start = cursor.position();
    if (placement.start.offset > kMostPreambleBytes) return Error::no_cells;
    const detail::ShortLine text = cursor.peek_line();
    const std::string_view line = text.view();
    Scanner scanner(line);
    if (scanner.at_end()) continue;
    if (is_binary(line)) return Error::not_text;
    if (scanner.take("#life1.0") || scanner.take("[m2]")) {
      return {Error::unsupported_format, placement.start};
    }

    if (scanner.take("x=")) {
      placement.is_rle = true;
      return {};
    }
    if (is_bare_rle(line)) {
      // It could still be a title such as "bob", until a row ends or the line proves long.
      if (!bare_rle) bare_rle = placement.start;
      if (has_any(line, "$!") || text.full()) break;
      continue;
    }
    if (bare_rle && has_any(line, "$!")) break;

    const bool is_rle_comment = scanner.take("#c") || scanner.take("#n") || scanner.take("#o") ||
                                scanner.take("#p") || scanner.take("#r");
    if (!is_rle_comment && detail::starts_board(cursor)) return {};
    bare_rle.reset();
  }
  if (!bare_rle) return Error::no_cells;
  placement.start = *bare_rle;
  placement.is_rle = true;
  return {};
}

}  // namespace

Status PatternReader::survey(const ReadOptions& options) {
  setup_ = {};
  placement_ = {};
  Cursor cursor(source_, kTop);
  Status status = find_start(cursor, placement_);
  if (status.ok()) {
    cursor.seek(kTop);
    status = placement_.is_rle ? detail::survey_rle(cursor, options, setup_, placement_)
                               : detail::survey_board(cursor, options, setup_, placement_);
  }
  if (status.ok()) status = setup_.rule.check(setup_.board);
  if (!status.ok()) placement_ = {};
  return status;
}

Status PatternReader::read(Grid& grid) const {
  if (placement_.start.line == 0) return Error::no_cells;
  if (grid.board().size() != setup_.board.size()) return Error::mismatched_bands;
  grid.clear();
  Cursor cursor(source_, placement_.start);
  return placement_.is_rle ? detail::read_rle(cursor, placement_, grid)
                           : detail::read_board(cursor, setup_, grid);
}

}  // namespace halolife
