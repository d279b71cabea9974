// Makes a fitted face's feature maps.
#pragma once

#include <optional>

#include "nasion/face/face.h"
#include "nasion/recognition/maps.h"
#include "nasion/recognition/options.h"
#include "nasion/recognition/view_colors.h"

namespace nasion::recognition {

// The skin's points in the face frame, and their colours. Both are empty for a scan without colour.
struct ColoredSkin {
  Span<const Vec3f> points;
  Span<const Color> colors;
};

class FeatureMapper {
 public:
  // The model must outlive this. Without the average face's maps, which training makes from these,
  // colour is neither registered nor checked against them.
  explicit FeatureMapper(const face::MorphableModel& model, const FeatureMaps* average = nullptr,
                         FeatureMapOptions options = {});
  explicit FeatureMapper(face::MorphableModel&&, const FeatureMaps* = nullptr,
                         FeatureMapOptions = {}) = delete;

  // What a mask or dark glasses hide, by the face's measures, is left out.
  FeatureMaps compute(const face::Face& face, const ColoredSkin& skin = {}) const;
  // From 0 for a laser scanner's noise to 1 for a depth camera's.
  float noisiness(float noise) const;

 private:
  // How the scanner saw each pixel, and how little an expression has moved it.
  struct Visibility {
    std::array<UvImage, 3> normals;
    UvImage observed, cosine, incidence_weight, rigidity;
    UvImage bare;  // 0 behind a mask or dark glasses
  };

  void add_shape(const face::Face& face, Span<const Vec3f> motion, const Visibility& visibility,
                 FeatureMaps& maps) const;
  void add_color(const face::Face& face, const ColoredSkin& skin, const Visibility& visibility,
                 FeatureMaps& maps) const;

  const face::MorphableModel& model_;
  FeatureMapOptions options_;
  UvMap uv_map_;
  face::LinearShape expression_motion_;
  std::vector<Vec3f> mean_normals_;
  std::vector<float> vertex_areas_;
  UvImage heights_;  // of the mean face, above its nose tip
  std::optional<FeatureMaps> average_;
};

}  // namespace nasion::recognition
