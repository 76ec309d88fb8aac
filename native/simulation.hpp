#pragma once

#include <chrono>
#include <cstdint>

#include "halolife/grid.hpp"
#include "halolife/partition.hpp"
#include "halolife/pattern_reader.hpp"
#include "halolife/stepper.hpp"
#include "memory.hpp"
#include "world.hpp"

namespace life {

/// One process's share of the game: its band of rows, and the halo exchange that keeps it in step
/// with the bands above and below. Every process makes the same calls.
class Simulation {
public:
  Simulation(const World& world, const halolife::Setup& setup, halolife::Kernel kernel);

  halolife::Grid& band() { return band_; }
  const halolife::Grid& band() const { return band_; }
  const halolife::Rule& rule() const { return stepper_.rule(); }
  std::uint64_t generation() const { return generation_; }

  /// Wall time spent in `advance`.
  double step_seconds() const { return step_time_.count(); }

  void advance(std::uint64_t generations);

  /// Fetches the `depth` rows above and below the band from the processes that own them.
  void exchange_halos(int depth);

private:
  const World& world_;
  halolife::Partition partition_;
  halolife::Stepper stepper_;
  BandMemory memory_;
  halolife::Grid band_;
  std::uint64_t generation_;
  std::chrono::duration<double> step_time_{};
};

}  // namespace life
