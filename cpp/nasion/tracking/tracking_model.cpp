#include "nasion/tracking/tracking_model.h"

#include <numeric>

#include "nasion/face/vertex_weights.h"

namespace nasion::tracking {
namespace {

face::LinearShape expression_of(const face::MorphableModel& model, size_t vertex_count) {
  std::vector<size_t> modes(model.expression_count());
  std::iota(modes.begin(), modes.end(), model.identity_count());
  face::LinearShape shape = model.shape.subset(vertex_count, modes);
  std::fill(shape.mean.begin(), shape.mean.end(), Vec3f{});
  return shape;
}

}  // namespace

TrackingModel::TrackingModel(const face::FaceDetector& detector)
    : detector(detector),
      face(detector.model()),
      prior(face.expressions),
      middle_expression(expression_of(face, face::vertex_count(face.middle_triangles))),
      expression(expression_of(face, face.shape.mean.size())),
      coarse_count(face::vertex_count(face.coarse_triangles)),
      bareness(face::hair_prior(face, detector.options().hair)),
      rigidity(face::rigidity_weights(face, detector.options().fit.jaw_motion)) {
  // Any first vertices cover the face evenly.
  const std::vector<Vec3f>& mean = face.shape.mean;
  const auto centers_end = mean.begin() + std::min(kPatches, mean.size());
  for (const Vec3f& vertex : mean) {
    const auto is_nearer = [&](const Vec3f& a, const Vec3f& b) {
      return squared_norm(a - vertex) < squared_norm(b - vertex);
    };
    patch_of.push_back(static_cast<std::uint8_t>(
        std::min_element(mean.begin(), centers_end, is_nearer) - mean.begin()));
  }
}

}  // namespace nasion::tracking
