#include "nasion/registration/detail/icp_normals.h"

#include "nasion/math/holes.h"
#include "nasion/surface/cloud_normals.h"

namespace nasion {
namespace {
constexpr int kNeighbors = 10;  // points a plane; enough for its tilt, and quick to find
// With fewer points, patches are too large a part of the surface to stand for it.
constexpr size_t kMinPointsForPatches = 8000;
}  // namespace

TargetNormals::TargetNormals(const IcpTarget& target, bool by_patch)
    : target_(target), normals_(target.tree.size()), known_(target.tree.size()) {
  if (!by_patch || !target.normals.empty() || target.tree.size() < kMinPointsForPatches) return;
  fit_patch_normals(target.tree, normals_);
  for (size_t i = 0; i < known_.size(); ++i) known_[i] = squared_norm(normals_[i]) > 0;
}

Span<const Vec3d> TargetNormals::for_targets_of(Span<const Correspondence> correspondences) {
  std::vector<MortonKey> missing;
  for (const Correspondence& pair : correspondences) {
    if (known_[pair.target]) continue;
    known_[pair.target] = true;
    missing.push_back({0, static_cast<std::uint32_t>(pair.target)});
  }
  // Correspondences come in the source's Morton order, so their targets are close together too.
  if (target_.normals.empty()) {
    fit_normals(target_.tree, missing, kNeighbors, normals_);
    return normals_;
  }
  for (const MortonKey& key : missing) {
    const Vec3d& normal = target_.normals[target_.tree.entries()[key.index].index];
    if (!is_hole(normal)) normals_[key.index] = normalized(normal);
  }
  return normals_;
}

}  // namespace nasion
