#include "nasion/face/linear_shape.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/math/hints.h"
#include "nasion/math/lanes.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr size_t kVectors = 4, kBlock = kVectors * Real::size;  // enough sums to hide their latency

}  // namespace

LinearShape::LinearShape(std::vector<Vec3f> mean_points, std::vector<std::int8_t> mode_bytes,
                         std::vector<float> scales)
    : mean(std::move(mean_points)), modes(std::move(mode_bytes)), mode_scales(std::move(scales)) {
  const size_t coordinates = 3 * mean.size(), count = mode_count();
  if (modes.size() != coordinates * count) {
    throw std::invalid_argument("the face model has modes for other vertices");
  }
  blocks_.resize(rounded_up(coordinates, kBlock) * count);
  for (size_t i = 0; i < coordinates; ++i) {
    std::int8_t* first = blocks_.data() + i / kBlock * kBlock * count + i % kBlock;
    for (size_t k = 0; k < count; ++k) first[k * kBlock] = modes[i * count + k];
  }
}

std::vector<Vec3f> LinearShape::points(Span<const float> weights) const {
  if (weights.size() != mode_count()) throw std::invalid_argument("the weight count differs");
  std::vector<std::pair<size_t, float>> terms;  // of the modes that have a weight
  for (size_t k = 0; k < mode_count(); ++k) {
    const float weight = weights[k] * mode_scales[k];
    if (!std::isfinite(weight)) throw std::invalid_argument("a weight is not finite");
    if (weight != 0) terms.emplace_back(k * kBlock, weight);
  }
  std::vector<Vec3f> moved;
  moved.reserve(mean.size() + kBlock / 3 + 1);  // whole blocks
  moved.assign(mean.begin(), mean.end());
  moved.resize(moved.capacity());
  float* coordinates = &moved[0].x;
  for (size_t first = 0; first < 3 * mean.size(); first += kBlock) {
    const std::int8_t* block = blocks_.data() + first * mode_count();
    Real sums[kVectors];
    NASION_UNROLL
    for (size_t j = 0; j < kVectors; ++j) {
      sums[j] = Real::load_unaligned(coordinates + first + j * Real::size);
    }
    for (const auto& [place, weight] : terms) {
      prefetch_ahead(block + place);
      NASION_UNROLL
      for (size_t j = 0; j < kVectors; ++j)
        sums[j] += widened(block + place + j * Real::size) * weight;
    }
    NASION_UNROLL
    for (size_t j = 0; j < kVectors; ++j) {
      sums[j].store_unaligned(coordinates + first + j * Real::size);
    }
  }
  moved.resize(mean.size());
  return moved;
}

LinearShape LinearShape::subset(size_t point_count, Span<const size_t> kept_modes) const {
  std::vector<float> scales;
  for (const size_t mode : kept_modes) scales.push_back(mode_scales[mode]);
  std::vector<std::int8_t> kept(3 * point_count * kept_modes.size());
  std::int8_t* next = kept.data();
  for (size_t row = 0; row < 3 * point_count; ++row) {
    const std::int8_t* all = &modes[row * mode_count()];
    for (const size_t mode : kept_modes) *next++ = all[mode];
  }
  return {{mean.begin(), mean.begin() + point_count}, std::move(kept), std::move(scales)};
}

void project_modes(Vec3f n, const std::int8_t* modes, size_t count, float* out) {
  const std::int8_t *x = modes, *y = x + count, *z = y + count;
  size_t k = 0;
  for (; k + Real::size <= count; k += Real::size) {
    prefetch_ahead(modes + 3 * k);
    (widened(x + k) * n.x + widened(y + k) * n.y + widened(z + k) * n.z).store_unaligned(out + k);
  }
  for (; k < count; ++k) out[k] = n.x * x[k] + n.y * y[k] + n.z * z[k];
}

}  // namespace nasion::face
