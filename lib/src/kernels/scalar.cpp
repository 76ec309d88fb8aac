#include "kernels/kernel.hpp"

namespace halolife::detail {

SweepFunction scalar_sweep(Circuit circuit) { return sweep_for<Word>(circuit); }

}  // namespace halolife::detail
