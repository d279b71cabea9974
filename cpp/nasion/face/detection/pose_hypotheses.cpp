#include "nasion/face/detection/rigid_template.h"

namespace nasion::face {
namespace {

constexpr int kRolls = 12;
constexpr float kTurn = 6.2831853f;

// Right-handed axes: along `first`, then towards `second`.
std::array<Vec3f, 3> frame(const Vec3f& first, const Vec3f& second) {
  const Vec3f x = normalized(first), z = normalized(cross(first, second));
  return {x, cross(z, x), z};
}

// The motion that takes `tip` to the origin and one frame to the other.
Pose matching(const Vec3f& tip, const std::array<Vec3f, 3>& from, const std::array<Vec3f, 3>& to) {
  Pose pose;
  for (int row = 0; row < 3; ++row) {
    const Vec3f axis = from[0] * to[0][row] + from[1] * to[1][row] + from[2] * to[2][row];
    pose.rows[row] = {axis, -dot(axis, tip)};
  }
  return pose;
}

}  // namespace

std::vector<Pose> guess_poses(const Candidate& nose, Span<const Vec3f> eyes, const Vec3f& left_eye,
                              bool every_way) {
  const Vec3f right_eye{-left_eye.x, left_eye.y, left_eye.z}, tip = nose.point;
  std::vector<Pose> poses;
  for (const Vec3f& eye : eyes) {
    for (const Vec3f& other : eyes) {
      if (&other == &eye) continue;
      poses.push_back(matching(tip, frame(eye + other - tip * 2, other - eye),
                               frame(right_eye + left_eye, left_eye - right_eye)));
    }
    // A turned face shows one eye, and it may be either.
    for (const Vec3f& to : {right_eye, left_eye}) {
      poses.push_back(matching(tip, frame(eye - tip, nose.axis), frame(to, {0, -0.3f, 1})));
    }
  }
  if (!every_way && !poses.empty()) return poses;

  const auto about =
      frame(nose.axis, std::abs(nose.axis.x) < 0.7f ? Vec3f{1, 0, 0} : Vec3f{0, 1, 0});
  for (int roll = 0; roll < kRolls; ++roll) {
    const float angle = kTurn * roll / kRolls;
    const Vec3f up = about[1] * std::cos(angle) + about[2] * std::sin(angle);
    // A nose juts towards the side of the face that is hidden.
    for (const float sideways : {-0.45f, 0.45f}) {
      poses.push_back(matching(tip, frame(nose.axis, up), frame({sideways, -0.2f, 1}, {0, 1, 0})));
    }
  }
  return poses;
}

}  // namespace nasion::face
