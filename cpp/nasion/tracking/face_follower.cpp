#include "nasion/tracking/face_follower.h"

#include "nasion/math/median.h"
#include "nasion/math/ramp.h"

namespace nasion::tracking {
namespace {

using Kind = Reading::Kind;
using Patch = Sighting::Patch;

constexpr float kMomentum =
    0.7f;  // of the last frame's motion, that the next is expected to repeat
// Frames after which the model is fitted again: first, and at most so many later.
constexpr size_t kFirstRefit = 4, kMaxRefitInterval = 256;
constexpr float kRefitGrowth = 1.1f;   // of the skin that is known, at which it is too
constexpr float kCatchUp = 0.08f;      // a frame, of the steady face frame's lag
constexpr float kUsualRate = 0.1f;     // at which what is usual follows the frames
constexpr float kColorRate = 0.4f;     // and the patches' colours do
constexpr float kLastingRate = 0.25f;  // and their heights
constexpr float kMaxNoiseGrowth =
    1.3f;  // of a frame's noise that counts, or a lost fit would be usual
constexpr float kMinPatchWeight = 4;  // readings, of about 29
constexpr float kMinComparedPatches = 12;
constexpr float kMinPatchEvidence = 0.4f;  // frames' worth, of a vertex that is compared
constexpr float kDarkLevel = 8;            // grey levels; added, since the hue of black is noise
// Added to what is usual, so that a still picture isn't held to no change at all: mm, and
// logarithms.
constexpr float kShapeSlack = 0.08f, kColorSlack = 0.008f;
// What is usual before anything is known: in noises, and logarithms.
constexpr float kFirstShapeDifference = 0.5f, kFirstColorDifference = 0.02f;
constexpr float kBrightnessWeight = 0.2f;  // beside hue, since a turn changes a face's shading
// Of its motion, that a face is taken to keep for each frame that it is hidden.
constexpr float kCoasting = 0.96f;
// Shares of the face: with so much in sight and so little absent, a fit is the next one's best
// start.
constexpr float kMinHintVisible = 0.15f, kMaxHintAbsent = 0.1f;
// Millimetres by which an expression may move the still parts of the face in one frame. More is
// another person's shape, that the fit takes for an expression.
constexpr float kMaxExpressionStep = 0.45f;
constexpr float kReturnSlack = 0.04f;  // more, after hiding: the face may have turned meanwhile
constexpr float kMinRigidity = 0.15f;  // by which the jaw counts, beside the upper face
constexpr float kMinNoise = 0.15f;         // millimetres
constexpr float kExpressionTolerance = 2;  // mm; skin that has moved so far teaches half as much

// A share of a small motion.
Rigid3f part_of(const Rigid3f& motion, float share) {
  return cayley_step(small_rotation(motion.rotation) * share, motion.translation * share);
}

FaceState state_of(const face::Face& found) {
  return {found.face_from_scan.inverse().as<float>(), found.expression};
}

std::vector<Patch> patches_of(const TrackingModel& model, const PersonalFace& face,
                              const DepthView& frame, const FrameFit& fit, bool known_only) {
  std::vector<Patch> patches(TrackingModel::kPatches);
  for (size_t v = 0; v < fit.readings.size(); ++v) {
    const Reading& reading = fit.readings[v];
    if (reading.kind != Kind::kSkin || (known_only && face.evidence()[v] < kMinPatchEvidence))
      continue;
    Patch& patch = patches[model.patch_of[v]];
    patch.weight += 1, patch.height += reading.height;
    if (frame.colors.empty()) continue;
    const Color& color = frame.color_at(reading.pixel);
    patch.color += Vec3<int>{color[0], color[1], color[2]}.as<float>();
  }
  for (Patch& patch : patches) {
    if (patch.weight < kMinPatchWeight) {
      patch = {};
      continue;
    }
    const auto level = [&](float sum) { return std::log(sum / patch.weight + kDarkLevel); };
    patch.height /= patch.weight;
    if (!frame.colors.empty())
      patch.color = {level(patch.color.x), level(patch.color.y), level(patch.color.z)};
  }
  return patches;
}

// The median size of the differences, mostly of hue. A change of exposure is none.
float color_difference(Span<const Patch> now, Span<const Patch> before) {
  std::vector<Vec3f> differences;
  Vec3f mean{};
  for (size_t p = 0; p < now.size(); ++p) {
    if (now[p].color.x == 0 || before[p].color.x == 0) continue;
    mean += differences.emplace_back(now[p].color - before[p].color);
  }
  if (differences.size() < kMinComparedPatches) return 0;
  const auto count = static_cast<float>(differences.size());
  const float exposure = (mean.x + mean.y + mean.z) / (3 * count);
  std::vector<float> sizes;
  for (const auto& [red, green, blue] : differences) {
    const float brightness = (red + green + blue) / 3 - exposure;
    sizes.push_back(norm(Vec3f{red - green, green - blue, kBrightnessWeight * brightness}));
  }
  return median(std::move(sizes));
}

float shape_difference(const TrackingModel& model, Span<const Patch> patches,
                       float Patch::* height) {
  float sum = 0, total = 0, count = 0;
  for (size_t p = 0; p < patches.size(); ++p) {
    if (patches[p].weight == 0) continue;
    const float weight = patches[p].weight * (kMinRigidity + model.rigidity[p]) * model.bareness[p];
    sum += weight * std::abs(patches[p].*height), total += weight, ++count;
  }
  return count < kMinComparedPatches ? 0 : sum / total;
}

float expression_step(const TrackingModel& model, const FrameFit& fit, Span<const Vec3f> before) {
  float sum = 0, total = 1e-6f;
  for (size_t v = 0; v < before.size(); ++v) {
    sum += model.rigidity[v] * norm(fit.moves[v] - before[v]), total += model.rigidity[v];
  }
  return sum / total;
}

}  // namespace

FaceFollower::FaceFollower(const TrackingModel& model, const face::Face& found,
                           const DepthView& frame)
    : model_(model),
      face_(model, found),
      state_(state_of(found)),
      steady_(state_.camera_from_face),
      steady_landmarks_(face_.landmarks()),
      patches_(TrackingModel::kPatches),
      noise_(std::max(found.skin.noise, kMinNoise)),
      usual_shape_difference_(kFirstShapeDifference * noise_),
      usual_height_(usual_shape_difference_),
      usual_lasting_difference_(usual_shape_difference_ / 2),
      usual_color_difference_(kFirstColorDifference),
      next_refit_(kFirstRefit) {
  accept(judged(frame, state_));
}

Sighting FaceFollower::look(const DepthView& frame) const {
  return judged(frame, {state_.camera_from_face * part_of(motion_, kMomentum), state_.expression});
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
  sighting.patches = patches_of(model_, face_, frame, sighting.fit, frames_ > 0);
  for (size_t p = 0; p < patches_.size(); ++p) {
    Patch& patch = sighting.patches[p];
    // An expression that the model lacks comes on gradually, and another person all at once.
    patch.step = patch.height - (patches_[p].weight > 0) * patches_[p].height;
    patch.lasting_height = (1 - kLastingRate) * patches_[p].lasting_height + kLastingRate * patch.height;
  }
  sighting.shape_difference = shape_difference(model_, sighting.patches, &Patch::step);
  sighting.lasting_difference = shape_difference(model_, sighting.patches, &Patch::lasting_height);
  sighting.lasting_change = sighting.lasting_difference / (usual_lasting_difference_ + kShapeSlack);
  sighting.color_difference = color_difference(sighting.patches, patches_);
  float difference = sighting.shape_difference;
  if (difference > 0 && !has_jumped_ && frame.colors.empty() && !is_clean()) {
    difference += std::max(expression_step(model_, sighting.fit, moves_) - kMaxExpressionStep, 0.0f);
  }
  const float usual = has_jumped_ ? usual_height_ + kReturnSlack : usual_shape_difference_;
  sighting.shape_change = difference / (usual + kShapeSlack);
  sighting.color_change = sighting.color_difference / (usual_color_difference_ + kColorSlack);
  return sighting;
}

void FaceFollower::accept(const Sighting& sighting, bool teaches) {
  const FaceState& next = sighting.fit.state;
  motion_ = state_.camera_from_face.inverse() * next.camera_from_face;
  state_ = {orthonormalized(next.camera_from_face), next.expression};
  for (size_t p = 0; p < patches_.size(); ++p) {
    const Vec3f color = patches_[p].color;
    patches_[p] = sighting.patches[p];
    patches_[p].color = color;
    if (!teaches) patches_[p].weight = 0;
  }
  moves_.assign(sighting.fit.moves.begin(), sighting.fit.moves.begin() + model_.coarse_count);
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
  for (Patch& patch : patches_) patch.weight = patch.lasting_height = 0;
}

void FaceFollower::learn(const Sighting& sighting) {
  const FrameFit& fit = sighting.fit;
  for (size_t v = 0; v < fit.readings.size(); ++v) {
    if (fit.readings[v].kind != Kind::kSkin) continue;
    const float calm = 1 / (1 + squared_norm(fit.moves[v]) / square(kExpressionTolerance));
    face_.learn(v, fit.readings[v].height, fit.readings[v].weight * calm);
  }
  for (size_t p = 0; p < patches_.size(); ++p) {
    const Vec3f now = sighting.patches[p].color;
    Vec3f& recent = patches_[p].color;
    if (now.x != 0) recent += (now - recent) * (recent.x == 0 ? 1 : kColorRate);
  }
  if (frames_ == 0) return;  // it was compared with the model, not with itself
  const float rate = std::max(kUsualRate, 1 / static_cast<float>(frames_ + 1));
  const auto follow = [&](float& usual, float now) { usual += now > 0 ? rate * (now - usual) : 0; };
  follow(noise_, std::clamp(sighting.noise, kMinNoise, kMaxNoiseGrowth * noise_));
  follow(usual_lasting_difference_, sighting.lasting_difference);
  follow(usual_shape_difference_, sighting.shape_difference);
  follow(usual_height_, shape_difference(model_, sighting.patches, &Patch::height));
  follow(usual_color_difference_, sighting.color_difference);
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
