#include "nasion/face/detection/nose_protrusions.h"

#include <numeric>

#include "nasion/math/interrupt.h"
#include "nasion/math/lanes.h"
#include "nasion/math/parallel.h"
#include "nasion/spatial/detail/nearby_leaves.h"
#include "nasion/spatial/voxel_grid.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr size_t kRunsPerThread = 1024;

// A weighted sum of points, whose weights fall to zero at a radius.
struct Centroid {
  Packet<float> sum = broadcast(Vec3f{});
  Real total{0};

  void add(const Packet<float>& point, const Real& weight) {
    sum += point * weight;
    total += weight;
  }
};

// Points about a run, from its first point, so that products of their coordinates stay precise.
class Surroundings {
 public:
  template <class Ranges>
  void gather(Span<const Vec3f> points, const Ranges& ranges, const Vec3f& origin) {
    size_t count = 0;
    for (const auto& [from, to] : ranges) count += to - from;
    for (auto* column : {&x, &y, &z, &squares}) column->resize(count + Real::size);
    list_.resize(count + 2 * Real::size);
    count_ = 0;
    for (const auto& [from, to] : ranges) {
      for (size_t first = from; first < to; first += Real::size) {
        const Packet<float> offset = load_packet(&points[first]) - broadcast(origin);
        offset.x.store_unaligned(&x[count_]), offset.y.store_unaligned(&y[count_]);
        offset.z.store_unaligned(&z[count_]),
            squared_norm(offset).store_unaligned(&squares[count_]);
        count_ += std::min<size_t>(Real::size, to - first);
      }
    }
    std::fill_n(&x[count_], Real::size, kInfinity<float>);
  }

  // The places of those within `radius` of a box.
  Span<const std::int32_t> near(const Box<float>& box, float radius) {
    std::int32_t* end = list_.data();
    for (size_t i = 0; i < count_; i += Real::size) {
      const Packet<float> offsets{Real::load_unaligned(&x[i]), Real::load_unaligned(&y[i]),
                                  Real::load_unaligned(&z[i])};
      end = append_lanes(squared_distance(offsets, box) < radius * radius,
                         static_cast<std::int32_t>(i), end);
    }
    return {list_.data(), static_cast<size_t>(end - list_.data())};
  }

  // For each lane's point. Its weights are the radius squared less the distance squared.
  Centroid centroid(const Packet<float>& here, const Box<float>& box, float radius) {
    const Packet<float> doubled = here * Real(2);
    const Real spare = radius * radius - squared_norm(here);
    Centroid centroid;
    for (const std::int32_t i : near(box, radius)) {
      const Packet<float> point{Real(x[i]), Real(y[i]), Real(z[i])};
      const Real weight =
          spare - squares[i] + doubled.x * point.x + doubled.y * point.y + doubled.z * point.z;
      centroid.add(point, max(weight, Real(0)));
    }
    return centroid;
  }

 private:
  std::vector<float> x, y, z, squares;
  std::vector<std::int32_t> list_;
  size_t count_ = 0;
};

}  // namespace

Protrusions::Protrusions(Span<const Vec3f> points, const KeypointOptions& options)
    : options_(options), keypoints_(points.size()), lengths_(points.size() + Real::size) {
  sort_into_voxels(points);
  const float patch_radius = options.patch_radius, surround_radius = options.surround_radius;
  parallel_for(runs_.size(), kRunsPerThread, [&](size_t begin, size_t end) {
    Surroundings around;
    Vec3f origin{};
    for (size_t r = begin; r < end; ++r) {
      const Run& run = runs_[r];
      if (r == begin || run.first_near != runs_[r - 1].first_near) {
        origin = points_[run.first];
        around.gather(points_, Span(near_.data() + run.first_near, run.end_near - run.first_near),
                      origin);
      }
      const Packet<float> here =
          load_packet(&points_[run.first], run.end - run.first) - broadcast(origin);
      const Box<float> box = box_of(here);
      const Centroid patch = around.centroid(here, box, patch_radius);
      const Centroid surround = around.centroid(here, box, surround_radius);
      const auto supported =
          (surround.total > options.min_surround_support * surround_radius * surround_radius) &
          (patch.total > options.min_patch_support * patch_radius * patch_radius);
      const Packet<float> centroid = patch.sum / patch.total;
      const Packet<float> axis =
          select(supported, centroid - surround.sum / surround.total, broadcast(Vec3f{}));
      const auto centroids = unpack(centroid + broadcast(origin)), axes = unpack(axis);
      const auto lengths = unpack(sqrt(squared_norm(axis)));
      for (size_t i = run.first; i < run.end; ++i) {
        keypoints_[i] = {centroids[i - run.first], axes[i - run.first]};
        lengths_[i] = lengths[i - run.first];
      }
    }
  });
}

// Voxels are as wide as the surroundings, which then lie in the 27 about each.
void Protrusions::sort_into_voxels(Span<const Vec3f> points) {
  const VoxelGrid voxels(points, options_.surround_radius);
  const Buffer<std::int32_t>& voxel_of = voxels.of_point();
  std::vector<std::uint32_t> starts(voxels.size() + 1);
  for (const std::int32_t voxel : voxel_of) ++starts[voxel];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  points_.resize(points.size() + Real::size);  // so that a vector can be read at each
  for (size_t i = points.size(); i-- > 0;) points_[--starts[voxel_of[i]]] = points[i];

  for (size_t voxel = 0; voxel < voxels.size(); ++voxel) {
    const auto first_near = static_cast<std::uint32_t>(near_.size());
    for (const std::int32_t near : voxels.around(points_[starts[voxel]])) {
      if (near_.size() > first_near && near_.back().second == starts[near]) {
        near_.back().second = starts[near + 1];
      } else {
        near_.emplace_back(starts[near], starts[near + 1]);
      }
    }
    for (std::uint32_t first = starts[voxel]; first < starts[voxel + 1]; first += Real::size) {
      runs_.push_back({first, std::min<std::uint32_t>(first + Real::size, starts[voxel + 1]),
                       first_near, static_cast<std::uint32_t>(near_.size())});
    }
  }
}

// Most points protrude too little, or are beaten within their own run, which is tried first.
std::vector<Keypoint> Protrusions::peaks(float nms_radius) const {
  const auto is_beaten = [&](size_t i, size_t from, size_t to) {
    for (size_t first = from; first < to; first += Real::size) {
      const auto near = squared_norm(load_packet(&points_[first]) - broadcast(points_[i])) <
                        nms_radius * nms_radius;
      if (any(near & (Real::load_unaligned(&lengths_[first]) > lengths_[i]))) return true;
    }
    return false;
  };
  std::vector<size_t> peaks;
  for (const Run& run : runs_) {
    checkpoint(Real::size * Real::size);
    for (size_t i = run.first; i < run.end; ++i) {
      if (!(lengths_[i] >= options_.min_protrusion) || is_beaten(i, run.first, run.end)) continue;
      const auto beats = [&](const auto& range) { return is_beaten(i, range.first, range.second); };
      if (std::none_of(near_.begin() + run.first_near, near_.begin() + run.end_near, beats))
        peaks.push_back(i);
    }
  }
  std::stable_sort(peaks.begin(), peaks.end(),
                   [&](size_t a, size_t b) { return lengths_[a] > lengths_[b]; });
  peaks.resize(std::min(peaks.size(), options_.max_nose_candidates));
  std::vector<Keypoint> keypoints;
  for (const size_t i : peaks)
    keypoints.push_back({keypoints_[i].point, keypoints_[i].axis / lengths_[i]});
  return keypoints;
}

}  // namespace nasion::face
