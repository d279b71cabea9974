#include "nasion/face/detection/mean_face_icp.h"

#include <stdexcept>

#include "nasion/face/vertex_weights.h"
#include "nasion/math/aligned.h"
#include "nasion/math/hints.h"
#include "nasion/math/lanes.h"
#include "nasion/math/normal_equations.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/nearest_tree.h"
#include "nasion/spatial/voxel_downsample.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;

// The grid, in the face frame and in millimetres. It holds the face and kMaxDistance about it, and
// is small enough for the second-level cache.
constexpr float kVoxelSize = 4, kMaxDistance = 28;
constexpr int kColumns = 48, kRows = 56, kLayers = 32, kVoxels = kColumns * kRows * kLayers;
constexpr Vec3f kGridCorner{-96, -112, -100};
// A voxel belongs to a vertex within a cone about its normal, cut off at this many millimetres
// sideways. One that is farther lies beyond the face's edge. As a factor of squared lengths, the
// widening gives 24 degrees.
constexpr float kMaxSideways = 6, kConeWidening = 1.2f;
// A featureless patch doesn't fix the motion; these keep it where it is.
constexpr double kRotationDamping = 50, kTranslationDamping = 0.5;

Real tukey_roots(const Real& height, float cutoff) {
  return max(Real(0), 1 - height * height * (1 / (cutoff * cutoff)));
}

}  // namespace

// The points, a vector at a time, each with the plane that it lies over.
struct MeanFaceIcp::Matches {
  struct Block {
    Packet<float> point, moved, normal;
    Real height, root_weight;
    std::array<std::int32_t, Real::size> plane;
  };
  std::vector<Block> blocks;

  explicit Matches(Span<const Vec3f> points)
      : blocks(rounded_up(points.size(), Real::size) / Real::size) {
    constexpr Vec3f kOutsideGrid{1e6f, 0, 0};
    for (size_t b = 0; b < blocks.size(); ++b) {
      blocks[b].point = gather<float>([&](size_t lane) {
        const size_t i = b * Real::size + lane;
        return i < points.size() ? points[i] : kOutsideGrid;
      });
    }
  }

  float inliers(float max_distance) const {
    Real sum(0);
    for (const Block& block : blocks)
      sum += tukey_roots(block.height, max_distance) * block.root_weight;
    return reduce_add(sum);
  }

  Rigid3f gauss_newton_step(float max_distance) const {
    Real sums[6][7];
    for (auto& row : sums) std::fill_n(row, 7, Real(0));
    for (const Block& block : blocks) {
      const Real root = tukey_roots(block.height, max_distance) * block.root_weight;
      const Packet<float> n = block.normal * root, lever = cross(block.moved, n);
      const Real row[] = {lever.x, lever.y, lever.z, n.x, n.y, n.z, -block.height * root};
      NASION_UNROLL
      for (int i = 0; i < 6; ++i) {
        NASION_UNROLL
        for (int j = i; j < 7; ++j) sums[i][j] += row[i] * row[j];
      }
    }
    std::array<Vec6, 6> a{};
    Vec6 b{};
    NASION_UNROLL
    for (int i = 0; i < 6; ++i) {
      NASION_UNROLL
      for (int j = i; j < 6; ++j) a[j][i] = reduce_add(sums[i][j]);
      a[i][i] += i < 3 ? kRotationDamping : kTranslationDamping;
      b[i] = reduce_add(sums[i][6]);
    }
    const Vec6 x = solve_normal_equations(a, b).value_or(Vec6{});
    return cayley_step(Vec3d{x[0], x[1], x[2]}.as<float>(), Vec3d{x[3], x[4], x[5]}.as<float>());
  }
};

MeanFaceIcp::MeanFaceIcp(const MorphableModel& model, const Zones& zones,
                         const DetectorOptions& options)
    : options_(options.pose),
      right_eye_(model.mean_landmark("endocanthion_right")),
      left_eye_(model.mean_landmark("endocanthion_left")) {
  const Span<const Vec3f> vertices(model.shape.mean.data(), vertex_count(model.middle_triangles));
  if (vertices.size() >= UINT16_MAX || options_.distance_schedule.empty()) {
    throw std::invalid_argument("poses need a middle mesh of under 65,535 vertices, and a step");
  }
  const std::vector<Vec3f> normals = vertex_normals(vertices, model.middle_triangles);
  const std::vector<float> hair = hair_prior(model, options.hair);
  const std::vector<float> rigidity = rigidity_weights(model, options_.jaw_motion);
  planes_.push_back({});
  for (size_t v = 0; v < vertices.size(); ++v) {
    planes_.push_back({normals[v], dot(normals[v], vertices[v]), std::sqrt(hair[v] * rigidity[v]),
                       zones.of_vertex[v]});
  }

  std::vector<Vec3f> centers;
  for (int i = 0; i < kVoxels; ++i) {
    const Vec3<int> voxel{i % kColumns, i / kColumns % kRows, i / (kColumns * kRows)};
    centers.push_back(kGridCorner + (voxel.as<float>() + Vec3f{0.5f, 0.5f, 0.5f}) * kVoxelSize);
  }
  const auto nearest = NearestTree<float>(vertices).nearest(centers, kMaxDistance);
  for (size_t i = 0; i < nearest.size(); ++i) {
    const Plane& plane = planes_[nearest[i].index + 1];
    const float height = dot(centers[i], plane.normal) - plane.offset;
    const bool over =
        nearest[i].squared_distance < kConeWidening * square(height) + square(kMaxSideways);
    plane_of_voxel_.push_back(static_cast<std::uint16_t>(over ? nearest[i].index + 1 : 0));
  }
  plane_of_voxel_.push_back(0);
}

