// Brings a raw scan to the form that the face finder works on.
#pragma once

#include <array>
#include <vector>

#include "nasion/face/pose.h"
#include "nasion/math/box.h"
#include "nasion/math/span.h"

namespace nasion::face {

// Holes count in nothing here. Cameras write them as (0, 0, 0), so a point there is one too, unless
// it is a vertex of a mesh's surface.
struct Extent {
  size_t count;
  double width;            // of the ball about their middle that holds nine tenths of them
  double camera_distance;  // to the nearest surface, if they are a camera's pixels; else zero
};
Extent extent(Span<const Vec3f> points);
Extent extent(Span<const Vec3d> points);

// A scan's points in millimetres, on their own principal axes, so that nothing after this depends
// on the frame that they came in. Points 200 m from the rest are left out. Points with the
// index -1 are added inside triangles that are wide enough to leave gaps in the cloud, as a
// simplified mesh has on the cheeks and forehead.
struct CanonicalCloud {
  std::vector<Vec3f> points;
  std::vector<std::int32_t> indices;  // of the points that they came from
  std::array<double, 12> from_scan;   // the top three rows of a (4, 4) matrix
};
CanonicalCloud canonical_cloud(Span<const Vec3f> points, Span<const Triangle> triangles,
                               double millimetres_a_unit);
CanonicalCloud canonical_cloud(Span<const Vec3d> points, Span<const Triangle> triangles,
                               double millimetres_a_unit);

// The indices of the points that `pose` moves into the box.
std::vector<std::int32_t> inside(Span<const Vec3f> points, const Pose& pose, const Box<float>& box);

// The mean of the points in each occupied cell of a grid.
std::vector<Vec3f> thin(Span<const Vec3f> points, float cell_width);

}  // namespace nasion::face
