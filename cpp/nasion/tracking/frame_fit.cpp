#include "nasion/tracking/frame_fit.h"

#include "nasion/math/ramp.h"

namespace nasion::tracking {
namespace {

using Kind = Reading::Kind;

constexpr size_t kPoseUnknowns = 6;
// Greatest correspondence distances, in millimetres. The first steps move the coarse mesh rigidly,
// the next the middle one with its expression, and the last all vertices.
constexpr float kCoarseDistances[] = {45, 28, 16, 10}, kMiddleDistances[] = {10, 5},
                kFineDistance = 3;
constexpr float kDistanceInNoises = 4;  // at least, so that noise isn't cut off
constexpr float kMinIncidence = 0.2f;   // a cosine; beyond, depth cameras measure little
constexpr float kFullIncidence = 0.6f;
constexpr float kMinSlopeCosine = 0.45f;    // a gap along the ray counts at least by this share
constexpr float kMaxStep = 12;              // millimetres among four pixels of one surface
constexpr float kMaxStepInPixels = 3;       // and so many of their widths more
constexpr float kMinDepth = 50;             // millimetres; no camera sees nearer
constexpr float kAbsentBeyond = 15;         // millimetres behind the skin
constexpr float kPatchArea = 40;            // mm² whose errors count as one measurement's
constexpr float kFaceArea = 42000;          // mm², of the model's face
constexpr float kSkinError = 0.35f;         // millimetres; what the model's expressions lack
constexpr float kExpressionStepStd = 0.6f;  // standard deviations, from one frame to the next
constexpr float kHalfEvidence = 0.5f;       // frames' worth, with which a vertex counts a half
constexpr float kMinTrust = 0.1f;           // of a vertex that no frame has shown yet
// They keep a motion that the readings don't fix at zero, and are slight beside one that they do.
constexpr double kRotationDamping = 30, kTranslationDamping = 0.02;

class Solver {
 public:
  Solver(const TrackingModel& model, const PersonalFace& face, const DepthView& frame, float noise)
      : model_(model), face_(face), frame_(frame), noise_(noise) {}

  // The first so many vertices, moved by the expression.
  void read(const FaceState& state, Span<const Vec3f> moves, size_t count, float max_distance) {
    const Rigid3f pose = state.camera_from_face;
    const float size = face_.size(), per_focal_length = static_cast<float>(1 / frame_.camera.fx);
    max_distance = std::max(max_distance * size, kDistanceInNoises * noise_);
    readings.assign(count, {});
    for (size_t v = 0; v < count; ++v) {
      const Vec3f point = pose(face_.skin()[v] + moves[v] * size);
      const float range = norm(point);
      const float incidence = -dot(pose.rotation * face_.normals()[v], point) / range;
      if (!(incidence > kMinIncidence)) continue;
      Reading& reading = readings[v];
      reading.kind = Kind::kNoDepth;
      if (!(point.z > kMinDepth) || !frame_.contains(reading.pixel = frame_.project(point)))
        continue;
      const float depth =
          frame_.depth_at(reading.pixel, kMaxStep + kMaxStepInPixels * point.z * per_focal_length);
      if (depth == 0) continue;
      const float gap = (point.z - depth) * range / point.z;
      const float root = tukey_root(gap * std::max(incidence, kMinSlopeCosine), max_distance);
      reading.kind = root > 0 ? Kind::kSkin : gap < -kAbsentBeyond ? Kind::kAbsent : Kind::kHidden;
      reading.height = gap * incidence;
      reading.weight = square(root) * ramp(incidence, kMinIncidence, kFullIncidence);
    }
  }

