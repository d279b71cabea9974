// A face's shape and colour as images on the UV map, with expression and light taken out.
#pragma once

#include "nasion/face/face.h"
#include "nasion/recognition/options.h"
#include "nasion/recognition/uv_map.h"
#include "nasion/recognition/view_colors.h"

namespace nasion::recognition {

// This layout is part of the templates' format.
struct FeatureMaps {
  static constexpr int kEdgePlanes = 5;
  static constexpr float kFullScale = 127;
  using Plane = std::array<std::int8_t, kUvPixels>;

  Plane shape_seen;  // how surely each pixel was seen, from 0 to kFullScale
  Plane relief;      // the neutral face's height over the mean face
  Plane detail;      // the skin's height over the fitted model
  Plane color_seen;  // this and the edges are zero for a scan without colour
  // The slopes of brightness and redness downwards, then across, then the spots of brightness.
  Plane edges[kEdgePlanes];
};

// The skin's points in the face frame, and their colours. Both are empty for a scan without colour.
struct ColoredSkin {
  Span<const Vec3f> points;
  Span<const Color> colors;
};

class FeatureMapper {
 public:
  // The model must outlive this.
  explicit FeatureMapper(const face::MorphableModel& model, FeatureMapOptions options = {});
  explicit FeatureMapper(face::MorphableModel&&, FeatureMapOptions = {}) = delete;

  FeatureMaps compute(const face::Face& face, const ColoredSkin& skin = {}) const;
  // From 0 for a laser scanner's noise to 1 for a depth camera's.
  float noisiness(float noise) const;

 private:
  // How the scanner saw each pixel.
  struct Visibility {
    UvImage observed, cosine, incidence_weight;
  };

  void add_shape(const face::Face& face, const Visibility& visibility, FeatureMaps& maps) const;
  void add_color(const face::Face& face, const ColoredSkin& skin, const Visibility& visibility,
                 FeatureMaps& maps) const;
  std::vector<ColorSample> sample_colors(const face::Face& face, const ColoredSkin& skin) const;

  const face::MorphableModel& model_;
  FeatureMapOptions options_;
  UvMap uv_map_;
  std::vector<Vec3f> mean_normals_;
  std::vector<float> vertex_areas_;
};

}  // namespace nasion::recognition
