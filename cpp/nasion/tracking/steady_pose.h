// Takes the jitter out of a pose, without the lag of a plain average: a small surprise is mostly
// noise and is believed in part, and a large one is believed whole. So it is never far from the
// fit.
//
// An alpha-beta filter whose gains follow the surprise, as the cutoff follows the speed in Casiez,
// Roussel and Vogel's "1 € filter" (2012).
#pragma once

#include "nasion/math/transform.h"

namespace nasion::tracking {

// The axis of a small rotation, times its angle.
inline Vec3f small_rotation(const Mat3<float>& r) {
  return Vec3f{r.z.y - r.y.z, r.x.z - r.z.x, r.y.x - r.x.y} * 0.5f;
}

// Without what rounding has added to its rotation over many products.
inline Rigid3f orthonormalized(const Rigid3f& pose) {
  const Vec3f x = normalized(pose.rotation.x), z = normalized(cross(x, pose.rotation.y));
  return {{x, cross(z, x), z}, pose.translation};
}

class SteadyPose {
 public:
  explicit SteadyPose(const Rigid3f& first) : pose_(first) {}

  const Rigid3f& pose() const { return pose_; }

  // `noise` is that of the readings that the pose was fitted to, in millimetres.
  void update(const Rigid3f& fitted, float noise) {
    const Rigid3f expected = pose_ * cayley_step(spin_, velocity_);
    const Rigid3f surprise = expected.inverse() * fitted;
    const Vec3f turn = small_rotation(surprise.rotation), shift = surprise.translation;
    const float turn_gain = gain(turn, kUsualTurn * noise),
                shift_gain = gain(shift, kUsualShift * noise);
    pose_ = fitted * cayley_step(turn * (turn_gain - 1), shift * (shift_gain - 1));
    spin_ += turn * rate_gain(turn_gain), velocity_ += shift * rate_gain(shift_gain);
  }

 private:
  // For each millimetre of noise: the surprise, in radians and millimetres, that is half believed
  // beyond the least gain.
  static constexpr float kUsualTurn = 0.02f, kUsualShift = 2.5f, kMinGain = 0.4f;

  static float gain(const Vec3f& surprise, float usual) {
    return 1 - (1 - kMinGain) * usual * usual / (usual * usual + squared_norm(surprise));
  }
  // Benedict and Bordner's, which damps the filter well.
  static float rate_gain(float gain) { return gain * gain / (2 - gain); }

  Rigid3f pose_;
  Vec3f spin_{}, velocity_{};  // a frame, in the face frame
};

}  // namespace nasion::tracking
