#include "nasion/face/detection/pose_estimator.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/face/cloud.h"
#include "nasion/face/measured_points.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {
namespace {

constexpr float kFullTurn = 6.2831853f;
constexpr size_t kMaxRollSamples = 360;  // a degree apart, far finer than ICP needs
// A nose's axis in the face frame. It points a little down and, in a turned face, towards the side
// that is hidden, where the nose has no surroundings.
constexpr Vec3f kNoseAxis{0, -0.3f, 1};
constexpr Vec3f kTurnedNoseAxes[] = {{-0.45f, -0.2f, 1}, {0.45f, -0.2f, 1}};

// Its rows are right-handed axes: along `first`, then towards `second`.
Mat3<float> frame(const Vec3f& first, const Vec3f& second) {
  const Vec3f x = normalized(first), z = normalized(cross(first, second));
  return {x, cross(z, x), z};
}

// The motion that takes `tip` to the origin, and one frame to the other.
Rigid3f aligning(const Vec3f& tip, const Mat3<float>& in_cloud, const Mat3<float>& in_face) {
  const Mat3<float> rotation = in_face.transposed() * in_cloud;
  return {rotation, -(rotation * tip)};
}

}  // namespace

PoseEstimator::PoseEstimator(const MorphableModel& model, const Zones& zones,
                             const KeypointDetector& keypoints, Svm classifier,
                             const DetectorOptions& options)
    : zones_(zones),
      keypoints_(keypoints),
      options_(options.pose),
      classifier_(std::move(classifier)),
      mean_face_(model, zones, options),
      right_eye_(model.mean_landmark("endocanthion_right")),
      left_eye_(model.mean_landmark("endocanthion_left")),
      upper_lip_(model.mean_landmark("labiale_superius")) {
  if (options_.roll_samples > kMaxRollSamples) {
    throw std::invalid_argument("the option pose.roll_samples can be at most 360");
  }
}

PoseHypotheses PoseEstimator::hypotheses(Span<const Vec3f> points, const Keypoint& nose,
                                         Starts starts) const {
  const auto is_near = [points, tip = nose.point, radius = options_.head_radius](size_t i) {
    return squared_norm(points[i] - tip) < square(radius);
  };
  const Buffer<Vec3f> head = points_at(points, indices_where(points.size(), is_near));
  std::vector<Rigid3f> poses;
  if (starts != Starts::kRoll) {
    std::vector<Keypoint> eyes = keypoints_.eye_corners(head, nose);
    eyes.resize(std::min(eyes.size(), options_.max_eye_corners));
    poses = poses_from_eyes(nose, eyes);
  }
  if (starts != Starts::kEyes || poses.empty()) {
    const std::vector<Rigid3f> rolled = poses_at_every_roll(nose);
    poses.insert(poses.end(), rolled.begin(), rolled.end());
  }
  std::vector<float> evidence =
      mean_face_.refine(voxel_downsample(head, options_.voxel_size), poses);

  // From counts of points to shares of their zone, levelling off above a whole one.
  constexpr size_t kPerZone = MeanFaceIcp::kStatisticsPerZone, kRow = Zones::kCount * kPerZone;
  for (size_t i = 0; i < evidence.size(); ++i) {
    const float zone_area = zones_.areas[i % kRow / kPerZone];
    evidence[i] = std::tanh(evidence[i] * square(options_.voxel_size) / zone_area);
  }
  for (size_t i = 0; i < poses.size(); ++i) put_better_side_first({&evidence[i * kRow], kRow});
  return {std::move(poses), std::move(evidence)};
}

std::vector<float> PoseEstimator::scores(const PoseHypotheses& hypotheses) const {
  return classifier_.decide(hypotheses.evidence, hypotheses.poses.size());
}

std::vector<Rigid3f> PoseEstimator::poses_from_eyes(const Keypoint& nose,
                                                    Span<const Keypoint> eyes) const {
  const Vec3f& tip = nose.point;
  std::vector<Rigid3f> poses;
  for (const Keypoint& eye : eyes) {
    for (const Keypoint& other : eyes) {
      if (&other == &eye) continue;
      const Vec3f &right = eye.point, &left = other.point;
      poses.push_back(aligning(tip, frame(right + left - tip * 2, left - right),
                               frame(right_eye_ + left_eye_, left_eye_ - right_eye_)));
    }
    // A turned face shows one eye, and it may be either.
    for (const Vec3f& on_face : {right_eye_, left_eye_}) {
      poses.push_back(aligning(tip, frame(eye.point - tip, nose.axis), frame(on_face, kNoseAxis)));
    }
  }
  return poses;
}

std::vector<Rigid3f> PoseEstimator::poses_at_every_roll(const Keypoint& nose) const {
  const Vec3f not_parallel = std::abs(nose.axis.x) < 0.7f ? Vec3f{1, 0, 0} : Vec3f{0, 1, 0};
  const Mat3<float> about = frame(nose.axis, not_parallel);
  std::vector<Rigid3f> poses;
  for (size_t sample = 0; sample < options_.roll_samples; ++sample) {
    const float roll = kFullTurn * sample / options_.roll_samples;
    const Vec3f up = about.y * std::cos(roll) + about.z * std::sin(roll);
    for (const Vec3f& axis : kTurnedNoseAxes) {
      poses.push_back(aligning(nose.point, frame(nose.axis, up), frame(axis, {0, 1, 0})));
    }
    // On a face without a nose, what protrudes most is the lips.
    Rigid3f by_lips = aligning(nose.point, frame(nose.axis, up), frame({0, 0, 1}, {0, 1, 0}));
    by_lips.translation += upper_lip_;
    poses.push_back(by_lips);
  }
  return poses;
}

}  // namespace nasion::face
