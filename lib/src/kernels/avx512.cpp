#include "kernels/sweep.hpp"

#ifdef __AVX512VBMI2__
#include <immintrin.h>

#include "kernels/kernel.hpp"
#endif

namespace halolife::detail {

#ifdef __AVX512VBMI2__
namespace {

template <>
struct Instructions<Vector<8>> {
  using V = Vector<8>;

  static constexpr bool kHasTernary = true;
  static constexpr bool kSlidesFast = true;

  template <int Table>
  static V ternary(V a, V b, V c) {
    return V(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), Table));
  }

  // GCC would turn a generic shuffle into a slower two-table permutation. The mask selects
  // every lane; without one, its own header makes it warn of an uninitialized value.
  template <int First>
  static V slide(V low, V high) {
    return V(_mm512_maskz_alignr_epi64(0xff, __m512i(high), __m512i(low), First));
  }

  // On Zen 5 a double shift waits for the old value of its destination. With intrinsics, an
  // unlucky register chains every row to the one before and halves the speed. These write over
  // an operand that they have to wait for anyway.

  template <int Distance>
  static V west(V before, V cells) {
    asm("vpshldq %2, %0, %1, %0" : "+v"(before) : "v"(cells), "n"(Distance));
    return before;
  }

  template <int Distance>
  static V east(V cells, V after) {
    asm("vpshrdq %2, %0, %1, %0" : "+v"(after) : "v"(cells), "n"(Distance));
    return after;
  }
};

}  // namespace

SweepFunction avx512_sweep(Circuit circuit) { return sweep_for<Vector<8>>(circuit); }
#else
SweepFunction avx512_sweep(Circuit /*circuit*/) { return nullptr; }
#endif

}  // namespace halolife::detail
