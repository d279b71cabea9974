#include "nasion/face/fitting/vertex_search.h"

#include <algorithm>
#include <numeric>

#include "nasion/math/aligned.h"
#include "nasion/math/hints.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/lanes.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr size_t kCluster = 16, kVectors = kCluster / Real::size;

// These change the speed alone. In millimetres, on a sphere through the face: its radius, the half
// width that a crop covers on it, the area that a crop's points usually have, and the least strip.
constexpr float kRadius = 100, kHalfWidth = 150, kUsualArea = 70'000, kMinStrip = 3;
constexpr int kColumnsPerStrip = 3;
// Millimetres that a search reaches beyond what the last patch needed, and grows by at least.
constexpr float kReachMargin = 0.4f, kMinGrowth = 3;

// Halves the vertices along their longest side, between whole clusters of the largest size.
void cluster(Span<const Vec3f> vertices, std::int32_t* first, std::int32_t* last) {
  const auto count = static_cast<size_t>(last - first);
  if (count <= kCluster) return;
  size_t unit = kCluster;
  while (unit * kCluster < count) unit *= kCluster;
  Box<float> box;
  std::for_each(first, last, [&](std::int32_t v) { box.add(vertices[v]); });
  const Vec3f sides = box.high - box.low;
  const int axis = sides.x == box.longest_side() ? 0 : sides.y == box.longest_side() ? 1 : 2;
  std::stable_sort(first, last, [&](std::int32_t a, std::int32_t b) {
    return vertices[a][axis] < vertices[b][axis];
  });
  std::int32_t* middle = first + rounded_up(count, unit) / unit / 2 * unit;
  cluster(vertices, first, middle);
  cluster(vertices, middle, last);
}

// Sixteen spheres. A vertex is one of no radius.
struct alignas(64) Spheres {
  float x[kCluster], y[kCluster], z[kCluster], radius[kCluster];

  Packet<float> centers(size_t lane) const {
    return {Real::load_aligned(x + lane), Real::load_aligned(y + lane),
            Real::load_aligned(z + lane)};
  }
  Vec3f center(size_t i) const { return {x[i], y[i], z[i]}; }
  void set(size_t i, const Vec3f& center, float size) {
    x[i] = center.x, y[i] = center.y, z[i] = center.z, radius[i] = size;
  }
};

// Spheres about the vertices, then about each 16 of those, and so on up to one set of 16.
class SphereTree {
 public:
  SphereTree(Span<const Vec3f> vertices, Span<const std::int32_t> order) : vertices_(order.size()) {
    add_level(order.size(), [&](size_t i, Spheres& into) {
      into.set(i % kCluster, vertices_[i] = vertices[order[i]], 0);
    });
    while (levels_.back().size() > 1) {
      const Spheres* below = levels_.back().data();
      add_level(levels_.back().size(),
                [&](size_t i, Spheres& into) { enclose(below[i], into, i % kCluster); });
    }
  }

  Vec3f vertex(std::uint32_t place) const { return vertices_[place]; }

  // The places of the vertices within a ball. Each list has room for all, and a cluster more.
  Span<const std::int32_t> within(const Vec3f& center, float radius, std::int32_t* list,
                                  std::int32_t* spare) const {
    const Packet<float> middle = broadcast(center);
    std::int32_t* end = list;
    *end++ = 0;
    for (size_t level = levels_.size(); level-- > 0;) {
      const Span<const std::int32_t> entered(list, end - list);
      std::swap(list, spare);
      end = list;
      for (const std::int32_t i : entered) {
        const Spheres& spheres = levels_[level][i];
        for (size_t lane = 0; lane < kCluster; lane += Real::size) {
          const Real reach = Real::load_aligned(spheres.radius + lane) + radius;
          end = append_lanes(squared_norm(spheres.centers(lane) - middle) <= reach * reach,
                             static_cast<std::int32_t>(i * kCluster + lane), end);
        }
      }
    }
    return {list, static_cast<size_t>(end - list)};
  }

 private:
  // The last set is filled up with spheres that no ball reaches.
  template <class Set>
  void add_level(size_t count, const Set& set) {
    std::vector<Spheres> level(std::max<size_t>(1, rounded_up(count, kCluster) / kCluster));
    for (size_t i = 0; i < count; ++i) set(i, level[i / kCluster]);
    for (size_t i = count; i < level.size() * kCluster; ++i) {
      level.back().set(i % kCluster, level.back().center(0), NAN);
    }
    levels_.push_back(std::move(level));
  }

  static void enclose(const Spheres& inner, Spheres& into, size_t place) {
    constexpr float kRounding = 1e-3f;  // millimetres
    Packet<float> sum = inner.centers(0);
    for (size_t lane = Real::size; lane < kCluster; lane += Real::size) sum += inner.centers(lane);
    const Vec3f center = Vec3f{reduce_add(sum.x), reduce_add(sum.y), reduce_add(sum.z)} / kCluster;
    Real radius(0);
    for (size_t lane = 0; lane < kCluster; lane += Real::size) {
      const Real reach = sqrt(squared_norm(inner.centers(lane) - broadcast(center))) +
                         Real::load_aligned(inner.radius + lane);
      radius = select(reach > radius, reach, radius);
    }
    into.set(place, center, reduce_max(radius) + kRounding);
  }

