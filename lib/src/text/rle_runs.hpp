#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "text/cursor.hpp"

namespace halolife::detail {

/// Live cells in a row, `x` counted from the pattern's left edge.
struct Run {
  int x;
  int length;
};

/// Moves to the text of the next line that is not a comment.
void skip_to_cells(Cursor& cursor);

/// Decodes the cells of an RLE file into batches of runs. A batch lies within one row.
class RleRuns {
public:
  explicit RleRuns(Cursor& cursor) : cursor_(cursor) {}

  /// Moves to the next batch, which is never empty. False at the end, and after an error.
  bool next();
  Status status() const { return status_; }

  int y() const { return batch_y_; }
  const Run* begin() const { return runs_.data(); }
  const Run* end() const { return begin() + size_; }

private:
  void take_plain_runs();
  void take_other();
  void fail(Error error);

  Cursor& cursor_;
  Status status_;
  bool is_done_ = false;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t count_ = 0;  ///< the digits read since the last letter
  int batch_y_ = 0;
  std::array<Run, 128> runs_{};
  std::size_t size_ = 0;
};

}  // namespace halolife::detail
