#include "halolife/neighbor_counts.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "bits.hpp"

namespace halolife {
namespace {

/// Eight cells, a byte each.
constexpr auto kUnpacked = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned cells = 0; cells < table.size(); ++cells) {
    for (unsigned x = 0; x < 8; ++x) table[cells][x] = cells >> x & 1;
  }
  return table;
}();

/// The counts of one word's cells, added eight at a time. None outgrows its byte.
class WordCounts {
public:
  void add(Word cells) {
    for (std::uint64_t& eight_counts : counts_) {
      std::uint64_t eight_cells = 0;
      std::memcpy(&eight_cells, kUnpacked[cells & 0xff].data(), sizeof eight_cells);
      eight_counts += eight_cells;
      cells >>= 8;
    }
  }

  void copy_to(std::uint8_t* counts, int cells) const {
    std::memcpy(counts, counts_.data(), static_cast<std::size_t>(cells));
  }

private:
  std::array<std::uint64_t, kWordBits / 8> counts_{};
};

const Word* row_or_halo(const Grid& grid, int y) {
  const bool wraps_onto_itself = grid.board().wraps() && grid.layout().is_whole_board();
  return grid.row(wraps_onto_itself ? detail::wrapped(y, grid.board().height) : y);
}

}  // namespace

void count_neighbors(const Grid& grid, const Neighborhood& neighborhood, Rows rows,
                     std::uint8_t* counts) {
  for (int y = rows.first; y < rows.end; ++y, counts += grid.width()) {
    for (int x = 0; x < grid.width(); x += kWordBits) {
      const int cells = std::min(kWordBits, grid.width() - x);
      WordCounts sum;
      for (const Ring* ring : {&neighborhood.near(), &neighborhood.far()}) {
        for (const Offset from_even_row : *ring) {
          const Offset offset = neighborhood.from_row(y, from_even_row);
          sum.add(detail::read_cells_beyond(row_or_halo(grid, y + offset.row), grid.board(),
                                            x + offset.column, cells));
        }
      }
      sum.copy_to(counts + x, cells);
    }
  }
}

}  // namespace halolife
