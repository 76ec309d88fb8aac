#include "text/rle_runs.hpp"

#include <algorithm>

#include "halolife/board.hpp"
#include "text/scanner.hpp"

namespace halolife::detail {
namespace {

/// A sheared hex board is half as wide again as the widest board.
constexpr std::int64_t kMostCells = std::int64_t{2} * kMaxSide;

/// What a byte does, as numbers to compute with: in a soup, branching on it would guess wrong
/// every other time.
struct Byte {
  std::int32_t digit_mask;  ///< all ones for a digit, zero for a letter
  std::uint16_t digit;
  bool is_plain;
  std::uint8_t live_runs;
};

constexpr auto kBytes = [] {
  std::array<Byte, 256> bytes{};
  for (unsigned digit = 0; digit < 10; ++digit) {
    bytes['0' + digit] = {-1, static_cast<std::uint16_t>(digit), true, 0};
  }
  bytes['b'] = bytes['.'] = {0, 0, true, 0};
  bytes['o'] = bytes['A'] = bytes['x'] = bytes['y'] = bytes['z'] = {0, 0, true, 1};
  return bytes;
}();

}  // namespace

void skip_to_cells(Cursor& cursor) {
  do {
    cursor.next_line();
    cursor.skip_blanks();
  } while (cursor.peek() == '#');
}

bool RleRuns::next() {
  size_ = 0;
  batch_y_ = static_cast<int>(y_);
  while (!is_done_ && size_ < runs_.size()) {
    if (y_ != batch_y_) {
      if (size_ > 0) break;
      batch_y_ = static_cast<int>(y_);
    }
    take_plain_runs();
    if (!is_done_ && size_ < runs_.size()) take_other();
  }
  return size_ > 0 && status_.ok();
}

/// Consumes counts and cell letters, as far as the chunk and the batch allow.
void RleRuns::take_plain_runs() {
  const std::string_view chunk = cursor_.chunk();
  std::int64_t x = x_;
  std::int64_t count = count_;
  std::size_t size = size_;
  std::size_t used = 0;
  Error error = Error::none;

  for (; used < chunk.size() && size < runs_.size(); ++used) {
    const Byte& byte = kBytes[static_cast<unsigned char>(chunk[used])];
    if (!byte.is_plain) break;
    const std::int64_t length = (count + (count == 0 ? 1 : 0)) & ~std::int64_t{byte.digit_mask};
    runs_[size] = {static_cast<int>(x), static_cast<int>(length)};
    size += byte.live_runs;
    x += length;
    count = (count * 10 + byte.digit) & byte.digit_mask;

    // Only a count that starts with 0 leaves both at zero.
    if ((length | count) == 0 || x + count > kMostCells) {
      error = x + count > kMostCells ? Error::pattern_too_large : Error::bad_count;
      break;
    }
  }
  cursor_.skip(used);
  x_ = x;
  count_ = count;
  size_ = size;
  if (error != Error::none) fail(error);
}

/// Consumes whatever stopped `take_plain_runs`, unless that was just the end of a chunk.
void RleRuns::take_other() {
  const int c = cursor_.peek();
  if (c == Cursor::kEnd || c == '!') {
    if (count_ != 0) fail(Error::bad_count);
    is_done_ = true;
  } else if (c == '$') {
    y_ += std::max<std::int64_t>(count_, 1);
    x_ = count_ = 0;
    if (y_ > kMostCells) fail(Error::pattern_too_large);
    cursor_.skip();
  } else if (cursor_.at_line_end()) {
    skip_to_cells(cursor_);  // even a count may go on past the end of a line
  } else if (!kBytes[static_cast<std::size_t>(c)].is_plain) {
    const Position start = cursor_.position();
    cursor_.skip_blanks();
    if (cursor_.position().offset == start.offset) {
      const bool is_state = (c >= 'B' && c <= 'X') || (c >= 'p' && c <= 'w');
      fail(is_state ? Error::unsupported_state : Error::bad_rle_character);
    } else if (count_ != 0 && !cursor_.at_line_end()) {
      cursor_.seek(start);
      fail(Error::bad_count);
    }
  }
}

void RleRuns::fail(Error error) {
  status_ = {error, cursor_.position()};
  is_done_ = true;
}

}  // namespace halolife::detail
