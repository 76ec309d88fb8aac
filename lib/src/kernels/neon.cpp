#include "kernels/sweep.hpp"

#ifdef __ARM_NEON
#include "kernels/kernel.hpp"
#endif

namespace halolife::detail {

#ifdef __ARM_NEON
SweepFunction neon_sweep(Circuit circuit) { return sweep_for<Vector<2>>(circuit); }
#else
SweepFunction neon_sweep(Circuit /*circuit*/) { return nullptr; }
#endif

}  // namespace halolife::detail
