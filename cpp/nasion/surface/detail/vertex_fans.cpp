#include "nasion/surface/detail/vertex_fans.h"

#include <algorithm>

#include "nasion/math/interrupt.h"
#include "nasion/math/simd.h"

namespace nasion {
namespace {

using Integers = Lanes<std::int32_t>;

constexpr std::int32_t kNoVertex = -1, kEmptySlot = -2;
constexpr size_t kPerCacheLine = 16;  // indices; no vector holds more

template <unsigned first>
struct EveryOther {
  static constexpr unsigned get(size_t lane, size_t) {
    return static_cast<unsigned>(first + 2 * lane);
  }
};

// values[first], values[first + 2], ...
template <unsigned first>
Integers every_other(const std::int32_t* values) {
  const auto load = [&](size_t i) {
    return xsimd::bitwise_cast<float>(Integers::load_unaligned(values + i));
  };
  return xsimd::bitwise_cast<std::int32_t>(xsimd::shuffle(
      load(0), load(Integers::size),
      xsimd::make_batch_constant<std::uint32_t, EveryOther<first>, Integers::arch_type>()));
}

LaneMask<std::int32_t> has_repeat(const Integers (&values)[VertexFans::kSlots]) {
  LaneMask<std::int32_t> found(false);
  for (size_t i = 0; i < VertexFans::kSlots; ++i) {
    for (size_t j = 0; j < i; ++j) found = found | (values[i] == values[j]);
  }
  return found;
}

}  // namespace

// Rows are an odd number of cache lines long, so that they don't compete for places in the cache.
VertexFans::VertexFans(Span<const Triangle> triangles, Span<const char> is_hole)
    : stride_(((is_hole.size() / kPerCacheLine + 1) | 1) * kPerCacheLine),
      valences_(stride_),
      sides_(kSlots * stride_) {
  const auto add = [this, valences = valences_.data(), sides = sides_.data(), stride = stride_](
                       std::uint32_t vertex, std::int32_t from, std::int32_t to) {
    const std::uint32_t slot = valences[vertex]++;
    if (slot < kSlots) {
      sides[slot * stride + vertex] = {from, to};
    } else {
      add_extra(vertex, {from, to});
    }
  };
  for (size_t i = 0; i < triangles.size(); ++i) {
    checkpoint_at(i);
    const std::int32_t a = triangles[i][0], b = triangles[i][1], c = triangles[i][2];
    if ((is_hole[a] | is_hole[b] | is_hole[c]) || a == b || b == c || c == a) continue;
    add(a, b, c);
    add(b, c, a);
    add(c, a, b);
  }
}

void VertexFans::add_extra(std::uint32_t vertex, const Side& side) {
  last_extra_.resize(stride_);
  extras_.push_back({side, last_extra_[vertex]});
  last_extra_[vertex] = static_cast<std::uint32_t>(extras_.size() - 1);
}

// Each lane walks round its vertex, from a triangle to the one that starts where it ends. If the
// walk first comes back after as many steps as there are triangles, they make one ring.
void VertexFans::rings_from(size_t first, Rings& rings) const {
  for (size_t i = 0; i < kBatch && first + i < stride_; i += Integers::size) {
    const auto valence = xsimd::bitwise_cast<std::int32_t>(
        Lanes<std::uint32_t>::load_unaligned(&valences_[first + i]));
    const int slots = std::clamp<int>(reduce_max(valence), 1, kSlots);
    Integers from[kSlots], to[kSlots];
    for (int slot = 0; slot < slots; ++slot) {
      const std::int32_t* pairs = &sides_[slot * stride_ + first + i].from;
      from[slot] = select(valence > slot, every_other<0>(pairs), Integers(kEmptySlot));
      to[slot] = every_other<1>(pairs);
    }
    const Integers start = select(valence > 0, from[0], Integers(kNoVertex));
    Integers here = start, length(0);
    for (int step = 0; step < slots; ++step) {
      here.store_unaligned(&rings.neighbors[step][i]);
      Integers next(kNoVertex);
      for (int slot = 0; slot < slots; ++slot) next = select(from[slot] == here, to[slot], next);
      here = next;
      length = select((length == 0) & (here == from[0]), Integers(step + 1), length);
    }
    const auto is_crowded = valence > Integers(kSlots);
    Integers kind =
        select(is_crowded | ((length > 0) & (length < valence)), Integers(Rings::kUnusual), length);
    // Where a mesh has each triangle twice, this spares every vertex the slow way.
    if (any(is_crowded)) kind = select(is_crowded & has_repeat(from), Integers(Rings::kOpen), kind);
    kind.store_unaligned(&rings.kinds[i]);
  }
}

std::vector<std::vector<std::int32_t>> VertexFans::rings_of(std::int32_t vertex) const {
  std::vector<std::pair<std::int32_t, std::int32_t>> steps;
  steps.reserve(valences_[vertex]);
  for_each_triangle(vertex,
                    [&](std::int32_t from, std::int32_t to) { steps.emplace_back(from, to); });
  std::sort(steps.begin(), steps.end());
  std::vector<std::vector<std::int32_t>> rings;
  for (auto start = steps.begin(); start != steps.end(); ++start) {
    if (start->second == kNoVertex) continue;  // it has been taken
    std::vector<std::int32_t>& ring = rings.emplace_back();
    auto step = start;
    do {
      const std::int32_t next = std::exchange(step->second, kNoVertex);
      ring.push_back(step->first);
      step = std::lower_bound(steps.begin(), steps.end(), std::pair(next, kNoVertex));
      if (step == steps.end() || step->first != next) return {};
    } while (step != start);
  }
  return rings;
}

}  // namespace nasion