  Buffer<Vec3f> vertices_;
  std::vector<std::vector<Spheres>> levels_;
};

// Sixteen points that lie together, and the nearest vertices so far.
struct Patch {
  Packet<float> points[kVectors];
  Real best[kVectors];
  Lanes<std::int32_t> places[kVectors];
  Vec3f center;

  Patch(const Vec3f* first, size_t count, float max_distance) {
    Packet<float> sum = broadcast(Vec3f{});
    NASION_UNROLL
    for (size_t k = 0; k < kVectors; ++k) {
      const size_t skipped = std::min(k * Real::size, count - 1);
      sum += points[k] = load_packet(first + skipped, count - skipped);
      best[k] = max_distance * max_distance, places[k] = -1;
    }
    center = Vec3f{reduce_add(sum.x), reduce_add(sum.y), reduce_add(sum.z)} / kCluster;
  }

  void offer(const Vec3f& vertex, std::int32_t place) {
    NASION_UNROLL
    for (size_t k = 0; k < kVectors; ++k) {
      const Real squared = squared_norm(points[k] - broadcast(vertex));
      places[k] = select(xsimd::batch_bool_cast<std::int32_t>(squared < best[k]),
                         Lanes<std::int32_t>(place), places[k]);
      best[k] = min(best[k], squared);
    }
  }

  // Of the ball about the centre that holds the points, or with them all that could beat the best.
  float radius(bool with_best) const {
    Real largest(0);
    NASION_UNROLL
    for (size_t k = 0; k < kVectors; ++k) {
      const Real own = sqrt(squared_norm(points[k] - broadcast(center)));
      largest = max(largest, with_best ? own + sqrt(best[k]) : own);
    }
    return reduce_max(largest);
  }
};

}  // namespace

std::vector<std::int32_t> patch_order(Span<const Vec3f> points, const FacePose& pose) {
  const float strip = std::max(kMinStrip, std::sqrt(kCluster * kUsualArea / (points.size() + 1)));
  const int rows = static_cast<int>(2 * kHalfWidth / strip) + 1, columns = kColumnsPerStrip * rows;
  const FacePose own = pose;  // can't alias the output, so the loop runs on vectors
  Buffer<std::int32_t> cells(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    const Vec3f ray = own(points[i]) - kHeadCenter;
    const float per_length = 2 * kRadius / strip / (norm(ray) + ray.z + 1);
    const auto place = [](float offset, int count) {
      return static_cast<int>(std::max(0.0f, std::min(offset + 0.5f * count, count - 1.0f)));
    };
    const int row = place(ray.y * per_length, rows);
    const int column = place(ray.x * per_length * kColumnsPerStrip, columns);
    cells[i] = row * columns + (row % 2 ? columns - 1 - column : column);
  }
  std::vector<std::int32_t> starts(rows * columns + 1), order(points.size());
  for (const std::int32_t cell : cells) ++starts[cell + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (size_t i = 0; i < cells.size(); ++i)
    order[starts[cells[i]]++] = static_cast<std::int32_t>(i);
  return order;
}

VertexSearch::VertexSearch(Span<const Vec3f> mean_vertices) : order_(mean_vertices.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  cluster(mean_vertices, order_.data(), order_.data() + order_.size());
}

VertexSearch::Found VertexSearch::nearest(Span<const Vec3f> vertices, Span<const Vec3f> points,
                                          float max_distance) const {
  const SphereTree tree(vertices, order_);
  const size_t padded = rounded_up(points.size(), kCluster);
  Found found{Buffer<std::int32_t>(padded), Buffer<float>(padded)};
  Buffer<std::int32_t> list(order_.size() + 2 * kCluster), spare(list.size());
  float reach = 0;
  for (size_t first = 0; first < points.size(); first += kCluster) {
    checkpoint_at(first + kCluster - 1);
    Patch patch(&points[first], std::min(kCluster, points.size() - first), max_distance);
    // Neighbouring patches lie about as far from the mesh, so the first ball is mostly enough.
    const float own_radius = patch.radius(false);
    for (float radius = own_radius + reach + kReachMargin;;) {
      for (const std::int32_t place :
           tree.within(patch.center, radius, list.data(), spare.data())) {
        patch.offer(tree.vertex(place), place);
      }
      const float needed = patch.radius(true);
      reach = needed < kInfinity<float> ? needed - own_radius : 0;
      if (!(needed > radius)) break;
      radius = std::min(needed, radius + std::max(kMinGrowth, radius / 2));
    }
    NASION_UNROLL
    for (size_t k = 0; k < kVectors; ++k) {
      patch.places[k].store_unaligned(&found.vertices[first + k * Real::size]);
      patch.best[k].store_unaligned(&found.squared_distances[first + k * Real::size]);
    }
  }
  for (std::int32_t& place : found.vertices)
    place = order_[std::max(place, 0)] | (place < 0 ? -1 : 0);
  found.vertices.resize(points.size()), found.squared_distances.resize(points.size());
  return found;
}

}  // namespace nasion::face
