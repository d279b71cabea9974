// Finds a face, follows it and describes it, without Python. Its scan is a face of the model
// itself.
#include <cstdio>

#include "nasion/face/detector.h"
#include "nasion/recognition/feature_maps.h"
#include "nasion/recognition/map_correlation.h"

using namespace nasion;

Buffer<Vec3f> simulated_scan(const face::MorphableModel& model, const Rigid3f& pose) {
  std::vector<float> weights(model.shape.mode_count());
  weights[1] = 1;
  weights[4] = -1.5f;
  return face::transformed(model.shape.points(weights), face::FacePose{pose});
}

int main() {
  const face::FaceDetector detector(io::read_parameters(NASION_PARAMETERS_DIR));
  const face::MorphableModel& model = detector.model();
  const size_t nose = model.landmark_index("pronasale");

  const Rigid3f pose = cayley_step<float>({0.4f, 2.0f, -1.1f}, {30, -20, 700});
  const Buffer<Vec3f> first = simulated_scan(model, pose);
  const std::optional<face::Face> found = detector.detect(face::Cloud(first));
  if (!found) return 1;
  const Vec3d tip = found->landmarks[nose];
  std::printf("nose tip at %.1f %.1f %.1f\n", tip.x, tip.y, tip.z);

  const Rigid3f moved = pose * cayley_step<float>({0, 0.05f, 0}, {4, 0, 0});
  const Buffer<Vec3f> second = simulated_scan(model, moved);
  const std::optional<face::Face> followed = detector.refine(face::Cloud(second), *found);
  if (!followed) return 1;

  const recognition::FeatureMapper mapper(model);
  const recognition::FeatureMaps before = mapper.compute(*found), after = mapper.compute(*followed);
  const std::vector<const recognition::FeatureMaps*> a{&before}, b{&after};
  const float correlation = recognition::correlate_maps(a, b)[0].relief;
  std::printf("their reliefs correlate by %.2f\n", correlation);

  // The tip is the foremost point, which is no fixed place on the model; the nose's base is.
  const size_t base = model.landmark_index("subnasale");
  const auto error = [&](const face::Face& face, const Buffer<Vec3f>& scan) {
    return norm(face.landmarks[base].as<float>() - model.landmarks[base].on(scan));
  };
  return error(*found, first) < 1 && error(*followed, second) < 1 && correlation > 0.8 ? 0 : 1;
}
