#pragma once

#include <cstdint>
#include <string_view>

#include "halolife/board.hpp"
#include "halolife/neighborhood.hpp"
#include "halolife/short_text.hpp"
#include "halolife/status.hpp"

namespace halolife {

/// All that a rule knows about a cell: its state and the live neighbors in each ring.
struct Cell {
  bool alive = false;
  int near = 0;
  int far = 0;
};

/// A neighborhood, and a table that says which cells are alive in the next generation.
///
///     constexpr Rule kSeeds{Neighborhood::kMoore, [](Cell c) { return !c.alive && c.near == 2; }};
class Rule {
public:
  using Name = ShortText<31>;

  /// Tabulates `predicate`, which is any callable from a `Cell` to its next state.
  template <class Predicate>
  constexpr Rule(const Neighborhood& neighborhood, Predicate predicate)
      : neighborhood_(&neighborhood) {
    for (int far = 0; far <= neighborhood.far().size(); ++far) {
      for (int near = 0; near <= neighborhood.near().size(); ++near) {
        if (predicate(Cell{false, near, far})) born_ |= entry(near, far);
        if (predicate(Cell{true, near, far})) survives_ |= entry(near, far);
      }
    }
  }
  template <class Predicate>
  Rule(const Neighborhood&&, Predicate) = delete;

  /// Reads `B3/S23`, `b3s23`, `S23/B3` or `23/3`, each with an optional `H` (hex 6) or `V`
  /// (von Neumann), or the names `life` and `hex12`. After an error `rule` is unchanged.
  static Status parse(std::string_view text, Rule& rule);

  /// The spelling that `parse` reads back. Two-ring rules other than `hex12` have no notation,
  /// and are all called `two-ring`.
  Name name() const;

  constexpr const Neighborhood& neighborhood() const { return *neighborhood_; }

  constexpr bool lives(Cell cell) const {
    return ((cell.alive ? survives_ : born_) & entry(cell.near, cell.far)) != 0;
  }

  /// Whether this rule can be played on `board`.
  constexpr Status check(const Board& board) const {
    if (!board.has_valid_size()) return Error::bad_size;
    if (board.wraps() && neighborhood_->is_hex() && board.height % 2 != 0) {
      return Error::odd_hex_torus;
    }
    return {};
  }

  constexpr bool operator==(const Rule& other) const {
    return born_ == other.born_ && survives_ == other.survives_ &&
           *neighborhood_ == *other.neighborhood_;
  }
  constexpr bool operator!=(const Rule& other) const { return !(*this == other); }

private:
  static constexpr std::uint64_t entry(int near, int far) {
    return std::uint64_t{1} << (far * (Ring::kCapacity + 1) + near);
  }

  const Neighborhood* neighborhood_;
  std::uint64_t born_ = 0;
  std::uint64_t survives_ = 0;
};

/// The predicate of a weighted two-ring rule. Weights are whole numbers, because in floating
/// point a sum such as 2 + 3 × 0.3 can land on the wrong side of 2.9.
struct WeightedSum {
  /// Both ends are included.
  struct Range {
    int low;
    int high;
  };

  int near_weight;
  int far_weight;
  Range born;
  Range survives;

  constexpr bool operator()(Cell cell) const {
    const int sum = near_weight * cell.near + far_weight * cell.far;
    const Range range = cell.alive ? survives : born;
    return sum >= range.low && sum <= range.high;
  }
};

namespace rules {

constexpr bool conway(Cell cell) { return cell.near == 3 || (cell.alive && cell.near == 2); }

/// B3/S23
inline constexpr Rule kLife{Neighborhood::kMoore, conway};

/// B3/S23H
inline constexpr Rule kHex6{Neighborhood::kHex6, conway};

/// David G. Ballinger's HexLife, in tenths.
inline constexpr Rule kHex12{Neighborhood::kHex12, WeightedSum{10, 3, {23, 29}, {20, 33}}};

}  // namespace rules
}  // namespace halolife
