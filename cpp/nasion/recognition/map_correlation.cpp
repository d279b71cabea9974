#include "nasion/recognition/map_correlation.h"

#include <cstring>

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"

namespace nasion::recognition {
namespace {

using Real = Lanes<float>;
constexpr int kRows = kUvRows, kColumns = kUvColumns;
// Blocks are about 40 mm wide, and each is correlated by itself, so that a local change costs only
// its own. These and the slide's numbers change scores, and need the matcher recalibrated.
constexpr int kBlockRows = 14, kBlockColumns = 16;
// Colour lies some millimetres off the shape, differently in each view, so each block of the map
// may slide this many pixels, at a small cost in correlation.
constexpr int kSlideDown = 3, kSlideAcross = 5;
constexpr float kSlideCost = 0.002f;   // a squared pixel
constexpr float kMinBlockOverlap = 1;  // pixels that both faces show; a block with less is skipped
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

  void fill(const FeatureMaps& from) {
    maps = &from;
    shape_seen.fill([&](int i) { return from.shape_seen[i] * kPerByte; });
    color_seen.fill([&](int i) { return from.color_seen[i] * kPerByte; });
    relief.fill(&from.relief, from.shape_seen);
    detail.fill(&from.detail, from.shape_seen);
    edges.fill(from.edges, from.color_seen);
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
  float value() const { return reduce_add(both) * scale(); }
};

Correlation edges_at(const Unpacked& a, const Unpacked& b, int corner, int slide) {
  Correlation edges;
  edges.add(a.edges, a.color_seen, b.edges, b.color_seen, corner, slide);
  return edges;
}

// The slide that brings a block's edges together best, and what it costs.
std::pair<int, float> best_slide(const Unpacked& a, const Unpacked& b, int corner) {
  const float scale = edges_at(a, b, corner, 0).scale();
  std::pair<int, float> best{0, 0.0f};
  float highest = -kInfinity<float>;
  for (int down = -kSlideDown; down <= kSlideDown; ++down) {
    for (int across = -kSlideAcross; across <= kSlideAcross; ++across) {
      const int slide = down * kStride + across;
      const float cost = kSlideCost * (down * down + across * across);
      const float value = reduce_add(products(a.edges, b.edges, corner, slide)) * scale - cost;
      if (!(value > highest)) continue;
      highest = value;
      best = {slide, cost};
    }
  }
  return best;
}

MapCorrelations compare(const Unpacked& a, const Unpacked& b) {
  MapCorrelations sums{};
  Correlation detail;
  for (int top = 0; top < kRows; top += kBlockRows) {
    for (int left = 0; left < kColumns; left += kBlockColumns) {
      const int corner = kFirst + top * kStride + left;
      if (const float area = reduce_add(products(a.shape_seen, b.shape_seen, corner));
          area > kMinBlockOverlap) {
        Correlation relief;
        relief.add(a.relief, a.shape_seen, b.relief, b.shape_seen, corner);
        detail.add(a.detail, a.shape_seen, b.detail, b.shape_seen, corner);
        sums.relief += area * relief.value();
        sums.shape_overlap += area;
      }
      if (const float area = reduce_add(products(a.color_seen, b.color_seen, corner));
          area > kMinBlockOverlap) {
        const auto [slide, cost] = best_slide(a, b, corner);
        sums.edges += area * (edges_at(a, b, corner, slide).value() - cost);
        sums.color_overlap += area;
      }
    }
  }
  return {sums.relief / (sums.shape_overlap + 1), detail.value(),
          sums.edges / (sums.color_overlap + 1), sums.shape_overlap / (kRows * kColumns),
          sums.color_overlap / (kRows * kColumns)};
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

}  // namespace nasion::recognition
