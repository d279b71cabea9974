#include "nasion/face/detection/scene_segmentation.h"

#include <Eigen/Eigenvalues>
#include <optional>

#include "nasion/math/interrupt.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion::face {
namespace {

constexpr size_t kUsualVoxels = 4096;  // of a room; the tables grow if there are more

struct Voxels {
  VoxelHash hash;
  std::vector<VoxelHash::Key> keys;
  std::vector<Vec3f> samples;  // any one of each voxel's points
  std::vector<double> counts;
  std::vector<std::int32_t> of_point;

  Voxels(Span<const Vec3f> points, float size) : hash(size, kUsualVoxels), of_point(points.size()) {
    for (size_t i = 0; i < points.size(); ++i) {
      checkpoint_at(i);
      const VoxelHash::Key key = hash.key(points[i]);
      of_point[i] = hash.add(key);
      if (static_cast<size_t>(of_point[i]) == keys.size()) {
        keys.push_back(key);
        samples.push_back(points[i]);
        counts.push_back(0);
      }
      ++counts[of_point[i]];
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
  VoxelHash blocks(options.wall_block_size, kUsualVoxels);
  std::vector<VoxelHash::Key> keys;
  std::vector<Eigen::Matrix4d> moments;
  std::vector<bool> kept(voxels.keys.size());
  for (size_t i = 0; i < kept.size(); ++i) {
    kept[i] = voxels.counts[i] >= options.min_voxel_points;
    if (!kept[i]) continue;
    const Vec3f& p = voxels.samples[i];
    const auto block = static_cast<size_t>(blocks.add(blocks.key(p)));
    if (block == keys.size()) {
      keys.push_back(blocks.key(p));
      moments.push_back(Eigen::Matrix4d::Zero());
    }
    const Eigen::Vector4d point(p.x, p.y, p.z, 1);
    moments[block] += voxels.counts[i] * point * point.transpose();
  }

  std::vector<std::optional<Wall>> walls;
  for (const VoxelHash::Key key : keys) {
    Eigen::Matrix4d sum = Eigen::Matrix4d::Zero();
    blocks.around(key, [&](std::int32_t near) { sum += moments[near]; });
    walls.push_back(fit_wall(sum, options));
  }
  for (size_t i = 0; i < kept.size(); ++i) {
    if (!kept[i]) continue;
    blocks.around(blocks.key(voxels.samples[i]), [&](std::int32_t near) {
      if (walls[near] && walls[near]->holds(voxels.samples[i])) kept[i] = false;
    });
  }
  return kept;
}

std::vector<std::vector<std::int32_t>> connected_pieces(const Voxels& voxels,
                                                        std::vector<bool> unvisited) {
  std::vector<std::vector<std::int32_t>> pieces;
  for (size_t seed = 0; seed < unvisited.size(); ++seed) {
    if (!unvisited[seed]) continue;
    std::vector<std::int32_t> piece{static_cast<std::int32_t>(seed)};
    unvisited[seed] = false;
    for (size_t next = 0; next < piece.size(); ++next) {
      voxels.hash.around(voxels.keys[piece[next]], [&](std::int32_t near) {
        if (!unvisited[near]) return;
        unvisited[near] = false;
        piece.push_back(near);
      });
    }
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

// Between the points of the piece's fullest part of so many voxels.
float spacing(const Voxels& voxels, const std::vector<std::int32_t>& piece, size_t part,
              const SceneOptions& options) {
  std::vector<double> counts;
  for (const std::int32_t voxel : piece) counts.push_back(voxels.counts[voxel]);
  const auto last = counts.begin() + (std::max<size_t>(part, 1) - 1);
  std::nth_element(counts.begin(), last, counts.end(), std::greater<>());
  return options.voxel_size / static_cast<float>(std::sqrt(*last));
}

bool is_relief(const Voxels& voxels, const std::vector<bool>& kept,
               const std::vector<std::int32_t>& piece, const SceneOptions& options) {
  if (piece.size() < options.min_relief_voxels || piece.size() > options.max_relief_voxels ||
      spacing(voxels, piece, 1, options) > options.max_spacing) {
    return false;
  }
  bool touches_wall = false;
  for (const std::int32_t voxel : piece) {
    voxels.hash.around(voxels.keys[voxel], [&](std::int32_t near) {
      touches_wall |= !kept[near] && voxels.counts[near] >= options.min_voxel_points;
    });
  }
  return touches_wall;
}

}  // namespace

Scene segment_scene(Span<const Vec3f> points, const SceneOptions& options) {
  const Voxels voxels(points, options.voxel_size);
  const std::vector<bool> kept = object_voxels(voxels, options);
  Scene scene;
  std::vector<std::pair<float, std::vector<std::int32_t>>> pieces;  // each after its spacing
  for (std::vector<std::int32_t>& piece : connected_pieces(voxels, kept)) {
    if (scene.reliefs.size() < options.max_reliefs && is_relief(voxels, kept, piece, options)) {
      Vec3f sum{};
      for (const std::int32_t voxel : piece) sum += voxels.samples[voxel];
      scene.reliefs.push_back(sum / static_cast<float>(piece.size()));
    }
    if (piece.size() < options.min_object_voxels) continue;
    const float apart = spacing(voxels, piece, options.min_object_voxels, options);
    if (apart <= options.max_spacing) pieces.emplace_back(apart, std::move(piece));
  }
  std::stable_sort(pieces.begin(), pieces.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });

  std::vector<SceneObject>& objects = scene.objects;
  objects.resize(std::min(options.max_objects, pieces.size()));
  std::vector<std::int32_t> object_of(voxels.keys.size(), -1);
  for (size_t object = 0; object < objects.size(); ++object) {
    objects[object].spacing = pieces[object].first;
    for (const std::int32_t voxel : pieces[object].second) {
      object_of[voxel] = static_cast<std::int32_t>(object);
      // Its rim is sparse too, and in a profile that is the nose.
      voxels.hash.around(voxels.keys[voxel], [&](std::int32_t near) {
        if (voxels.counts[near] < options.min_voxel_points && object_of[near] < 0) {
          object_of[near] = static_cast<std::int32_t>(object);
        }
      });
    }
  }
  for (size_t i = 0; i < points.size(); ++i) {
    const std::int32_t object = object_of[voxels.of_point[i]];
    if (object >= 0) objects[object].indices.push_back(static_cast<std::int32_t>(i));
  }
  return scene;
}

}  // namespace nasion::face
