#include "nasion/io/polygons.h"

#include <stdexcept>

#include "nasion/io/limits.h"

namespace nasion::io {
namespace {

// `ending_at(run, i)` is the triangle that a run's corner i completes.
template <class Rule>
std::vector<Triangle> triangulate(Span<const std::int32_t> lengths,
                                  Span<const std::int32_t> corners, Rule ending_at) {
  std::vector<Triangle> triangles;
  triangles.reserve(corners.size() / 3);
  size_t start = 0;
  for (const std::int32_t length : lengths) {
    if (length < 0 || static_cast<size_t>(length) > corners.size() - start) {
      throw std::invalid_argument("a face has more corners than the file holds");
    }
    for (std::int32_t i = 2; i < length; ++i) {
      triangles.push_back(ending_at(corners.data() + start, i));
      check_limit(triangles.size(), kMaxTriangles, "triangles");
    }
    start += static_cast<size_t>(length);
  }
  return triangles;
}

}  // namespace

std::vector<Triangle> triangulate_polygons(Span<const std::int32_t> lengths,
                                           Span<const std::int32_t> corners) {
  return triangulate(lengths, corners, [](const std::int32_t* run, std::int32_t i) {
    return Triangle{run[0], run[i - 1], run[i]};
  });
}

std::vector<Triangle> triangulate_strips(Span<const std::int32_t> lengths,
                                         Span<const std::int32_t> corners) {
  return triangulate(lengths, corners, [](const std::int32_t* run, std::int32_t i) {
    return i % 2 ? Triangle{run[i - 1], run[i - 2], run[i]}
                 : Triangle{run[i - 2], run[i - 1], run[i]};
  });
}

}  // namespace nasion::io
