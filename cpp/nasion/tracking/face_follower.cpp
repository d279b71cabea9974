#include "nasion/tracking/face_follower.h"

#include "nasion/math/ramp.h"

namespace nasion::tracking {
namespace {

using Kind = Reading::Kind;

// Of its motion, that a face is taken to keep: for the next frame, and for each that it is hidden.
constexpr float kMomentum = 0.7f, kCoasting = 0.96f;
// The model is fitted again after so many frames, then twice as many, but at most so many later.
constexpr size_t kFirstRefit = 4, kMaxRefitInterval = 256;
constexpr float kRefitGrowth = 1.1f;  // of the skin that is known, at which it is too
constexpr float kCatchUp = 0.08f;     // a frame, of the steady face frame's lag
// With so much of the face in sight and so little absent, a fit is the next one's best start.
constexpr float kMinHintVisible = 0.15f, kMaxHintAbsent = 0.1f;
// A fit that loses so much of the face in a frame, or has so much absent, is tried again from so
// many millimetres aside.
constexpr float kMaxVisibleLoss = 0.08f, kMaxSettledAbsent = 0.025f, kSideStep = 26;
constexpr float kMinNoise = 0.15f;  // millimetres
// The noise follows the frames' at this rate and up to this factor, or a lost fit would be usual.
constexpr float kNoiseRate = 0.1f, kMaxNoiseGrowth = 1.3f;
constexpr float kExpressionTolerance = 2;  // mm; skin that has moved so far teaches half as much

// A share of a small motion.
Rigid3f part_of(const Rigid3f& motion, float share) {
  return cayley_step(small_rotation(motion.rotation) * share, motion.translation * share);
}

FaceState state_of(const face::Face& found) {
  return {found.face_from_scan.inverse().as<float>(), found.expression};
}

}  // namespace

FaceFollower::FaceFollower(const TrackingModel& model, const face::Face& found,
                           const DepthView& frame)
    : model_(model),
      face_(model, found),
      state_(state_of(found)),
      steady_(state_.camera_from_face),
      steady_landmarks_(face_.landmarks()),
      noise_(std::max(found.skin.noise, kMinNoise)),
      likeness_(model, noise_),
      next_refit_(kFirstRefit) {
  accept(judged(frame, state_));
}

Sighting FaceFollower::look(const DepthView& frame) const {
  const FaceState expected{state_.camera_from_face * part_of(motion_, kMomentum),
                           state_.expression};
  Sighting best = judged(frame, expected);
  const auto is_settled = [&] {
    return best.visible < kMinHintVisible ||
           (best.visible > last_visible_ - kMaxVisibleLoss && best.absent < kMaxSettledAbsent);
  };
  const auto try_from = [&](const Rigid3f& pose) {
    Sighting other = judged(frame, {pose, state_.expression});
    // A fit that slides off an occluder's edge shows more too, but fits worse.
    const bool shows_more =
        other.visible - other.absent > best.visible - best.absent + kMaxVisibleLoss;
    if (shows_more && other.noise < best.noise) best = std::move(other);
  };
  // Steps along normals hardly move a face sideways, so a quick one is out of their reach.
  for (const Vec3f shift : {Vec3f{1, 0, 0}, Vec3f{-1, 0, 0}, Vec3f{0, 1, 0}, Vec3f{0, -1, 0}}) {
    if (is_settled() || last_visible_ == 0) break;
    const auto& [rotation, translation] = expected.camera_from_face;
    try_from({rotation, translation + shift * (kSideStep * face_.size())});
  }
  if (!is_settled()) try_from(best.fit.state.camera_from_face);
  return best;
}

Sighting FaceFollower::look_at(const DepthView& frame, const face::Face& found) const {
  return judged(frame, state_of(found));
}

Sighting FaceFollower::judged(const DepthView& frame, FaceState start) const {
  Sighting sighting;
  sighting.fit = fit_frame(model_, face_, frame, std::move(start), noise_);
  float facing = 1e-6f, squares = 0, weights = 1e-6f;
  for (size_t v = 0; v < sighting.fit.readings.size(); ++v) {
    const Reading& reading = sighting.fit.readings[v];
    if (reading.kind == Kind::kTurnedAway) continue;
    facing += model_.bareness[v];
    sighting.visible += model_.bareness[v] * (reading.kind == Kind::kSkin);
    sighting.absent += model_.bareness[v] * (reading.kind == Kind::kAbsent);
    squares += reading.weight * square(reading.height), weights += reading.weight;
  }
  sighting.visible /= facing, sighting.absent /= facing;
  sighting.noise = std::sqrt(squares / weights);
  sighting.comparison = likeness_.compare(face_, frame, sighting.fit, noise_);
  return sighting;
}

void FaceFollower::accept(const Sighting& sighting, bool teaches) {
  const FaceState& next = sighting.fit.state;
  motion_ = state_.camera_from_face.inverse() * next.camera_from_face;
  state_ = {orthonormalized(next.camera_from_face), next.expression};
  likeness_.accept(sighting.comparison, teaches);
  last_visible_ = sighting.visible;
  if (teaches) learn(sighting), ++frames_;
  lag_ = part_of(lag_, 1 - kCatchUp);
  refit_if_due();
  if (has_jumped_) steady_ = SteadyPose(state_.camera_from_face * lag_);
  steady_.update(state_.camera_from_face * lag_, noise_);
  if (has_jumped_) motion_ = {};
  has_jumped_ = !teaches;
  place_landmarks(sighting.fit);
}

void FaceFollower::miss(const Sighting& sighting) {
  const bool is_hint = sighting.visible > kMinHintVisible && sighting.absent < kMaxHintAbsent;
  motion_ = {Mat3<float>::identity(), motion_.translation * kCoasting};
  state_.camera_from_face = orthonormalized(is_hint ? sighting.fit.state.camera_from_face
                                                    : state_.camera_from_face * motion_);
  has_jumped_ = true;
  last_visible_ = 0;
  likeness_.interrupt();
}

void FaceFollower::skip() {
  state_.camera_from_face = orthonormalized(state_.camera_from_face * part_of(motion_, kMomentum));
  steady_.update(state_.camera_from_face * lag_, noise_);
}

void FaceFollower::learn(const Sighting& sighting) {
  const FrameFit& fit = sighting.fit;
  for (size_t v = 0; v < fit.readings.size(); ++v) {
    if (fit.readings[v].kind != Kind::kSkin) continue;
    const float calm = 1 / (1 + squared_norm(fit.moves[v]) / square(kExpressionTolerance));
    face_.learn(v, fit.readings[v].height, fit.readings[v].weight * calm);
  }
  const float rate = std::max(kNoiseRate, 1 / static_cast<float>(frames_ + 2));
  noise_ += rate * (std::clamp(sighting.noise, kMinNoise, kMaxNoiseGrowth * noise_) - noise_);
}

void FaceFollower::refit_if_due() {
  const size_t known = face_.known_count();
  if (frames_ < next_refit_ && (frames_ < kFirstRefit || known < kRefitGrowth * known_at_refit_))
    return;
  known_at_refit_ = known;
  next_refit_ = frames_ + std::min(frames_, kMaxRefitInterval);
  const Rigid3f new_from_old = face_.refit();
  state_.camera_from_face = state_.camera_from_face * new_from_old.inverse();
  lag_ = new_from_old * lag_;
  likeness_.reframe(new_from_old);
  for (Vec3f& landmark : steady_landmarks_) landmark = new_from_old(landmark);
}

void FaceFollower::place_landmarks(const FrameFit& fit) {
  landmarks_.clear(), landmarks_seen_.clear();
  const Rigid3f pose = steady_.pose() * lag_.inverse();
  for (size_t k = 0; k < steady_landmarks_.size(); ++k) {
    const face::Landmark& landmark = model_.face.landmarks[k];
    steady_landmarks_[k] += (face_.landmarks()[k] - steady_landmarks_[k]) * kCatchUp;
    landmarks_.push_back(pose(steady_landmarks_[k] + landmark.on(fit.moves) * face_.size()));
    const auto is_skin = [&](std::int32_t v) { return fit.readings[v].kind == Kind::kSkin; };
    landmarks_seen_.push_back(
        std::any_of(landmark.corners.begin(), landmark.corners.end(), is_skin));
  }
}

}  // namespace nasion::tracking
