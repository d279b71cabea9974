#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace nasion::io {

// Far past any scan, and low enough that every index fits in 32 bits.
constexpr std::size_t kMaxPoints = 50'000'000;
constexpr std::size_t kMaxTriangles = 2 * kMaxPoints;  // as a closed surface has
constexpr std::size_t kMaxMaterials = 1 << 24;         // MeshLab writes one for each face colour
constexpr std::size_t kMaxMaterialFiles = 1000;

inline void check_limit(std::size_t count, std::size_t limit, const char* things) {
  if (count > limit) {
    throw std::invalid_argument("has more " + std::string(things) + " than the limit of " +
                                std::to_string(limit));
  }
}

}  // namespace nasion::io
