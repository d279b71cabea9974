#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace nasion::io {

constexpr std::size_t kMostPoints = 50'000'000;
constexpr std::size_t kMostTriangles = 2 * kMostPoints;
constexpr std::size_t kMostMaterials = 1 << 24;  // MeshLab writes one for each face colour
constexpr std::size_t kMaxMaterialFiles = 1000;

inline void check_limit(std::size_t count, std::size_t limit, const char* things) {
  if (count > limit) {
    throw std::invalid_argument("has more " + std::string(things) + " than the limit of " +
                                std::to_string(limit));
  }
}

}  // namespace nasion::io
