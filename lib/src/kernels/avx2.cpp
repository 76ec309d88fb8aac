#include "kernels/sweep.hpp"

#ifdef __AVX2__
#include "kernels/kernel.hpp"
#endif

namespace halolife::detail {

#ifdef __AVX2__
SweepFunction avx2_sweep(Circuit circuit) { return sweep_for<Vector<4>>(circuit); }
#else
SweepFunction avx2_sweep(Circuit /*circuit*/) { return nullptr; }
#endif

}  // namespace halolife::detail
