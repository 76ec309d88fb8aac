#include "halolife/halo_plan.hpp"

#include <algorithm>
#include <cstddef>

namespace halolife {

void copy_halo(const HaloLink& link, const Grid& peer, Grid& band) {
  const int count = link.receive.count();
  const int source = link.side == Side::above ? peer.rows().end - count : peer.rows().first;
  std::copy_n(peer.row(source), std::ptrdiff_t{count} * band.layout().stride(),
              band.row(link.receive.first));
}

}  // namespace halolife
