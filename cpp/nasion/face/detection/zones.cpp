#include "nasion/face/detection/zones.h"

#include <algorithm>

#include "nasion/math/mesh.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// x and y in the face frame, in millimetres. Moving one needs the pose and face classifiers
// retrained.
constexpr float kZoneCenters[Zones::kPerSide][2] = {
    {5, -2},    // nose tip
    {4, 20},    // bridge
    {17, -6},   // wing of the nose
    {18, 27},   // inner eye corner
    {42, 28},   // outer eye corner
    {8, 48},    // between the brows
    {36, 50},   // brow
    {20, 75},   // forehead
    {34, 4},    // cheek
    {58, 8},    // cheekbone
    {10, -28},  // upper lip
    {10, -52},  // lower lip
    {40, -36},  // lower cheek
    {12, -76},  // chin
    {42, -64},  // jaw
};

std::int32_t nearest_zone(const Vec3f& vertex) {
  std::array<float, Zones::kCount> distances;
  for (size_t zone = 0; zone < Zones::kCount; ++zone) {
    const auto [x, y] = kZoneCenters[zone % Zones::kPerSide];
    distances[zone] = square(vertex.x - (zone < Zones::kPerSide ? x : -x)) + square(vertex.y - y);
  }
  return static_cast<std::int32_t>(std::min_element(distances.begin(), distances.end()) -
                                   distances.begin());
}

}  // namespace

Zones::Zones(const MorphableModel& model) {
  const Span<const Vec3f> mean = model.shape.mean;
  for (const Vec3f& vertex : mean) of_vertex.push_back(nearest_zone(vertex));
  for (const Triangle& triangle : model.triangles) {
    areas[of_vertex[triangle[0]]] += static_cast<float>(norm(area_normal(mean, triangle)) / 2);
  }
}

void put_better_side_first(Span<float> measures) {
  const size_t per_zone = measures.size() / Zones::kCount, half = measures.size() / 2;
  float left = 0, right = 0;
  for (size_t zone = 0; zone < Zones::kPerSide; ++zone) {
    left += measures[zone * per_zone];
    right += measures[half + zone * per_zone];
  }
  if (right > left) std::rotate(measures.begin(), measures.begin() + half, measures.end());
}

}  // namespace nasion::face
