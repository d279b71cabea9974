// Where a face is in a cloud, and how large.
#pragma once

#include "nasion/math/transform.h"

namespace nasion::face {

// It takes a cloud's points into the model's frame: the face frame, enlarged or shrunk to the
// model's size. Every stage works there, so that its millimetres are those of an average adult.
struct FacePose {
  Rigid3f face_from_cloud;
  float size = 1;  // of the face, beside the model's

  Vec3f operator()(const Vec3f& point) const { return face_from_cloud(point) / size; }
  Vec3f in_cloud(const Vec3f& point) const { return face_from_cloud.inverse()(point * size); }
};

}  // namespace nasion::face
