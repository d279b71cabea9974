#include "nasion/recognition/map_correlation.h"

#include <algorithm>
#include <cstring>

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/ramp.h"
#include "nasion/math/simd.h"

namespace nasion::recognition {
namespace {

using Real = Lanes<float>;
constexpr int kRows = kUvRows, kColumns = kUvColumns;
// These numbers change scores, and need the matcher retrained.
// Colour lies some millimetres off the shape, differently in each view, so each block of the map
// may slide this many pixels, at a small cost in correlation.
constexpr int kSlideDown = 3, kSlideAcross = 5;
constexpr float kSlideCost = 0.001f;   // a squared pixel
constexpr float kMinBlockOverlap = 1;  // pixels that both faces show; a block with less is skipped
// Mean squared differences, in steps of a byte, under which two blocks are no nearer: 0.3 mm of
// relief, and a camera's noise in the tone.
constexpr float kReliefFloor = 0.1f * square(FeatureMaps::kStepsPerMillimeter), kToneFloor = 400;
constexpr int kStride = kColumns + 16, kFirst = (kSlideDown + 1) * kStride;
constexpr size_t kProbesAtOnce = 2;  // with a gallery face, as many as the second-level cache holds
constexpr size_t kGalleryFacesPerThread = 64;
constexpr float kPerByte = 1 / FeatureMaps::kFullScale;

// A plane with blank margins to slide into.
struct alignas(64) PaddedPlane {
  std::array<float, 2 * kFirst + kRows * kStride> pixels{};

  template <class Value>
  void fill(const Value& value) {
    for (int row = 0; row < kRows; ++row) {
      float* out = &pixels[kFirst + row * kStride];
      for (int column = 0; column < kColumns; ++column)
        out[column] = value(row * kColumns + column);
    }
  }
};

// The sum of products over the block at `corner`, with the second image slid.
Real products(const PaddedPlane& a, const PaddedPlane& b, int corner, int slide = 0) {
  Real sums[2] = {0, 0};
  for (int row = 0; row < kBlockRows; ++row) {
    for (int column = 0; column < kBlockColumns; column += Real::size) {
      const int i = corner + row * kStride + column;
      sums[row % 2] +=
          Real::load_aligned(&a.pixels[i]) * Real::load_unaligned(&b.pixels[i + slide]);
    }
  }
  return sums[0] + sums[1];
}

// Planes that count as one vector a pixel, and its squared length, each multiplied by how surely
// the pixel was seen.
template <int kPlanes>
struct Field {
  PaddedPlane values[kPlanes], squares;

  void fill(const FeatureMaps::Plane* planes, const FeatureMaps::Plane& seen) {
    for (int p = 0; p < kPlanes; ++p) {
      values[p].fill([&](int i) { return planes[p][i] * (seen[i] * kPerByte); });
    }
    squares.fill([&](int i) {
      int sum = 0;
      for (int p = 0; p < kPlanes; ++p) sum += planes[p][i] * planes[p][i];
      return sum * (seen[i] * kPerByte);
    });
  }
};

template <int kPlanes>
Real products(const Field<kPlanes>& a, const Field<kPlanes>& b, int corner, int slide) {
  Real sum(0);
  for (int p = 0; p < kPlanes; ++p) sum += products(a.values[p], b.values[p], corner, slide);
  return sum;
}

struct Unpacked {
  const FeatureMaps* maps;
  PaddedPlane shape_seen, color_seen;
  Field<1> relief, detail;
  Field<FeatureMaps::kEdgePlanes> edges;
  Field<FeatureMaps::kTonePlanes> tone;

  void fill(const FeatureMaps& from) {
    maps = &from;
    shape_seen.fill([&](int i) { return from.shape_seen[i] * kPerByte; });
    color_seen.fill([&](int i) { return from.color_seen[i] * kPerByte; });
    relief.fill(&from.relief, from.shape_seen);
    detail.fill(&from.detail, from.shape_seen);
    edges.fill(from.edges, from.color_seen);
    tone.fill(from.tone, from.color_seen);
  }
};

// Sums towards a correlation over the pixels that both faces show.
struct Correlation {
  Real both{0}, first{0}, second{0};

