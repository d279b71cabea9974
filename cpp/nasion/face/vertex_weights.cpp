#include "nasion/face/vertex_weights.h"

#include <algorithm>

#include "nasion/math/ramp.h"

namespace nasion::face {

std::vector<float> hair_prior(const MorphableModel& model, const HairOptions& options) {
  std::vector<float> weights;
  for (const Vec3f& vertex : model.shape.mean) {
    const float high = ramp(vertex.y, options.forehead_start, options.forehead_end);
    const float aside = ramp(std::abs(vertex.x), options.side_start, options.side_end);
    weights.push_back((1 - high * (1 - options.forehead_weight)) *
                      (1 - aside * (1 - options.side_weight)));
  }
  return weights;
}

std::vector<float> rigidity_weights(const MorphableModel& model, float jaw_motion) {
  std::vector<float> opening(model.identity_count());
  opening.insert(opening.end(), model.open_mouth.begin(), model.open_mouth.end());
  const std::vector<Vec3f> opened = model.shape.points(opening);
  std::vector<float> weights;
  for (size_t v = 0; v < opened.size(); ++v) {
    weights.push_back(1 / (1 + squared_norm(opened[v] - model.shape.mean[v]) / square(jaw_motion)));
  }
  return weights;
}

}  // namespace nasion::face
