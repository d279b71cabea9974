// Numbers the occupied voxels of an unbounded grid, in the order in which they are met.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "nasion/math/vec.h"

namespace nasion {

class VoxelHash {
 public:
  using Key = std::uint64_t;

  VoxelHash(float width, std::size_t expected) : per_unit_(1 / width) {
    while ((std::size_t{1} << bits_) < 2 * expected) ++bits_;
    slots_.resize(std::size_t{1} << bits_);
  }

  // Points beyond a million cells from the origin, and NaNs, share the outermost cells.
  Key key(const Vec3f& point) const {
    const auto along = [this](float value) {
      return static_cast<Key>(static_cast<std::int32_t>(
                 std::min(kReach, std::max(-kReach, std::floor(value * per_unit_))))) +
             (Key{1} << 20);
    };
    return along(point.x) | along(point.y) << 21 | along(point.z) << 42;
  }

  std::int32_t size() const { return count_; }
  // Calls visit(number) for the occupied ones among this cell and the 26 about it.
  template <class Visit>
  void around(Key key, const Visit& visit) const {
    std::int32_t found[28], count = 0;  // listed without a branch, which would mostly be missed
    for (Key z = 0; z < 3; ++z) {
      for (Key y = 0; y < 3; ++y) {
        for (Key x = 0; x < 3; ++x) {
          found[count] = slots_[place(key + (x - 1) + ((y - 1) << 21) + ((z - 1) << 42))].number;
          count += found[count] >= 0;
        }
      }
    }
    std::for_each(found, found + count, visit);
  }
  std::int32_t find(Key key) const { return slots_[place(key)].number; }  // -1 if it is empty
  std::int32_t add(Key key) {
    if (2 * static_cast<std::size_t>(count_) >= slots_.size()) grow();
    Slot& slot = slots_[place(key)];
    if (slot.number < 0) slot = {key, count_++};
    return slot.number;
  }

 private:
  static constexpr float kReach = 1e6f;
  struct Slot {
    Key key = 0;
    std::int32_t number = -1;
  };

  std::size_t place(Key key) const {
    std::size_t i = key * 0x9E3779B97F4A7C15ull >> (64 - bits_);
    while ((slots_[i].number >= 0) & (slots_[i].key != key)) i = (i + 1) & (slots_.size() - 1);
    return i;
  }
  void grow() {
    std::vector<Slot> old(std::size_t{1} << ++bits_);
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.number >= 0) slots_[place(slot.key)] = slot;
    }
  }

  float per_unit_;
  int bits_ = 4;
  std::int32_t count_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace nasion
