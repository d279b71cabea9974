// What a kernel can tell the compiler and the processor. None of it changes a result.
#pragma once

#include <cstdint>

// Put before a short loop over an array of vectors. GCC keeps such an array in registers only if
// every loop over it is unrolled early.
#if defined(__GNUC__)
#define NASION_UNROLL _Pragma("GCC unroll 16")
#else
#define NASION_UNROLL
#endif

namespace nasion {

// Asks for what lies a page ahead, where the processor's own prefetching stops. It need not exist.
inline void prefetch_ahead([[maybe_unused]] const void* place) {
#if defined(__GNUC__)
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(place) + 4096));
#endif
}

}  // namespace nasion
