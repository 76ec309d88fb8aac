#pragma once

#include <algorithm>
#include <cstdint>

#include "halolife/grid.hpp"
#include "halolife/partition.hpp"

namespace halolife {

enum class Side : std::uint8_t { above, below };

/// One neighboring band, and the rows that are traded with it.
struct HaloLink {
  int peer = 0;
  Side side = Side::above;  ///< where the peer lies
  Rows send;                ///< our rows that it needs
  Rows receive;             ///< our halo rows that it fills; off the board where a torus wraps
};

/// Says which rows go from which band to which, so that every band knows the `depth` rows above
/// and below it. MPI carries a plan out with messages, and `copy_halo` within one process.
class HaloPlan {
public:
  constexpr HaloPlan(const Partition& partition, int depth)
      : partition_(partition), depth_(depth) {}

  /// Calls `visit(HaloLink)` for each link of `band`, nearest first on each side. The peer lists
  /// the same links in the same order on its opposite side, so messages match up as they are sent.
  ///
  /// A halo can span several thin bands. On a small torus it meets the same band again, or itself.
  template <class Visitor>
  constexpr void for_each_link(int band, Visitor visit) const {
    const Rows own = partition_.rows(band);
    if (own.empty()) return;
    const int bands = partition_.busy_bands();

    for (const Side side : {Side::above, Side::below}) {
      int peer = band;
      for (int gap = 0; gap < depth_; gap += partition_.rows(peer).count()) {
        peer += side == Side::above ? -1 : 1;
        if (peer < 0 || peer == bands) {
          if (!partition_.board().wraps()) break;
          peer = peer < 0 ? bands - 1 : 0;
        }
        const int sent = std::min(depth_ - gap, own.count());
        const int received = std::min(depth_ - gap, partition_.rows(peer).count());
        if (side == Side::above) {
          const int end = own.first - gap;
          visit(HaloLink{peer, side, {own.first, own.first + sent}, {end - received, end}});
        } else {
          const int first = own.end + gap;
          visit(HaloLink{peer, side, {own.end - sent, own.end}, {first, first + received}});
        }
      }
    }
  }

private:
  Partition partition_;
  int depth_;
};

/// Fills `band`'s halo rows for `link` from the peer's grid, which may be `band` itself.
void copy_halo(const HaloLink& link, const Grid& peer, Grid& band);

}  // namespace halolife
