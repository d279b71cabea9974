// The zones of the face, over which the evidence for a pose or a fit is summed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nasion/face/morphable_model.h"

namespace nasion::face {

struct Zones {
  // The subject's left half has the first, and the right half their mirror images.
  static constexpr size_t kPerSide = 15, kCount = 2 * kPerSide;

  explicit Zones(const MorphableModel& model);

  std::vector<std::int32_t> of_vertex;
  std::array<float, kCount> areas{};  // mm²
};

// Puts the halves of some measures a zone in order of the sum of the first measure. A face turned
// left then looks like one turned right, which halves what there is to learn.
void put_better_side_first(Span<float> measures);

}  // namespace nasion::face
