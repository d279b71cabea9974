#include "nasion/io/stl.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <random>

#include "nasion/io/limits.h"
#include "nasion/io/scanner.h"

namespace nasion::io {
namespace {

bool is_keyword(std::string_view word, std::string_view lower_case) {
  return std::equal(word.begin(), word.end(), lower_case.begin(), lower_case.end(),
                    [](char a, char b) { return (a | 32) == b; });
}

using Bits = std::array<std::uint32_t, 3>;

Bits bits_of(const Vec3f& point) {
  const Vec3f unsigned_zeros = point + Vec3f{0, 0, 0};
  Bits bits;
  std::memcpy(bits.data(), &unsigned_zeros, sizeof bits);
  return bits;
}

std::uint64_t hash(const Bits& bits, std::uint64_t seed) {
  for (const std::uint32_t word : bits) {
    seed = (seed ^ word) * 0x9E3779B97F4A7C15u;
    seed ^= seed >> 32;
  }
  return seed;
}

}  // namespace

std::vector<Vec3f> read_stl_corners(std::string_view text) {
  Scanner scanner(text);
  const auto coordinate = [&] {
    scanner.find_word();
    return static_cast<float>(scanner.number());
  };
  std::vector<Vec3f> corners;
  bool closed = false;
  while (scanner.find_word()) {
    const std::string_view word = scanner.word();
    if (is_keyword(word, "vertex")) {
      corners.push_back({coordinate(), coordinate(), coordinate()});
      check_limit(corners.size() / 3, kMaxTriangles, "triangles");
    } else if (is_keyword(word, "endloop")) {
      if (corners.size() % 3 != 0) scanner.fail("a facet doesn't have three corners");
    } else if (is_keyword(word, "solid") || is_keyword(word.substr(0, 8), "endsolid")) {
      closed = !is_keyword(word, "solid");
      scanner.rest_of_line();  // the solid's name
    }
  }
  if (!closed || corners.size() % 3 != 0) scanner.fail("the file is cut off before 'endsolid'");
  return corners;
}

Welded weld(Span<const Vec3f> corners) {
  check_limit(corners.size() / 3, kMaxTriangles, "triangles");
  // A file can't be made to collide under a seed that it doesn't know; the result ignores the seed.
  const std::uint64_t seed = std::random_device()();
  size_t slot_count = 2;
  while (slot_count <= corners.size() + corners.size() / 4) slot_count *= 2;
  std::vector<std::int32_t> slots(slot_count, -1);

  Welded welded;
  welded.indices.reserve(corners.size());
  for (const Vec3f& corner : corners) {
    const Bits bits = bits_of(corner);
    size_t slot = hash(bits, seed) & (slot_count - 1);
    while (slots[slot] >= 0 && bits_of(welded.points[slots[slot]]) != bits) {
      slot = (slot + 1) & (slot_count - 1);
    }
    if (slots[slot] < 0) {
      slots[slot] = static_cast<std::int32_t>(welded.points.size());
      welded.points.push_back(corner);
    }
    welded.indices.push_back(slots[slot]);
  }
  return welded;
}

}  // namespace nasion::io
