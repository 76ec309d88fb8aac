#include "halolife/random.hpp"

#include "bits.hpp"

namespace halolife {
namespace {

constexpr int kDigits = 32;

/// Draws a 32-bit number for each of 64 cells, a binary digit at a time from the top. A cell is
/// alive if its number is below `limit`, which the first digit that differs settles. That takes
/// about eight draws a word, whatever the chance.
Word random_cells(std::uint64_t counter, std::uint32_t limit) {
  Word alive = 0;
  Word unsettled = ~Word{0};
  while (limit != 0 && unsettled != 0) {
    // Several digits between tests, since the end of the loop cannot be predicted.
    for (int digit = 0; digit < 8 && limit != 0; ++digit, limit <<= 1) {
      const Word differs = unsettled & detail::mix(counter += detail::kGoldenStep);
      if (limit >> (kDigits - 1) != 0) alive |= differs;
      unsettled ^= differs;
    }
  }
  return alive;
}

}  // namespace

void fill_random(Grid& grid, std::uint64_t seed, Probability alive) {
  const std::uint64_t stream = detail::mix(seed);
  const auto limit = static_cast<std::uint32_t>(alive.numerator());
  const bool certain = alive.numerator() == Probability::kCertain;
  const int words = words_for(grid.width());

  for (int y = grid.rows().first; y < grid.rows().end; ++y) {
    Word* row = grid.row(y);
    for (int word = 0; word < words; ++word) {
      const std::uint64_t first_draw = detail::word_number(word, y) * kDigits;
      row[word] =
          certain ? ~Word{0} : random_cells(stream + first_draw * detail::kGoldenStep, limit);
    }
    row[words - 1] &= detail::low_bits(grid.width() - (words - 1) * kWordBits);
  }
}

}  // namespace halolife
