// Ways into and out of vectors that kernels share. For the core's sources alone, like simd.h.
#pragma once

#include "nasion/math/simd.h"
#include "nasion/math/transform.h"

namespace nasion {

using Four = xsimd::make_sized_batch_t<float, 4>;

// A vector's worth of bytes, as floats.
inline Lanes<float> widened(const std::int8_t* bytes) {
#if XSIMD_WITH_AVX512F
  const __m128i narrow = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
  return _mm512_maskz_cvtepi32_ps(0xFFFF, _mm512_maskz_cvtepi8_epi32(0xFFFF, narrow));
#elif XSIMD_WITH_AVX2
  return _mm256_cvtepi32_ps(
      _mm256_cvtepi8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes))));
#else
  return Lanes<float>::load_unaligned(bytes);
#endif
}

// For each byte: the places of its set bits, and their number.
struct SetBits {
  std::int32_t places[256][8]{};
  std::uint8_t counts[256]{};

  constexpr SetBits() {
    for (int byte = 0; byte < 256; ++byte) {
      for (int bit = 0; bit < 8; ++bit) {
        if (byte >> bit & 1) places[byte][counts[byte]++] = bit;
      }
    }
  }
};
inline constexpr SetBits kSetBits;

// Writes `first` plus the number of each set lane, without a branch, and returns the list's new
// end. The list needs room for a whole vector more.
inline std::int32_t* append_lanes(const LaneMask<float>& mask, std::int32_t first,
                                  std::int32_t* list) {
  constexpr int kLanes = Lanes<float>::size, kAtOnce = kLanes < 8 ? kLanes : 8;
  using Places = xsimd::make_sized_batch_t<std::int32_t, kAtOnce>;
  const auto bits = mask.mask();
  for (int lane = 0; lane < kLanes; lane += kAtOnce) {
    const auto byte = bits >> lane & 255;
    (Places::load_unaligned(kSetBits.places[byte]) + (first + lane)).store_unaligned(list);
    list += kSetBits.counts[byte];
  }
  return list;
}

// A vector's worth of consecutive points.
inline Packet<float> load_packet(const Vec3f* points) {
  float x[Lanes<float>::size], y[Lanes<float>::size], z[Lanes<float>::size];
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1  // so that the loop becomes shuffles, and not a load for each number
#endif
  for (size_t lane = 0; lane < Lanes<float>::size; ++lane) {
    x[lane] = points[lane].x, y[lane] = points[lane].y, z[lane] = points[lane].z;
  }
  return {Lanes<float>::load_unaligned(x), Lanes<float>::load_unaligned(y),
          Lanes<float>::load_unaligned(z)};
}

// The same, where fewer than that may be left: the last one is repeated.
inline Packet<float> load_packet(const Vec3f* points, size_t count) {
  if (count >= Lanes<float>::size) return load_packet(points);
  Vec3f padded[Lanes<float>::size];
  for (size_t lane = 0; lane < Lanes<float>::size; ++lane) {
    padded[lane] = points[std::min(lane, count - 1)];
  }
  return load_packet(padded);
}

inline Packet<float> moved(const Rigid3f& motion, const Packet<float>& points) {
  const auto& [rotation, translation] = motion;
  return {dot(broadcast(rotation.x), points) + translation.x,
          dot(broadcast(rotation.y), points) + translation.y,
          dot(broadcast(rotation.z), points) + translation.z};
}

}  // namespace nasion
