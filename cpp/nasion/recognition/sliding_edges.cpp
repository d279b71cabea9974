#include "nasion/recognition/sliding_edges.h"

#include <cmath>
#include <limits>

#include "nasion/math/simd.h"

namespace nasion::recognition {
namespace {

using Bytes = Lanes<std::int8_t>;
using UnsignedBytes = Lanes<std::uint8_t>;
using Shorts = Lanes<std::int16_t>;
using Ints = Lanes<std::int32_t>;
using Still = FeatureMaps::Plane[FeatureMaps::kEdgePlanes];
using Raised = PaddedPlane<std::uint8_t>[FeatureMaps::kEdgePlanes];

// A level is an edge times its `color_seen`, times this over 2^15. A pixel's vector of edges is
// then under 34 levels long, so the products of two columns of a block fit in 16 bits.
constexpr int kLevelFactor = 65;
constexpr float kStepsPerLevel = (1 << 15) / (kLevelFactor * FeatureMaps::kFullScale);
constexpr float kPerProduct = kStepsPerLevel * kStepsPerLevel;
constexpr std::uint8_t kRaise = 64;  // levels

constexpr int kDowns = 2 * kSlideDown + 1, kAcrosses = 2 * kSlideAcross + 1;
// A strip is as many blocks side by side as a vector of bytes spans.
constexpr int kStripBlocks = Bytes::size / kBlockColumns, kBlockLanes = Ints::size / kStripBlocks;
static_assert(kBlockLanes == 4 && kUvColumns % Bytes::size == 0);

std::int8_t level_of(std::int8_t edge, std::int8_t seen) {
  const auto product = static_cast<std::int16_t>(edge * seen);
  return static_cast<std::int8_t>((((product * kLevelFactor) >> 14) + 1) >> 1);
}

// In each lane, the sum of its two bytes' products. It is one instruction on x86, which xsimd
// lacks.
XSIMD_INLINE Shorts multiply_pairs(const UnsignedBytes& a, const Bytes& b) {
#if XSIMD_WITH_AVX512BW
  return _mm512_maddubs_epi16(a, b);
#elif XSIMD_WITH_AVX2 && !XSIMD_WITH_AVX512F
  return _mm256_maddubs_epi16(a, b);
#else
  const auto x = xsimd::bitwise_cast<std::int16_t>(a), y = xsimd::bitwise_cast<std::int16_t>(b);
  return (x & 0xff) * ((y << 8) >> 8) + (x >> 8) * (y >> 8);  // no raised level reaches 128
#endif
}

// Otherwise GCC puts off the additions of an unrolled loop, and keeps every product on the stack.
XSIMD_INLINE void add_now(Shorts& sum, const Shorts& term) {
  Shorts::register_type total = sum + term;
#if defined(__GNUC__) && XSIMD_WITH_SSE2
  asm volatile("" : "+v"(total));
#endif
  sum = total;
}

// What the raising of the other's levels adds to a strip's products, at every slide alike.
Shorts excess_of_strip(const Still& still, int top, int left) {
  Shorts excess(0);
  for (const auto& plane : still) {
    const std::int8_t* own = &plane[top * kUvColumns + left];
    for (int row = 0; row < kBlockRows; ++row) {
      add_now(excess, multiply_pairs(kRaise, Bytes::load_aligned(own + row * kUvColumns)));
    }
  }
  return excess;
}

// A strip's products at one slide across and every slide down, so that each of the other's rows is
// loaded once for seven of them. The sums may wrap around on the way, and end in range.
XSIMD_INLINE std::array<Shorts, kDowns> products_of_strip(const Still& still, const Raised& raised,
                                                          int top, int left, int across,
                                                          const Shorts& excess) {
  std::array<Shorts, kDowns> sums;
  sums.fill(-excess);
  for (int plane = 0; plane < FeatureMaps::kEdgePlanes; ++plane) {
    const std::int8_t* own = &still[plane][top * kUvColumns + left];
    const std::uint8_t* other = raised[plane].row(top - kSlideDown) + left + across;
#ifdef __GNUC__
#pragma GCC unroll 20
#endif
    for (int row = 0; row < kBlockRows + 2 * kSlideDown; ++row) {
      const auto slid = UnsignedBytes::load_unaligned(other + row * raised->kStride);
      for (int down = 0; down < kDowns; ++down) {
        const int own_row = row - down;
        if (own_row < 0 || own_row >= kBlockRows) continue;
        add_now(sums[down], multiply_pairs(slid, Bytes::load_aligned(own + own_row * kUvColumns)));
      }
    }
  }
  return sums;
}

template <unsigned kDistance>
struct Neighbor {
  static constexpr unsigned get(unsigned lane, unsigned) { return lane ^ kDistance; }
};

// Each block's sum, in all four of its lanes.
XSIMD_INLINE Ints sum_over_blocks(const Shorts& sums) {
  const Ints pairs = xsimd::bitwise_cast<std::int32_t>(sums);
  Ints total = (pairs >> 16) + ((pairs << 16) >> 16);
  total += swizzle(total, xsimd::make_batch_constant<std::uint32_t, Neighbor<1>>());
  return total + swizzle(total, xsimd::make_batch_constant<std::uint32_t, Neighbor<2>>());
}

// A key is a product less its cost, with the slide's number in its lowest bits, so that the highest
// key names the best slide.
constexpr int kNumberBits = 7;
static_assert(kDowns * kAcrosses <= 1 << kNumberBits);

Ints best_keys(const Still& still, const Raised& raised, int top, int left, const Ints& unit_cost) {
  const Shorts excess = excess_of_strip(still, top, left);
  Ints best(std::numeric_limits<std::int32_t>::min());
  int number = 0;
  for (int across = -kSlideAcross; across <= kSlideAcross; ++across) {
    const auto products = products_of_strip(still, raised, top, left, across, excess);
    for (int down = -kSlideDown; down <= kSlideDown; ++down) {
      const Ints cost = unit_cost * (down * down + across * across);
      const Ints value = sum_over_blocks(products[down + kSlideDown]) - cost;
      best = max(best, (value << kNumberBits) | Ints(number++));
    }
  }
  return best;
}

Slide slide_of(std::int32_t key, std::int32_t unit_cost) {
  const int number = key & ((1 << kNumberBits) - 1);
  const int down = number % kDowns - kSlideDown, across = number / kDowns - kSlideAcross;
  const int product = (key >> kNumberBits) + unit_cost * (down * down + across * across);
  return {down, across, static_cast<float>(product) * kPerProduct};
}

}  // namespace

SlidingEdges::SlidingEdges() {
  for (auto& plane : raised_) plane.pixels.fill(kRaise);
}

void SlidingEdges::assign(const FeatureMaps& maps) {
  for (int plane = 0; plane < FeatureMaps::kEdgePlanes; ++plane) {
    for (int row = 0; row < kUvRows; ++row) {
      std::array<std::int8_t, kUvColumns> levels;
      const int first = row * kUvColumns;
      for (int i = 0; i < kUvColumns; ++i) {
        levels[i] = level_of(maps.edges[plane][first + i], maps.color_seen[first + i]);
      }
      std::copy(levels.begin(), levels.end(), &still_[plane][first]);
      std::uint8_t* raised = raised_[plane].row(row);
      for (int i = 0; i < kUvColumns; ++i)
        raised[i] = static_cast<std::uint8_t>(levels[i] + kRaise);
    }
  }
}

std::array<Slide, kBlocks> SlidingEdges::best_slides(
    const SlidingEdges& other, const std::array<float, kBlocks>& norms) const {
  std::array<Slide, kBlocks> slides;
  for (int first = 0; first < kBlocks; first += kStripBlocks) {
    std::array<std::int32_t, Ints::size> unit_costs;
    for (int block = 0; block < kStripBlocks; ++block) {
      const auto cost = static_cast<int>(norms[first + block] * (kSlideCost / kPerProduct) + 0.5f);
      std::fill_n(&unit_costs[block * kBlockLanes], kBlockLanes, cost);
    }
    const auto keys = unpack(best_keys(still_, other.raised_, block_top(first), block_left(first),
                                       Ints::load_unaligned(unit_costs.data())));
    for (int block = 0; block < kStripBlocks; ++block) {
      slides[first + block] = slide_of(keys[block * kBlockLanes], unit_costs[block * kBlockLanes]);
    }
  }
  return slides;
}

}  // namespace nasion::recognition
