// Tries many first guesses of a face's pose against the mean face, a few microseconds a step.
#pragma once

#include <vector>

#include "core/span.h"
#include "face/pose.h"

namespace nasion::face {

class RigidTemplate {
 public:
  // `trust` says, from 0 to 1, how surely each vertex is bare and still on any face.
  RigidTemplate(Span<const Vec3f> vertices, Span<const Triangle> triangles,
                Span<const float> trust);

  // Improves each face-from-points pose by robust point-to-plane ICP, and returns how well it
  // then fits: roughly, the count of points on the face less those off it.
  std::vector<float> refine(Span<const Vec3f> points, Span<Pose> poses) const;

 private:
  struct Plane {
    Vec3f point, normal;
    float trust;
  };
  // The plane at the vertex nearest to the point's cell; no trust in it if there is none near.
  const Plane& plane_near(const Vec3f& point) const;
  float step(Span<const Vec3f> points, float reach, Pose& pose) const;

  std::vector<Plane> planes_;
  std::vector<std::uint16_t> nearest_;
};

}  // namespace nasion::face
