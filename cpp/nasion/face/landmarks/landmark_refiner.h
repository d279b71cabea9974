// Each landmark, from where the model has it to where the scan about it shows it.
#pragma once

#include "nasion/face/landmarks/height_patch.h"
#include "nasion/face/landmarks/regressor.h"
#include "nasion/face/options.h"

namespace nasion::face {

struct RefinedLandmark {
  enum class Evidence {
    kFound,
    kDoubtful,   // found, but faintly or far from where the model has it
    kNoSurface,  // it lies in a hole, or was turned away
    kNoFeature,  // there is surface, but not this landmark's
  };
  Vec3f point;  // the start, if there is no surface or no feature
  Evidence evidence;
};

// A landmark's name, and where it lies on the model's mean.
struct LandmarkPlace {
  std::string name;
  Vec3f point;
};

class LandmarkRefiner {
 public:
  // On a model's mean face. A pair of landmarks shares a regressor, by their
  // name without "_left" or "_right".
  LandmarkRefiner(Span<const Vec3f> mean, Span<const Triangle> triangles,
                  const std::vector<LandmarkPlace>& landmarks, const io::Parameters& parameters,
                  const LandmarkOptions& options);

  // All in the model's frame, and in the landmarks' order.
  std::vector<RefinedLandmark> refine(const LocalScan& scan, Span<const Vec3f> starts) const;

  // Those of the landmarks' patches, about these points. The right side's are mirrored.
  std::vector<Rigid3f> frames(Span<const Vec3f> centers) const;

 private:
  struct Feature {
    Mat3<float> axes;
    float zoom;
    Regressor regressor;
    float lip_side;  // up or down from a lip's border into the lip; 0 for other landmarks
  };

  RefinedLandmark refine(const Feature& feature, const HeightPatch& patch) const;
  float vermilion_border(const HeightPatch& patch, float x, float y, float lip_side) const;

  LandmarkOptions options_;
  std::vector<Feature> features_;
};

}  // namespace nasion::face
