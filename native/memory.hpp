#pragma once

#include <cstdlib>
#include <memory>

#include "halolife/layout.hpp"
#include "world.hpp"

namespace life {

/// Throws a `Failure`, on every process, unless each host has room for its processes' bands.
/// Asking first matters: Linux grants memory that it lacks, and later kills a process for it.
void require_memory(const World& world, const halolife::Layout& band);

/// The memory under a band. All processes get theirs, or all throw a `Failure`.
class BandMemory {
public:
  BandMemory(const World& world, const halolife::Layout& band);

  const halolife::Layout& layout() const { return layout_; }
  halolife::Word* words() const { return static_cast<halolife::Word*>(memory_.get()); }

private:
  halolife::Layout layout_;
  std::unique_ptr<void, void (*)(void*)> memory_{nullptr, std::free};
};

}  // namespace life