  // One step from the last readings. With `previous`, the expression moves too, from that one.
  void step(FaceState& state, Span<const Vec3f> moves, const std::vector<float>* previous) const {
    const size_t modes = previous ? state.expression.size() : 0;
    const face::GramMatrix gram = accumulate(moves, modes);
    // Rows have the modes first and in bytes; the system has the pose first.
    face::LinearSystem system(kPoseUnknowns + modes);
    const auto column_of = [&](size_t unknown) {
      if (unknown < kPoseUnknowns) return modes + unknown;
      return unknown < system.unknowns() ? unknown - kPoseUnknowns : unknown;
    };
    std::vector<double> scales(system.unknowns() + 1, 1.0), x(system.unknowns());
    for (size_t k = 0; k < modes; ++k) {
      scales[kPoseUnknowns + k] = model_.expression.mode_scales[k] * face_.size();
    }
    for (size_t i = 0; i <= system.unknowns(); ++i) {
      for (size_t j = i; j <= system.unknowns(); ++j) {
        system.at(i, j) = gram.at(column_of(i), column_of(j)) * scales[i] * scales[j];
      }
    }
    for (size_t i = 0; i < kPoseUnknowns; ++i) {
      system.at(i, i) += i < 3 ? kRotationDamping : kTranslationDamping;
    }
    for (size_t k = 0; k < modes; ++k) {
      const double precision = 1 / square(kExpressionStepStd);
      system.at(kPoseUnknowns + k, kPoseUnknowns + k) += precision;
      system.at(kPoseUnknowns + k, system.unknowns()) += precision * (*previous)[k];
    }
    system.eliminate(kPoseUnknowns);
    if (modes) model_.prior.solve(system.remainder(kPoseUnknowns), {&x[kPoseUnknowns], modes});
    system.back_substitute(kPoseUnknowns, x);
    if (!std::all_of(x.begin(), x.end(), [](double value) { return std::isfinite(value); })) return;

    const Vec3d rotation{x[0], x[1], x[2]}, translation{x[3], x[4], x[5]};
    state.camera_from_face =
        state.camera_from_face * cayley_step(rotation.as<float>(), translation.as<float>());
    std::copy_n(x.begin() + kPoseUnknowns, modes, state.expression.begin());
  }

  std::vector<Reading> readings;

 private:
  face::GramMatrix accumulate(Span<const Vec3f> moves, size_t modes) const {
    const float area = kFaceArea / static_cast<float>(readings.size());
    const float information = area / (kPatchArea * (square(noise_) + square(kSkinError)));
    face::GramMatrix gram(modes + face::GramMatrix::kRowAlignment);
    for (size_t v = 0; v < readings.size(); ++v) {
      if (readings[v].kind != Kind::kSkin) continue;
      const float evidence = face_.evidence()[v];
      const float trust =
          std::max(evidence / (evidence + kHalfEvidence), kMinTrust * model_.bareness[v]);
      const float root = std::sqrt(information * trust * readings[v].weight);
      const Vec3f n = face_.normals()[v] * root, move = moves[v] * face_.size();
      float* row = gram.next_row();
      face::project_modes(n, model_.expression.modes_of(v), modes, row);
      const Vec3f lever = cross(face_.skin()[v] + move, n);
      const float wanted = root * readings[v].height + (modes ? dot(n, move) : 0);
      const float terms[] = {lever.x, lever.y, lever.z, n.x, n.y, n.z, wanted};
      std::copy(std::begin(terms), std::end(terms), row + modes);
    }
    gram.flush();
    return gram;
  }

  const TrackingModel& model_;
  const PersonalFace& face_;
  const DepthView& frame_;
  float noise_;
};

}  // namespace

FrameFit fit_frame(const TrackingModel& model, const PersonalFace& face, const DepthView& frame,
                   FaceState state, float noise) {
  Solver solver(model, face, frame, noise);
  const std::vector<float> previous = state.expression;
  std::vector<Vec3f> moves = model.middle_expression.points(state.expression);
  for (const float distance : kCoarseDistances) {
    solver.read(state, moves, model.coarse_count, distance);
    solver.step(state, moves, nullptr);
  }
  for (const float distance : kMiddleDistances) {
    solver.read(state, moves, moves.size(), distance);
    solver.step(state, moves, &previous);
    moves = model.middle_expression.points(state.expression);
  }
  moves = model.expression.points(state.expression);
  solver.read(state, moves, moves.size(), kFineDistance);
  solver.step(state, moves, nullptr);
  solver.read(state, moves, moves.size(), kFineDistance);
  return {std::move(state), std::move(moves), std::move(solver.readings)};
}

}  // namespace nasion::tracking
