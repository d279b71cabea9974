#include <numeric>

#include "nasion/face/detection/keypoint.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr size_t kVoxelsPerThread = 1024;

// The points, grouped by voxels as wide as their surroundings.
class Neighborhoods {
 public:
  Neighborhoods(Span<const Vec3f> unsorted, float radius) : voxels_(radius, unsorted.size() / 4) {
    std::vector<std::int32_t> voxel_of(unsorted.size());
    for (size_t i = 0; i < unsorted.size(); ++i)
      voxel_of[i] = voxels_.add(voxels_.key(unsorted[i]));
    starts_.resize(voxels_.size() + 1);
    for (const std::int32_t voxel : voxel_of) ++starts_[voxel];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    points.resize(unsorted.size());
    for (size_t i = unsorted.size(); i-- > 0;) points[--starts_[voxel_of[i]]] = unsorted[i];
  }

  // Calls visit(first, end, around) for runs of points that fill a vector at most, where `around`
  // lists the ranges of points in the 27 voxels about them.
  template <class Visit>
  void for_each_run(const Visit& visit) const {
    parallel_for(voxels_.size(), kVoxelsPerThread, [&](size_t first_voxel, size_t end_voxel) {
      std::vector<std::pair<size_t, size_t>> around;
      for (size_t voxel = first_voxel; voxel < end_voxel; ++voxel) {
        around.clear();
        voxels_.around(voxels_.key(points[starts_[voxel]]), [&](std::int32_t near) {
          around.emplace_back(starts_[near], starts_[near + 1]);
        });
        for (size_t first = starts_[voxel]; first < starts_[voxel + 1]; first += Real::size) {
          visit(first, std::min(first + Real::size, starts_[voxel + 1]), around);
        }
      }
    });
  }

  Packet<float> packet(size_t first, size_t end) const {
    return gather<float>([&](size_t lane) { return points[std::min(first + lane, end - 1)]; });
  }

  std::vector<Vec3f> points;

 private:
  VoxelHash voxels_;
  std::vector<size_t> starts_;
};

// A weighted sum of offsets, whose weights fall to zero at a radius.
struct Centroid {
  Packet<float> sum = broadcast(Vec3f{});
  Real total{0};

  void add(const Packet<float>& offset, const Real& squared_distance, float radius) {
    const Real weight = max(Real(0), radius * radius - squared_distance);
    sum += offset * weight;
    total += weight;
  }
};

// For each point: the centroid of the patch about it, which averages out noise, and as its axis how
// that protrudes from the centroid of its surroundings. The axis is zero where there are hardly
// any.
std::vector<Keypoint> measure_protrusions(const Neighborhoods& cloud,
                                          const KeypointOptions& options) {
  const float patch_radius = options.patch_radius, surround_radius = options.surround_radius;
  std::vector<Keypoint> result(cloud.points.size());
  cloud.for_each_run([&](size_t first, size_t end, const auto& around) {
    const Packet<float> here = cloud.packet(first, end);
    Centroid patch, surround;
    for (const auto& [from, to] : around) {
      for (size_t i = from; i < to; ++i) {
        const Packet<float> offset = broadcast(cloud.points[i]) - here;
        const Real squared = squared_norm(offset);
        patch.add(offset, squared, patch_radius);
        surround.add(offset, squared, surround_radius);
      }
    }
    const auto supported =
        (surround.total > options.min_surround_support * surround_radius * surround_radius) &
        (patch.total > options.min_patch_support * patch_radius * patch_radius);
    const Packet<float> centroid = patch.sum / patch.total, point = here + centroid;
    const Packet<float> axis =
        (centroid - surround.sum / surround.total) * select(supported, Real(1), Real(0));
    const auto x = unpack(point.x), y = unpack(point.y), z = unpack(point.z);
    const auto u = unpack(axis.x), v = unpack(axis.y), w = unpack(axis.z);
    for (size_t i = 0; i < end - first; ++i) {
      result[first + i] = {{x[i], y[i], z[i]}, {u[i], v[i], w[i]}};
    }
  });
  return result;
}

// The indices of the points whose value is at least `floor`, and any other's within the radius.
std::vector<size_t> local_maxima(const Neighborhoods& cloud, const std::vector<float>& values,
                                 float floor, float radius) {
  std::vector<float> greatest_near(values.size(), kInfinity<float>);
  cloud.for_each_run([&](size_t first, size_t end, const auto& around) {
    if (*std::max_element(values.begin() + first, values.begin() + end) < floor) return;
    const Packet<float> here = cloud.packet(first, end);
    Real greatest(floor);
    for (const auto& [from, to] : around) {
      for (size_t i = from; i < to; ++i) {
        const auto near = squared_norm(here - broadcast(cloud.points[i])) < radius * radius;
        greatest = max(greatest, select(near, Real(values[i]), Real(0)));
      }
    }
    std::copy_n(unpack(greatest).begin(), end - first, &greatest_near[first]);
  });
  std::vector<size_t> maxima;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i] >= greatest_near[i]) maxima.push_back(i);
  }
  return maxima;
}

}  // namespace

std::vector<Keypoint> find_protrusions(Span<const Vec3f> points, float nms_radius,
                                       const KeypointOptions& options) {
  const Neighborhoods cloud(points, options.surround_radius);
  const std::vector<Keypoint> all = measure_protrusions(cloud, options);
  std::vector<float> lengths(all.size());
  for (size_t i = 0; i < all.size(); ++i) lengths[i] = norm(all[i].axis);

  std::vector<size_t> peaks = local_maxima(cloud, lengths, options.min_protrusion, nms_radius);
  std::stable_sort(peaks.begin(), peaks.end(),
                   [&](size_t a, size_t b) { return lengths[a] > lengths[b]; });
  peaks.resize(std::min(peaks.size(), options.max_nose_candidates));
  std::vector<Keypoint> keypoints;
  for (const size_t i : peaks) keypoints.push_back({all[i].point, all[i].axis / lengths[i]});
  return keypoints;
}

}  // namespace nasion::face
