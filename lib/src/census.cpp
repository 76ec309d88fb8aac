#include "halolife/census.hpp"

#include "bits.hpp"

namespace halolife {
namespace {

template <class Score>
std::uint64_t sum_over_words(const Grid& grid, Score score) {
  std::uint64_t sum = 0;
  const int words = words_for(grid.width());
  for (int y = grid.rows().first; y < grid.rows().end; ++y) {
    const Word* row = grid.row(y);
    for (int word = 0; word < words; ++word) sum += score(row[word], word, y);
  }
  return sum;
}

/// Baseline x86-64 has no instruction for this. The builtin would be a call; this vectorizes.
constexpr std::uint64_t count_ones(Word bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  for (const int shift : {8, 16, 32}) bits += bits >> shift;
  return bits & 0x7f;
}

}  // namespace

std::uint64_t population(const Grid& grid) {
  return sum_over_words(grid,
                        [](Word cells, int /*word*/, int /*y*/) { return count_ones(cells); });
}

std::uint64_t checksum(const Grid& grid) {
  return sum_over_words(grid, [](Word cells, int word, int y) {
    const std::uint64_t place = detail::mix(detail::word_number(word, y) + detail::kGoldenStep);
    // Empty words add nothing, so the board's size does not matter.
    return detail::mix(place ^ cells) - detail::mix(place);
  });
}

}  // namespace halolife
