// Points that move in proportion to weights: the mean, plus each weight times its mode.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/aligned.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct LinearShape {
  LinearShape() = default;
  // `modes` is (points, 3, modes). As bytes, which `mode_scales` turn into millimetres, they stay
  // in the cache.
  LinearShape(std::vector<Vec3f> mean, std::vector<std::int8_t> modes,
              std::vector<float> mode_scales);

  size_t mode_count() const { return mode_scales.size(); }
  const std::int8_t* modes_of(size_t point) const { return &modes[point * 3 * mode_count()]; }
  std::vector<Vec3f> points(Span<const float> weights) const;
  // Of the first so many points, and of these modes.
  LinearShape subset(size_t point_count, Span<const size_t> kept_modes) const;

  std::vector<Vec3f> mean;
  std::vector<std::int8_t> modes;
  std::vector<float> mode_scales;

 private:
  // The modes again, a block of coordinates at a time, so that a vector holds one mode's.
  AlignedVector<std::int8_t> blocks_;
};

// How far each of a vertex's modes moves it along a direction, before `mode_scales`.
void project_modes(Vec3f n, const std::int8_t* modes, size_t count, float* out);

}  // namespace nasion::face
