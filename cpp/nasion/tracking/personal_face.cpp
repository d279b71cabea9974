#include "nasion/tracking/personal_face.h"

#include "nasion/surface/vertex_normals.h"

namespace nasion::tracking {
namespace {

// Frames' worth. The cap lets the skin follow slow changes, such as hair that falls forward.
constexpr float kPriorEvidence = 0.05f, kMaxEvidence = 40;
constexpr float kMinKnownEvidence = 0.5f;

std::vector<Vec3f> unit_normals(const std::vector<Vec3f>& vertices,
                                Span<const Triangle> triangles) {
  const auto normals = vertex_normals(Span<const Vec3f>(vertices), triangles);
  return {normals.begin(), normals.end()};
}

}  // namespace

PersonalFace::PersonalFace(const TrackingModel& model, const face::Face& found)
    : model_(model), size_(found.size), identity_(found.identity), skin_(neutral_fit()) {
  normals_ = unit_normals(skin_, model.face.triangles);
  for (const face::Landmark& landmark : model.face.landmarks)
    landmarks_.push_back(landmark.on(skin_));
  evidence_.assign(skin_.size(), kPriorEvidence);
}

std::vector<Vec3f> PersonalFace::neutral_fit() const {
  std::vector<float> weights = identity_;
  weights.resize(model_.face.shape.mode_count());
  std::vector<Vec3f> vertices = model_.face.shape.points(weights);
  for (Vec3f& vertex : vertices) vertex = vertex * size_;
  return vertices;
}

void PersonalFace::learn(size_t vertex, float height, float weight) {
  skin_[vertex] += normals_[vertex] * (height * weight / (evidence_[vertex] + weight));
  evidence_[vertex] = std::min(evidence_[vertex] + weight, kMaxEvidence);
}

size_t PersonalFace::known_count() const {
  return std::count_if(evidence_.begin(), evidence_.end(),
                       [](float e) { return e > kMinKnownEvidence; });
}

Rigid3f PersonalFace::refit() {
  Buffer<Vec3f> known;
  for (size_t v = 0; v < skin_.size(); ++v) {
    if (evidence_[v] > kMinKnownEvidence) known.push_back(skin_[v]);
  }
  face::Fit fit{{{}, size_}, identity_};
  known = face::points_at(known, face::patch_order(known, fit.pose));
  fit.weights.resize(model_.face.shape.mode_count());
  fit = model_.detector.fitter().middle_stage().improve(std::move(fit), known, {});
  if (!(fit.inlier_score > known.size() / 3.0f && std::isfinite(fit.pose.size))) return {};

  size_ = fit.pose.size;
  std::copy_n(fit.weights.begin(), identity_.size(), identity_.begin());
  const std::vector<Vec3f> fitted = neutral_fit();
  normals_ = unit_normals(fitted, model_.face.triangles);
  for (size_t v = 0; v < skin_.size(); ++v) {
    const Vec3f before = fit.pose.face_from_cloud(skin_[v]);
    // Known skin stays where it is, and the rest goes with the better fit.
    skin_[v] = evidence_[v] > kMinKnownEvidence ? before : fitted[v];
  }
  for (size_t k = 0; k < landmarks_.size(); ++k)
    landmarks_[k] = model_.face.landmarks[k].on(fitted);
  return fit.pose.face_from_cloud;
}

}  // namespace nasion::tracking