  template <class Field>
  void add(const Field& a, const PaddedPlane& a_seen, const Field& b, const PaddedPlane& b_seen,
           int corner, int slide = 0) {
    both += products(a, b, corner, slide);
    first += products(a.squares, b_seen, corner, slide);
    second += products(a_seen, b.squares, corner, slide);
  }
  float scale() const {
    return 1 / std::sqrt(std::abs(reduce_add(first) * reduce_add(second)) + 1);
  }
  float squared_difference() const { return reduce_add(first + second - both - both); }
  float value() const { return reduce_add(both) * scale(); }
};

int corner_of(int block) {
  constexpr int kAcross = kColumns / kBlockColumns;
  return kFirst + block / kAcross * kBlockRows * kStride + block % kAcross * kBlockColumns;
}

float color_overlap(const Unpacked& a, const Unpacked& b, int corner) {
  return reduce_add(products(a.color_seen, b.color_seen, corner));
}

Correlation edges_at(const Unpacked& a, const Unpacked& b, int corner, int slide) {
  Correlation edges;
  edges.add(a.edges, a.color_seen, b.edges, b.color_seen, corner, slide);
  return edges;
}

// At the slide that brings a block's edges together best, less what it costs.
float edge_correlation(const Unpacked& a, const Unpacked& b, int corner) {
  const float scale = edges_at(a, b, corner, 0).scale();
  int best_slide = 0;
  float highest = -kInfinity<float>, best_cost = 0;
  for (int down = -kSlideDown; down <= kSlideDown; ++down) {
    for (int across = -kSlideAcross; across <= kSlideAcross; ++across) {
      const int slide = down * kStride + across;
      const float cost = kSlideCost * (down * down + across * across);
      const float value = reduce_add(products(a.edges, b.edges, corner, slide)) * scale - cost;
      if (value > highest) highest = value, best_slide = slide, best_cost = cost;
    }
  }
  return edges_at(a, b, corner, best_slide).value() - best_cost;
}

float nearness(float squared_difference, float area, float floor) {
  return -std::log1p(std::max(squared_difference, 0.0f) / (area * floor));
}

MapCorrelations compare(const Unpacked& a, const Unpacked& b) {
  MapCorrelations sums{};
  Correlation detail;
  // Infrared shows other marks than visible light does.
  const bool same_light = a.maps->color_state == b.maps->color_state;
  for (int block = 0; block < kBlocks; ++block) {
    const int corner = corner_of(block);
    if (const float area = reduce_add(products(a.shape_seen, b.shape_seen, corner));
        area > kMinBlockOverlap) {
      Correlation relief;
      relief.add(a.relief, a.shape_seen, b.relief, b.shape_seen, corner);
      detail.add(a.detail, a.shape_seen, b.detail, b.shape_seen, corner);
      // A block that stands forward as a whole tells of the pose, and not of the face.
      const float offset = reduce_add(products(a.relief.values[0], b.shape_seen, corner) -
                                      products(a.shape_seen, b.relief.values[0], corner));
      const float difference = relief.squared_difference() - square(offset) / area;
      sums.relief += area * relief.value();
      sums.relief_nearness += area * nearness(difference, area, kReliefFloor);
      sums.shape_overlap += area;
    }
    if (const float area = same_light * color_overlap(a, b, corner); area > kMinBlockOverlap) {
      Correlation tone;
      tone.add(a.tone, a.color_seen, b.tone, b.color_seen, corner);
      sums.edges += area * edge_correlation(a, b, corner);
      sums.tone_nearness += area * nearness(tone.squared_difference(), area, kToneFloor);
      sums.typicality += area * (a.maps->typicality[block] * b.maps->typicality[block]);
      sums.color_overlap += area;
    }
  }
  const float per_shape = 1 / (sums.shape_overlap + 1e-3f),
              per_color = 1 / (sums.color_overlap + 1e-3f);
  return {sums.relief * per_shape,
          sums.relief_nearness * per_shape,
          detail.value(),
          sums.edges * per_color,
          sums.tone_nearness * per_color,
          sums.typicality * per_color * square(kPerByte),
          sums.shape_overlap / kUvPixels,
          sums.color_overlap / kUvPixels};
}

}  // namespace

std::vector<MapCorrelations> correlate_maps(Span<const FeatureMaps> probes,
                                            Span<const FeatureMaps> gallery) {
  std::vector<MapCorrelations> pairs(probes.size() * gallery.size());
  parallel_for(gallery.size(), kGalleryFacesPerThread, [&](size_t begin, size_t end) {
    std::vector<Unpacked> held(std::min(probes.size(), kProbesAtOnce) + 1);
    Unpacked& enrolled = held.back();
    for (size_t first = 0; first < probes.size(); first += kProbesAtOnce) {
      checkpoint();
      const size_t count = std::min(kProbesAtOnce, probes.size() - first);
      for (size_t i = 0; i < count; ++i) held[i].fill(probes[first + i]);
      for (size_t j = begin; j < end; ++j) {
        enrolled.fill(gallery[j]);
        for (size_t i = 0; i < count; ++i) {
          // Only the second of a pair slides; letting their bytes pick it makes the order moot.
          const bool in_order = std::memcmp(held[i].maps, enrolled.maps, sizeof(FeatureMaps)) < 0;
          pairs[(first + i) * gallery.size() + j] =
              in_order ? compare(held[i], enrolled) : compare(enrolled, held[i]);
        }
      }
    }
  });
  return pairs;
}

Typicality typicality(const FeatureMaps& maps, const FeatureMaps& average) {
  std::vector<Unpacked> both(2);
  Unpacked &own = both[0], &usual = both[1];
  own.fill(maps), usual.fill(average);
  Typicality found{};
  float total = 1;
  for (int block = 0; block < kBlocks; ++block) {
    const float area = color_overlap(own, usual, corner_of(block));
    if (!(area > kMinBlockOverlap)) continue;
    found.of_blocks[block] = edge_correlation(own, usual, corner_of(block));
    found.mean += area * found.of_blocks[block];
    total += area;
  }
  found.mean /= total;
  return found;
}

}  // namespace nasion::recognition
