#pragma once

#include <cstdint>

#include "halolife/grid.hpp"

namespace halolife {

// Both are sums: add the bands' values, letting them wrap, to get the whole board's.

std::uint64_t population(const Grid& grid);

/// A hash of the live cells' positions. It tells boards apart, but is not cryptographic.
std::uint64_t checksum(const Grid& grid);

}  // namespace halolife
