#include "text/rle_header.hpp"

#include <algorithm>

#include "text/golly.hpp"
#include "text/rle_runs.hpp"
#include "text/scanner.hpp"

namespace halolife::detail {
namespace {

/// Parses one line above the cells into a header.
class HeaderLine {
public:
  HeaderLine(Cursor& cursor, RleHeader& header)
      : start_(cursor.position()), text_(cursor.peek_line()), header_(header) {}

  /// Most comments mean nothing, and neither does a title.
  Status read_comment() {
    if (scanner_.take("#cxrle")) return read_extension();
    if (scanner_.take(golly::kHexBoardComment)) return read_hex_rectangle();
    // Case matters here: `#R` is a position, which only Golly's extension can put on a grid.
    if (scanner_.take("#r") && text_.view().find("#r") != std::string_view::npos) {
      return read_rule();
    }
    return {};
  }

  bool is_size_line() { return scanner_.take("x="); }

  Status read_size_line() {
    if (!take_claim(header_.claimed.width)) return error(Error::bad_header);
    scanner_.take(",");
    if (!scanner_.take("y=") || !take_claim(header_.claimed.height)) {
      return error(Error::bad_header);
    }
    scanner_.take(",");
    if (scanner_.take("rule=")) return read_rule();
    return scanner_.at_end() ? Status{} : error(Error::bad_header);
  }

private:
  Position here() { return further(start_, scanner_.offset()); }
  Status error(Error cause) { return {cause, here()}; }

  bool take_claim(int& side) {
    std::uint64_t claim = 0;
    if (!scanner_.take_number(claim)) return false;
    side = static_cast<int>(std::min(claim, std::uint64_t{2} * kMaxSide));
    return true;
  }

  /// `Pos=x,y` and `Gen=n`.
  Status read_extension() {
    while (!scanner_.at_end()) {
      if (scanner_.take("pos=")) {
        RleHeader::Corner corner;
        if (!scanner_.take_number(corner.x) || !scanner_.take(",") ||
            !scanner_.take_number(corner.y)) {
          return error(Error::bad_header);
        }
        // Anything further out is off every grid, and now safe to add to.
        constexpr std::int64_t kFar = std::int64_t{1} << 40;
        header_.corner = {std::clamp(corner.x, -kFar, kFar), std::clamp(corner.y, -kFar, kFar)};
      } else if (scanner_.take("gen=")) {
        const Status bad = error(Error::bad_generation);
        if (!scanner_.take_number(header_.generation) || scanner_.take(",")) return bad;
      } else {
        scanner_.take_until(' ');
      }
    }
    return {};
  }

  Status read_hex_rectangle() {
    header_.grid_position = here();
    Board grid;
    if (!scanner_.take_number(grid.width) || !scanner_.take("x") ||
        !scanner_.take_number(grid.height) || !grid.has_valid_size()) {
      return {Error::bad_size, header_.grid_position};
    }
    header_.grid = grid;
    header_.is_hex_rectangle = true;
    return {};
  }

  Status read_rule() {
    const Position position = here();
    Rule rule = rules::kLife;
    const Status status = Rule::parse(scanner_.take_until(':'), rule);
    header_.rule_status = {status.error(), position};
    if (status.ok()) header_.rule = rule;
    return scanner_.take(":") ? read_grid() : Status{};
  }

  /// `Pw,h`, `Tw,h` or `Tw+shift,h`; one side alone makes a square.
  Status read_grid() {
    header_.grid_position = here();
    const Status unsupported = error(Error::unsupported_surface);
    Board grid;
    grid.edges = scanner_.take("t") ? Edges::wrap : Edges::dead;
    if (!grid.wraps() && !scanner_.take("p")) return unsupported;
    if (!scanner_.take_number(grid.width)) return error(Error::bad_size);
    if (scanner_.take("+") || scanner_.peek() == '-') {
      if (!grid.wraps() || !scanner_.take_number(header_.torus_shift)) return unsupported;
    }
    grid.height = grid.width;
    if (scanner_.take(",") && !scanner_.take_number(grid.height)) return error(Error::bad_size);
    if (!scanner_.at_end()) return unsupported;
    if (std::min(grid.width, grid.height) < 0 || std::max(grid.width, grid.height) > kMaxSide) {
      return {Error::bad_size, header_.grid_position};
    }
    header_.grid = grid;
    header_.is_hex_rectangle = false;
    return {};
  }

  Position start_;
  ShortLine text_;
  Scanner scanner_{text_.view()};
  RleHeader& header_;
};

}  // namespace

Status read_rle_header(Cursor& cursor, Position start, RleHeader& header) {
  for (; cursor.position().offset < start.offset && cursor.peek() != Cursor::kEnd;
       cursor.next_line()) {
    cursor.skip_blanks();
    if (const Status status = HeaderLine(cursor, header).read_comment(); !status.ok()) {
      return status;
    }
  }
  HeaderLine line(cursor, header);
  if (!line.is_size_line()) return {};
  skip_to_cells(cursor);
  return line.read_size_line();
}

}  // namespace halolife::detail
