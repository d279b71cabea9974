// The room that the people found so far take up, where nobody else's face can be.
#pragma once

#include <algorithm>
#include <vector>

#include "nasion/face/face_pose.h"

namespace nasion::face {

class ClaimedHeads {
 public:
  void add(const FacePose& pose) { poses_.push_back(pose); }
  bool empty() const { return poses_.empty(); }

  // Whether a point of the cloud is on one of the heads or necks.
  bool holds(const Vec3f& point) const {
    return any([&](const FacePose& pose) { return is_on_head(pose(point)); });
  }

  // Whether it is where one of their bodies or long hair would be. Someone else may be there too.
  bool is_by_body(const Vec3f& point) const {
    return any([&](const FacePose& pose) {
      const Vec3f p = pose(point);
      return is_in(p, kHair, kHairRadii) ||
             (p.y < kShoulderHeight && p.z < kBodyFront && is_in(p, kChest, kChestRadii));
    });
  }

  bool is_free(const Vec3f& point) const { return !holds(point) && !is_by_body(point); }

  // Whether a face at this pose would be on one of the heads.
  bool overlaps(const FacePose& other) const {
    const Vec3f nose = other.in_cloud({}), center = other.in_cloud(kHead);
    return any([&](const FacePose& pose) {
      return is_on_head(pose(nose)) || is_in(other(pose.in_cloud({})), kHead, kHeadRadii) ||
             norm(pose.in_cloud(kHead) - center) < kMinSpacing * (pose.size + other.size) / 2;
    });
  }

 private:
  // In the model's frame. The head has room for hair and an open jaw, and the neck for a collar.
  static constexpr Vec3f kHead{0, 5, -100}, kHeadRadii{100, 145, 125};
  static constexpr Vec3f kNeck{0, -130, -125}, kNeckRadii{100, 90, 100};
  static constexpr Vec3f kChest{0, -250, -130}, kChestRadii{330, 330, 330};
  static constexpr Vec3f kHair{0, -20, -170}, kHairRadii{160, 210, 150};
  static constexpr float kShoulderHeight = -50, kBodyFront = 30;
  static constexpr float kMinSpacing = 90;  // between two heads' middles; a skull is 150 wide

  static bool is_in(const Vec3f& point, const Vec3f& center, const Vec3f& radii) {
    const Vec3f p = point - center;
    return squared_norm(Vec3f{p.x / radii.x, p.y / radii.y, p.z / radii.z}) < 1;
  }
  static bool is_on_head(const Vec3f& point) {
    return is_in(point, kHead, kHeadRadii) || is_in(point, kNeck, kNeckRadii);
  }
  template <class Test>
  bool any(const Test& test) const {
    return std::any_of(poses_.begin(), poses_.end(), test);
  }

  std::vector<FacePose> poses_;
};

}  // namespace nasion::face