std::vector<float> MeanFaceIcp::refine(Span<const Vec3f> points,
                                       std::vector<Rigid3f>& poses) const {
  const std::vector<float>& schedule = options_.distance_schedule;
  const size_t trial_steps = std::min(options_.trial_steps, schedule.size() - 1);
  poses = finalists(points, poses, {schedule.data(), trial_steps});
  constexpr size_t kRow = Zones::kCount * kStatisticsPerZone;
  std::vector<float> statistics(poses.size() * kRow);
  Matches matches(points);
  for (size_t i = 0; i < poses.size(); ++i) {
    for (size_t step = trial_steps; step < schedule.size(); ++step) {
      match(poses[i], matches);
      poses[i] = matches.gauss_newton_step(schedule[step]) * poses[i];
    }
    add_zone_statistics(matches, {&statistics[i * kRow], kRow});
  }
  return statistics;
}

float MeanFaceIcp::distance(const Rigid3f& a, const Rigid3f& b) const {
  const Rigid3f a_from_b = a * b.inverse();
  float farthest = 0;
  for (const Vec3f& point : {Vec3f{}, right_eye_ * 2, left_eye_ * 2}) {
    farthest = std::max(farthest, norm(a_from_b(point) - point));
  }
  return farthest;
}

std::vector<Rigid3f> MeanFaceIcp::finalists(Span<const Vec3f> points, Span<Rigid3f> poses,
                                            Span<const float> schedule) const {
  // By voxels, since every third point would be others as soon as one point came or went.
  const auto thinning = static_cast<float>(std::sqrt(std::max<size_t>(options_.trial_stride, 1)));
  Matches matches(voxel_downsample(points, options_.voxel_size * thinning));
  std::vector<std::pair<float, size_t>> ranks;
  for (Rigid3f& pose : poses) {
    for (const float max_distance : schedule) {
      match(pose, matches);
      pose = matches.gauss_newton_step(max_distance) * pose;
    }
    match(pose, matches);
    const float inliers = matches.inliers(options_.inlier_distance);
    ranks.emplace_back(inliers > 0 ? -inliers : 0, ranks.size());
  }
  std::sort(ranks.begin(), ranks.end());
  std::vector<Rigid3f> best;
  for (size_t i = 0; i < ranks.size() && best.size() < options_.finalists; ++i) {
    const Rigid3f& pose = poses[ranks[i].second];
    const auto is_alike = [&](const Rigid3f& other) {
      return distance(pose, other) < options_.finalist_spacing;
    };
    if (std::none_of(best.begin(), best.end(), is_alike)) best.push_back(pose);
  }
  return best;
}

// In three passes, since a vector that is read straight after its lanes were written must wait.
void MeanFaceIcp::match(const Rigid3f& pose, Matches& matches) const {
  for (Matches::Block& block : matches.blocks) {
    block.moved = moved(pose, block.point);
    const Packet<float> at = (block.moved - broadcast(kGridCorner)) * Real(1 / kVoxelSize);
    const auto inside = (at.x >= 0) & (at.x < kColumns) & (at.y >= 0) & (at.y < kRows) &
                        (at.z >= 0) & (at.z < kLayers);
    const Real voxel = (floor(at.z) * float(kRows) + floor(at.y)) * float(kColumns) + floor(at.x);
    to_int(select(inside, voxel, Real(kVoxels))).store_unaligned(block.plane.data());
  }
  const Plane* planes = planes_.data();
  const std::uint16_t* plane_of_voxel = plane_of_voxel_.data();
  for (Matches::Block& block : matches.blocks) {
    for (size_t lane = 0; lane < Real::size; ++lane) {
      const Plane plane = planes[block.plane[lane] = plane_of_voxel[block.plane[lane]]];
      const auto set = [lane](Real& lanes, float value) {
        reinterpret_cast<float*>(&lanes)[lane] = value;
      };
      set(block.normal.x, plane.normal.x), set(block.normal.y, plane.normal.y);
      set(block.normal.z, plane.normal.z), set(block.height, plane.offset);
      set(block.root_weight, plane.root_weight);
    }
  }
  for (Matches::Block& block : matches.blocks) {
    block.height = dot(block.normal, block.moved) - block.height;
  }
}

void MeanFaceIcp::add_zone_statistics(const Matches& matches, Span<float> statistics) const {
  enum { kOnFace, kBefore, kBehind, kHeight };
  for (const Matches::Block& block : matches.blocks) {
    const auto heights = unpack(block.height);
    const auto on_face = unpack(tukey_roots(block.height, options_.inlier_distance));
    for (size_t lane = 0; lane < Real::size; ++lane) {
      if (block.plane[lane] == 0) continue;
      float* zone = &statistics[planes_[block.plane[lane]].zone * kStatisticsPerZone];
      zone[kOnFace] += on_face[lane];
      zone[heights[lane] > 0 ? kBefore : kBehind] += 1 - on_face[lane];
      zone[kHeight] += on_face[lane] * heights[lane] / options_.inlier_distance;
    }
  }
}

}  // namespace nasion::face
