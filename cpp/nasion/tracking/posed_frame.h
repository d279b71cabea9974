// A kept frame in its place about the neutral face, with all that fusion reads of it.
#pragma once

#include "nasion/tracking/frame_fit.h"

namespace nasion::tracking {

// The skin's vertex whose expression a place follows, and by what share.
struct Attachment {
  std::int32_t vertex;
  float share;
};

std::vector<Attachment> attach(const std::vector<Vec3f>& places, const PersonalFace& face);

class PosedFrame {
 public:
  // Normals are taken over `slope_base` millimetres either way.
  PosedFrame(const DepthView& view, FrameFit fit, float size, float slope_base);

  // What the frame shows along the ray through a place of the neutral face.
  struct Sample {
    float distance = 0;  // of the place before the surface, along its normal
    float weight = 0;    // by how squarely it is seen and how little it has moved; 0 for nothing
    float support = 0;   // the same, however it has moved
    Vec2<float> pixel{};
    Vec3f normal{};  // in the camera's frame
  };
  Sample at(const Vec3f& place, const Attachment& attachment) const;

  Vec3f move(const Attachment& attachment) const {
    return moves_[attachment.vertex] * attachment.share;
  }
  // The points of pixels about so many millimetres apart, in the face frame, with the expression.
  std::vector<Vec3f> points(float spacing) const;

  DepthView view;
  Rigid3f camera_from_face;

 private:
  // In the camera's frame, and as long as the cosine to the pixel's ray.
  Vec3f normal(int row, int column, int step) const;
  int pixels_in(float millimeters) const;

  std::vector<Vec3f> moves_, normals_;
};

}  // namespace nasion::tracking
