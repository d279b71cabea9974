#include "nasion/tracking/likeness.h"

#include <utility>

#include "nasion/math/box.h"
#include "nasion/math/median.h"
#include "nasion/math/ramp.h"

namespace nasion::tracking {
namespace {

using Kind = Reading::Kind;
using Patch = Comparison::Patch;

// At which these follow the frames: what is usual, the patches' colours, and their heights.
constexpr float kUsualRate = 0.1f, kColorRate = 0.4f, kLastingRate = 0.25f;
constexpr size_t kYoungFrames = 4;    // in which the skin takes up a frame's heights itself
constexpr float kMinPatchWeight = 4;  // readings, of about 29
constexpr size_t kMinComparedPatches = 12;
constexpr float kMinPatchEvidence = 0.4f;  // frames' worth, of a vertex that is compared
constexpr float kMinRigidity = 0.15f;      // by which the jaw counts, beside the upper face
constexpr float kDarkLevel = 8;            // grey levels; added, since the hue of black is noise
constexpr float kBrightnessWeight = 0.2f;  // beside hue, since a turn changes a face's shading
constexpr float kMinHue = 0.05f;  // a logarithm, of one channel over the next; skin has about 0.25
// Added to what is usual, so that a still picture isn't held to no change at all: millimetres,
// logarithms and a share. After hiding the face may have turned, and gets the second too.
constexpr Cues kSlack{0.08f, 0.08f, 0.008f, 0.05f}, kSlackAfterHiding{0.04f, 0, 0, 0.1f};
// What is usual before anything is known; the shapes' are in noises.
constexpr Cues kFirstUsual{0.65f, 0.33f, 0.02f, 0.05f};

// The head's points lie on a grid of so many a side, in a ball about its middle, and beyond the
// face's middle; the neck doesn't turn with it. All in millimetres on an adult.
constexpr int kHeadGrid = 20;
constexpr Vec3f kHeadMiddle{0, 25, -100};
constexpr float kHeadRadius = 140, kFaceRadius = 70, kNeckTop = -70;
// A point is missed by so much, and so many noises more. What is much further in front hides it.
constexpr float kMinMiss = 3, kMissInNoises = 2.5f, kMinOccluderGap = 45;
constexpr size_t kMinHeadPoints = 30;
// A head is kept in the place of one with less than this share of its points, while it misses less.
constexpr float kMinKeptShare = 0.85f, kMaxKeptMiss = 0.1f;
constexpr size_t kMaxHeadAge = 12;  // frames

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

bool shows_hue(Span<const Patch> patches) {
  Vec3f sum{};
  float count = 0;
  for (const Patch& patch : patches) sum += patch.color, count += patch.color.x != 0;
  return std::max(std::abs(sum.x - sum.y), std::abs(sum.y - sum.z)) > kMinHue * count;
}

// The median size of the differences, mostly of hue. A change of exposure is none.
float color_difference(Span<const Patch> now, Span<const Patch> before) {
  if (shows_hue(now) != shows_hue(before)) return 0;  // the light has gone off or on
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

std::vector<Vec3f> head_points(const DepthView& frame, const Rigid3f& camera_from_face,
                               float size) {
  const Rigid3f face_from_camera = camera_from_face.inverse();
  const Vec3f middle = camera_from_face(kHeadMiddle * size);
  const auto offset = [&](int step) {
    return (2.0f * step / (kHeadGrid - 1) - 1) * kHeadRadius * size;
  };
  std::vector<Vec3f> points;
  for (int i = 0; i < kHeadGrid * kHeadGrid && middle.z > 0; ++i) {
    const Vec2<float> place =
        frame.project(middle + Vec3f{offset(i % kHeadGrid), offset(i / kHeadGrid), 0});
    if (!frame.contains(place)) continue;
    const int row = static_cast<int>(place.y), column = static_cast<int>(place.x);
    const Vec3f point = face_from_camera(frame.unproject(row, column, frame.depth(row, column)));
    const Vec3f on_adult = point / size;
    if (norm(on_adult - kHeadMiddle) < kHeadRadius && norm(on_adult) > kFaceRadius &&
        on_adult.y > kNeckTop) {
      points.push_back(point);
    }
  }
  return points;
}

// The share of the last head's points that this frame lacks. It is never 0, unless nothing tells.
float missed_share(Span<const Vec3f> head, const DepthView& frame, const Rigid3f& camera_from_face,
                   float noise) {
  float missed = 0.1f, count = 0;
  for (const Vec3f& own : head) {
    const Vec3f point = camera_from_face(own);
    const Vec2<float> place = frame.project(point);
    if (!(point.z > 0 && frame.contains(place))) continue;
    // Any of the four pixels about it will do, since much of a head is steep.
    float least = kInfinity<float>;
    for (int k = 0; k < 4; ++k) {
      const float depth =
          frame.depth(static_cast<int>(place.y) + k / 2, static_cast<int>(place.x) + k % 2);
      if (depth > 0 && std::abs(depth - point.z) < std::abs(least)) least = depth - point.z;
    }
    if (std::isinf(least) || least < -kMinOccluderGap) continue;
    missed += std::abs(least) > kMinMiss + kMissInNoises * noise, ++count;
  }
  return count < kMinHeadPoints ? 0 : missed / count;
}

}  // namespace

Likeness::Likeness(const TrackingModel& model, float noise)
    : model_(model),
      patches_(TrackingModel::kPatches),
      usual_{kFirstUsual.shape * noise, kFirstUsual.lasting * noise, kFirstUsual.color,
             kFirstUsual.outline},
      usual_height_(usual_.shape) {}

Comparison Likeness::compare(const PersonalFace& face, const DepthView& frame, const FrameFit& fit,
                             float noise) const {
  const Rigid3f& pose = fit.state.camera_from_face;
  Comparison now{{},
                 patches_of(model_, face, frame, fit, frames_ > 0),
                 head_points(frame, pose, face.size()),
                 {}};
  for (size_t p = 0; p < patches_.size(); ++p) {
    Patch& patch = now.patches[p];
    // An expression that the model lacks comes on gradually, and another person all at once.
    patch.step = patch.height - (patches_[p].weight > 0) * patches_[p].height;
    patch.lasting_height =
        (1 - kLastingRate) * patches_[p].lasting_height + kLastingRate * patch.height;
  }
  now.differences = {shape_difference(model_, now.patches, &Patch::step),
                     shape_difference(model_, now.patches, &Patch::lasting_height),
                     color_difference(now.patches, patches_),
                     missed_share(head_, frame, pose, noise)};
  Cues usual = usual_;
  if (is_interrupted_) usual.shape = usual_height_;
  for (float Cues::* cue : {&Cues::shape, &Cues::lasting, &Cues::color, &Cues::outline}) {
    now.changes.*cue = now.differences.*cue /
                       (usual.*cue + kSlack.*cue + is_interrupted_ * kSlackAfterHiding.*cue);
  }
  return now;
}

void Likeness::accept(const Comparison& now, bool teaches) {
  const bool had_hue = shows_hue(patches_);
  has_hue_ = shows_hue(now.patches) && (had_hue || teaches);
  // Hues are kept through the dark, and replace greys at once.
  const bool teaches_color = teaches && has_hue_ >= had_hue;
  for (size_t p = 0; p < patches_.size(); ++p) {
    const Vec3f recent = has_hue_ > had_hue ? Vec3f{} : patches_[p].color;
    const Vec3f color = now.patches[p].color;
    patches_[p] = now.patches[p];
    patches_[p].color = recent;
    if (!teaches || frames_ < kYoungFrames) patches_[p].weight = 0;
    if (teaches_color && color.x != 0)
      patches_[p].color += (color - recent) * (recent.x == 0 ? 1 : kColorRate);
  }
  if (!teaches) return;
  // What a hand or another person has hidden is kept for when it shows again.
  const bool is_stale = now.differences.outline > kMaxKeptMiss || frames_ % kMaxHeadAge == 0;
  if (is_stale || now.head.size() > kMinKeptShare * head_.size()) head_ = now.head;
  // After a gap, or with the model alone, the differences aren't the usual ones.
  if (!std::exchange(is_interrupted_, false)) {
    const float rate = std::max(kUsualRate, 1 / static_cast<float>(frames_ + 1));
    const auto follow = [&](float& usual, float value) {
      usual += value > 0 ? rate * (value - usual) : 0;
    };
    for (float Cues::* cue : {&Cues::shape, &Cues::lasting, &Cues::color, &Cues::outline}) {
      follow(usual_.*cue, now.differences.*cue);
    }
    follow(usual_height_, shape_difference(model_, now.patches, &Patch::height));
  }
  ++frames_;
}

void Likeness::reframe(const Rigid3f& new_from_old) {
  for (Vec3f& point : head_) point = new_from_old(point);
}

void Likeness::interrupt() {
  is_interrupted_ = true;
  for (Patch& patch : patches_) patch.weight = patch.lasting_height = 0;
}

}  // namespace nasion::tracking
