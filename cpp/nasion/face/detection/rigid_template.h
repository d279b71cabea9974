// Tries many first guesses of a face's pose against the mean face, a few microseconds a step.
#pragma once

#include <vector>

#include "nasion/face/detection/candidates.h"
#include "nasion/face/pose.h"
#include "nasion/math/span.h"

namespace nasion::face {

class RigidTemplate {
 public:
  // For each zone: its points near the face, before it and behind it, and the near ones' height.
  static constexpr size_t kTallies = 4;

  // `trust` says, from 0 to 1, how surely each vertex is bare and still on any face.
  RigidTemplate(Span<const Vec3f> vertices, Span<const Triangle> triangles, Span<const float> trust,
                Span<const std::int32_t> zones);

  // Improves each face-from-points pose by robust point-to-plane ICP. Returns each pose's tallies,
  // zone by zone.
  std::vector<float> refine(Span<const Vec3f> points, Span<Pose> poses) const;

 private:
  struct Plane {
    Vec3f normal;
    float offset, trust;
    std::int32_t zone;
  };
  struct Pairs;
  void pair(const Pose& pose, Pairs& pairs) const;

  std::vector<Plane> planes_;           // the first stands for "nothing near"
  std::vector<std::uint16_t> nearest_;  // the plane of the vertex nearest to each cell of a grid
  size_t zone_count_ = 0;
};

// Face-from-points poses that put the nose tip at the origin and some of the eye corners in place;
// `left_eye` is where the template has its left one. `every_way` adds poses that need no eye.
std::vector<Pose> guess_poses(const Candidate& nose, Span<const Vec3f> eyes, const Vec3f& left_eye,
                              bool every_way);

}  // namespace nasion::face
