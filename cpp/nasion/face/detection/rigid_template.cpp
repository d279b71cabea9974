#include "nasion/face/detection/rigid_template.h"

#include <stdexcept>

#include "nasion/face/fitting/linear_system.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/nearest_tree.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr float kCell = 4, kFarthest = 28;  // millimetres
constexpr int kColumns = 48, kRows = 56, kLayers = 32;
constexpr Vec3f kCorner{-96, -112, -100};
// Each step pairs points no farther than this from the template.
constexpr float kReaches[] = {28, 22, 17, 13, 10, 8, 7};
constexpr float kSideways = 6;  // a point this far along its plane lies beyond the template's edge
constexpr float kNear = 6;
constexpr int kMostZones = 256;

Real closeness(const Real& height, float reach) {
  return max(Real(0), 1 - height * height * (1 / (reach * reach)));
}

}  // namespace

// The points, a vector at a time, each with the plane that it lies over.
struct RigidTemplate::Pairs {
  struct Block {
    Packet<float> point, moved, normal;
    Real height, trust;
    std::array<std::int32_t, Real::size> plane;
  };
  std::vector<Block, xsimd::aligned_allocator<Block, alignof(Block)>> blocks;

  explicit Pairs(Span<const Vec3f> points) : blocks((points.size() + Real::size - 1) / Real::size) {
    for (size_t b = 0; b < blocks.size(); ++b) {
      blocks[b].point = gather<float>([&](size_t lane) {
        const size_t i = b * Real::size + lane;
        return i < points.size() ? points[i] : Vec3f{1e6f, 0, 0};
      });
    }
  }

  Pose improve(const Pose& pose, float reach) const {
    Real sums[6][7];
    std::fill_n(sums[0], 6 * 7, Real(0));
    for (const Block& block : blocks) {
      const Real root = closeness(block.height, reach) * block.trust;
      const Packet<float> n = block.normal * root, lever = cross(block.moved, n);
      const Real row[] = {lever.x, lever.y, lever.z, n.x, n.y, n.z, -block.height * root};
      for (int i = 0; i < 6; ++i) {
        for (int j = i; j < 7; ++j) sums[i][j] += row[i] * row[j];
      }
    }
    LinearSystem system(6);
    for (int i = 0; i < 6; ++i) {
      for (int j = i; j < 7; ++j) system.at(i, j) = reduce_add(sums[i][j]);
      system.at(i, i) += i < 3 ? 50 : 0.5;  // damping: a featureless patch doesn't fix the motion
    }
    std::array<double, 6> x;
    system.eliminate(6);
    system.back_substitute(6, x);
    return pose.then(Vec3d{x[0], x[1], x[2]}.as<float>(), Vec3d{x[3], x[4], x[5]}.as<float>());
  }
};

RigidTemplate::RigidTemplate(Span<const Vec3f> vertices, Span<const Triangle> triangles,
                             Span<const float> trust, Span<const std::int32_t> zones) {
  if (trust.size() != vertices.size() || zones.size() != vertices.size() ||
      vertices.size() >= UINT16_MAX) {
    throw std::invalid_argument("a template has up to 65,534 vertices, each with trust and a zone");
  }
  const std::vector<Vec3f> normals = vertex_normals(vertices, triangles);
  planes_.push_back({});
  for (size_t i = 0; i < vertices.size(); ++i) {
    if (zones[i] < 0 || zones[i] >= kMostZones) throw std::invalid_argument("no such zone");
    planes_.push_back({normals[i], dot(normals[i], vertices[i]), std::sqrt(trust[i]), zones[i]});
    zone_count_ = std::max<size_t>(zone_count_, zones[i] + 1);
  }
  std::vector<Vec3f> centres;
  for (int i = 0; i < kColumns * kRows * kLayers; ++i) {
    const Vec3<int> cell{i % kColumns, i / kColumns % kRows, i / (kColumns * kRows)};
    centres.push_back(kCorner + (cell.as<float>() + Vec3f{0.5f, 0.5f, 0.5f}) * kCell);
  }
  const auto found = NearestTree<float>(vertices).nearest(centres, kFarthest);
  for (size_t i = 0; i < found.size(); ++i) {
    const Plane& plane = planes_[found[i].index + 1];
    const float height = dot(centres[i], plane.normal) - plane.offset;
    const bool over = found[i].squared_distance < 1.2f * height * height + kSideways * kSideways;
    nearest_.push_back(static_cast<std::uint16_t>(over ? found[i].index + 1 : 0));
  }
  nearest_.push_back(0);  // for points outside the grid
}

void RigidTemplate::pair(const Pose& pose, Pairs& pairs) const {
  for (Pairs::Block& block : pairs.blocks) {
    const auto along = [&](const Pose::Row& row) {
      return dot(broadcast(row.axis), block.point) + row.shift;
    };
    block.moved = {along(pose.rows[0]), along(pose.rows[1]), along(pose.rows[2])};
    const Packet<float> at = (block.moved - broadcast(kCorner)) * Real(1 / kCell);
    const auto inside = (at.x >= 0) & (at.x < kColumns) & (at.y >= 0) & (at.y < kRows) &
                        (at.z >= 0) & (at.z < kLayers);
    const Real cell = (floor(at.z) * float(kRows) + floor(at.y)) * float(kColumns) + floor(at.x);
    const auto cells = unpack(to_int(select(inside, cell, Real(kColumns * kRows * kLayers))));
    float columns[5][Real::size];
    for (size_t lane = 0; lane < Real::size; ++lane) {
      const Plane& plane = planes_[block.plane[lane] = nearest_[cells[lane]]];
      columns[0][lane] = plane.normal.x, columns[1][lane] = plane.normal.y;
      columns[2][lane] = plane.normal.z, columns[3][lane] = plane.offset;
      columns[4][lane] = plane.trust;
    }
    const auto column = [&](int i) { return Real::load_unaligned(columns[i]); };
    block.normal = {column(0), column(1), column(2)};
    block.height = dot(block.normal, block.moved) - column(3), block.trust = column(4);
  }
}

std::vector<float> RigidTemplate::refine(Span<const Vec3f> points, Span<Pose> poses) const {
  std::vector<float> tallies(poses.size() * zone_count_ * kTallies);
  Pairs pairs(points);
  for (size_t i = 0; i < poses.size(); ++i) {
    for (const float reach : kReaches) {
      pair(poses[i], pairs);
      poses[i] = pairs.improve(poses[i], reach);
    }
    for (const Pairs::Block& block : pairs.blocks) {
      const auto heights = unpack(block.height), near = unpack(closeness(block.height, kNear));
      for (size_t lane = 0; lane < Real::size; ++lane) {
        if (block.plane[lane] == 0) continue;
        float* zone = &tallies[(i * zone_count_ + planes_[block.plane[lane]].zone) * kTallies];
        zone[0] += near[lane], zone[heights[lane] > 0 ? 1 : 2] += 1 - near[lane];
        zone[3] += near[lane] * heights[lane] / kNear;
      }
    }
  }
  return tallies;
}

}  // namespace nasion::face
