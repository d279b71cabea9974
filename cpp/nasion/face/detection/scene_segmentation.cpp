#include "nasion/face/detection/scene_segmentation.h"

#include <Eigen/Eigenvalues>
#include <optional>
#include <utility>

#include "nasion/face/measured_points.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/voxel_grid.h"

namespace nasion::face {
namespace {

constexpr float kReliefRadius = 110;   // millimetres from a nose, which hold its face
constexpr std::int32_t kByRelief = 2;  // a flag

struct Voxels {
  VoxelGrid grid;
  std::vector<Vec3f> samples;  // the last of each voxel's points
  std::vector<size_t> counts;

  Voxels(Span<const Vec3f> points, float size) : grid(points, size) {
    struct Tally {
      std::uint32_t count, last;
      void operator+=(const Tally& later) {
        count += later.count, last = std::max(last, later.last);
      }
    };
    const auto add = [voxels = grid.of_point().data()](size_t i, Tally* tallies) {
      ++tallies[voxels[i]].count, tallies[voxels[i]].last = static_cast<std::uint32_t>(i);
    };
    for (const Tally& tally : summed_blocks(points.size(), grid.size(), Tally{}, add)) {
      samples.push_back(points[tally.last]);
      counts.push_back(tally.count);
    }
  }
};

struct Wall {
  Eigen::Vector3d center, normal;
  double half_thickness;

  bool holds(const Vec3f& p) const {
    return std::abs(normal.dot(Eigen::Vector3d(p.x, p.y, p.z) - center)) < half_thickness;
  }
};

// From the second moments of homogeneous points.
std::optional<Wall> fit_wall(const Eigen::Matrix4d& moments, const SceneOptions& options) {
  const Eigen::Vector3d mean = moments.col(3).head<3>() / moments(3, 3);
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  solver.computeDirect(moments.topLeftCorner<3, 3>() / moments(3, 3) - mean * mean.transpose());
  const Eigen::Vector3d deviations = solver.eigenvalues().cwiseAbs().cwiseSqrt();
  if (!(deviations[1] > options.min_wall_width && deviations[0] < options.max_wall_roughness))
    return std::nullopt;
  return Wall{mean, solver.eigenvectors().col(0), options.wall_margin + 2 * deviations[0]};
}

// Whether each voxel is dense enough, and in no wall that passes through a block beside its own.
std::vector<bool> object_voxels(const Voxels& voxels, const SceneOptions& options) {
  VoxelHash blocks(options.wall_block_size, voxels.grid.size() / 4);
  std::vector<size_t> block_of(voxels.grid.size());
  std::vector<VoxelHash::Key> keys;
  std::vector<Eigen::Matrix4d> moments;
  std::vector<bool> kept(voxels.grid.size());
  for (size_t i = 0; i < kept.size(); ++i) {
    kept[i] = voxels.counts[i] >= options.min_voxel_points;
    if (!kept[i]) continue;
    const Vec3f& p = voxels.samples[i];
    const size_t block = block_of[i] = static_cast<size_t>(blocks.add(blocks.key(p)));
    if (block == keys.size()) {
      keys.push_back(blocks.key(p));
      moments.push_back(Eigen::Matrix4d::Zero());
    }
    const Eigen::Vector4d point(p.x, p.y, p.z, 1);
    moments[block] += static_cast<double>(voxels.counts[i]) * point * point.transpose();
  }

  std::vector<std::optional<Wall>> walls;
  for (const VoxelHash::Key key : keys) {
    Eigen::Matrix4d sum = Eigen::Matrix4d::Zero();
    blocks.around(key, [&](std::int32_t near) { sum += moments[near]; });
    walls.push_back(fit_wall(sum, options));
  }
  std::vector<std::vector<Wall>> walls_beside(keys.size());
  for (size_t block = 0; block < keys.size(); ++block) {
    if (!walls[block]) continue;
    blocks.around(keys[block],
                  [&](std::int32_t near) { walls_beside[near].push_back(*walls[block]); });
  }
  for (size_t i = 0; i < kept.size(); ++i) {
    if (!kept[i]) continue;
    const std::vector<Wall>& beside = walls_beside[block_of[i]];
    kept[i] = std::none_of(beside.begin(), beside.end(),
                           [&](const Wall& wall) { return wall.holds(voxels.samples[i]); });
  }
  return kept;
}

struct Piece {
  std::vector<std::int32_t> voxels;
  std::vector<std::int32_t> rim;  // sparse ones beside them, some of them repeated
  bool touches_wall = false;
};

std::vector<Piece> connected_pieces(const Voxels& voxels, const std::vector<bool>& kept,
                                    const SceneOptions& options) {
  std::vector<Piece> pieces;
  std::vector<std::uint8_t> visited(kept.size());
  for (size_t seed = 0; seed < kept.size(); ++seed) {
    if (!kept[seed] || std::exchange(visited[seed], true)) continue;
    Piece& piece = pieces.emplace_back(Piece{{static_cast<std::int32_t>(seed)}, {}});
    for (size_t next = 0; next < piece.voxels.size(); ++next) {
      for (const std::int32_t near : voxels.grid.around(voxels.samples[piece.voxels[next]])) {
        if (visited[near]) continue;
        if (kept[near]) {
          visited[near] = true;
          piece.voxels.push_back(near);
        } else if (voxels.counts[near] < options.min_voxel_points) {
          piece.rim.push_back(near);
        } else {
          piece.touches_wall = true;
        }
      }
    }
  }
  return pieces;
}

// Between the points of the piece's fullest part of so many voxels.
float spacing(const Voxels& voxels, const std::vector<std::int32_t>& piece, size_t part,
              const SceneOptions& options) {
  std::vector<size_t> counts;
  for (const std::int32_t voxel : piece) counts.push_back(voxels.counts[voxel]);
  const auto last = counts.begin() + (std::max<size_t>(part, 1) - 1);
  std::nth_element(counts.begin(), last, counts.end(), std::greater<>());
  return options.voxel_size / static_cast<float>(std::sqrt(*last));
}

bool is_relief(const Voxels& voxels, const Piece& piece, const SceneOptions& options) {
  return piece.touches_wall && piece.voxels.size() >= options.min_relief_voxels &&
         piece.voxels.size() <= options.max_relief_voxels &&
         spacing(voxels, piece.voxels, 1, options) <= options.max_spacing;
}

}  // namespace

Scene segment_scene(Span<const Vec3f> points, const SceneOptions& options) {
  const Voxels voxels(points, options.voxel_size);
  const std::vector<bool> kept = object_voxels(voxels, options);
  Scene scene;
  std::vector<Vec3f> reliefs;
  std::vector<std::pair<float, Piece>> pieces;  // each after its spacing
  for (Piece& piece : connected_pieces(voxels, kept, options)) {
    if (reliefs.size() < options.max_reliefs && is_relief(voxels, piece, options)) {
      Vec3f sum{};
      for (const std::int32_t voxel : piece.voxels) sum += voxels.samples[voxel];
      reliefs.push_back(sum / static_cast<float>(piece.voxels.size()));
    }
    if (piece.voxels.size() < options.min_object_voxels) continue;
    const float apart = spacing(voxels, piece.voxels, options.min_object_voxels, options);
    if (apart <= options.max_spacing) pieces.emplace_back(apart, std::move(piece));
  }
  std::stable_sort(pieces.begin(), pieces.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });

