#pragma once

// Golly's conventions, which RLE files follow.

#include <cstdint>
#include <string_view>

#include "halolife/board.hpp"

namespace halolife::detail::golly {

/// `hex12` as a weighted rule of Golly 4.
inline constexpr std::string_view kHex12 =
    "R2,C2,S20-33,B23-29,NW0003000000030a0a0300000a000a0000030a0a030000000300H";

/// Golly shears a hex board onto a square one: its x is our column plus this.
constexpr std::int64_t shear(std::int64_t row) { return (row + 1) >> 1; }

/// The coordinate of the first cell along a side of a bounded grid.
constexpr int origin(int side) { return -(side / 2); }

/// Undoing the shear shifts a hex torus this far between its top and its bottom.
constexpr int hex_torus_shift(Size size) { return -(size.height / 2); }

/// Our comment for what Golly cannot state: a hex rectangle with dead edges.
inline constexpr std::string_view kHexBoardComment = "#C Halolife hex board ";

}  // namespace halolife::detail::golly