  std::vector<SceneObject>& objects = scene.objects;
  objects.resize(std::min(options.max_objects, pieces.size()));
  std::vector<std::int32_t> object_of(voxels.grid.size(), -1);
  for (size_t object = 0; object < objects.size(); ++object) {
    objects[object].spacing = pieces[object].first;
    // Its rim is sparse, and in a profile that is the nose.
    const Piece& piece = pieces[object].second;
    size_t count = 0;
    for (const auto* part : {&piece.voxels, &piece.rim}) {
      for (const std::int32_t voxel : *part) {
        if (object_of[voxel] >= 0) continue;
        object_of[voxel] = static_cast<std::int32_t>(object);
        count += voxels.counts[voxel];
      }
    }
    objects[object].indices.reserve(count);
  }
  const auto is_by = [&](const Vec3f& relief, std::int32_t voxel) {
    return squared_norm(voxels.samples[voxel] - relief) < square(kReliefRadius);
  };
  std::vector<std::int32_t> is_wanted(object_of.size());
  for (std::int32_t voxel = 0; voxel < static_cast<std::int32_t>(is_wanted.size()); ++voxel) {
    is_wanted[voxel] = object_of[voxel] >= 0;
    for (const Vec3f& relief : reliefs) is_wanted[voxel] |= is_by(relief, voxel) ? kByRelief : 0;
  }
  scene.reliefs.resize(reliefs.size());
  const std::int32_t* voxel_of = voxels.grid.of_point().data();
  const auto in_wanted = [voxel_of, wanted = is_wanted.data()](size_t i) {
    return wanted[voxel_of[i]];
  };
  for (const std::int32_t i : indices_where(points.size(), in_wanted)) {
    const std::int32_t voxel = voxel_of[i];
    if (object_of[voxel] >= 0) objects[object_of[voxel]].indices.push_back(i);
    for (size_t k = 0; is_wanted[voxel] & kByRelief && k < reliefs.size(); ++k) {
      if (is_by(reliefs[k], voxel)) scene.reliefs[k].push_back(i);
    }
  }
  return scene;
}

}  // namespace nasion::face
