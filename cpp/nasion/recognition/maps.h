// A face's shape and colour as images on the UV map, with expression and light taken out.
#pragma once

#include <cstdint>

#include "nasion/recognition/uv_map.h"

namespace nasion::recognition {

// Blocks are about 40 mm wide, and each is compared by itself, so that a local change costs only
// its own.
constexpr int kBlockRows = 14, kBlockColumns = 16;
constexpr int kBlocks = kUvPixels / (kBlockRows * kBlockColumns);
constexpr int block_top(int block) { return block / (kUvColumns / kBlockColumns) * kBlockRows; }
constexpr int block_left(int block) { return block % (kUvColumns / kBlockColumns) * kBlockColumns; }

// What a scan's colour is, or why it was left out.
enum class ColorState : std::int8_t {
  kAbsent,
  kColor,
  kGrey,
  kFlat,
  kNotSkin,
  kDark,
  kOfGeometry,
  kMisplaced,
  kPatterned
};

// This layout is part of the templates' format.
struct FeatureMaps {
  static constexpr int kEdgePlanes = 5, kTonePlanes = 2;
  static constexpr float kFullScale = 127;
  static constexpr float kStepsPerMillimeter = 16;  // of the relief
  using Plane = std::array<std::int8_t, kUvPixels>;

  Plane shape_seen;  // how surely each pixel was seen, from 0 to kFullScale
  Plane relief;      // the neutral face's height over the mean face
  Plane detail;      // the skin's height over the fitted model
  Plane color_seen;  // this and the planes below are zero where colour is left out
  // The slopes of brightness and redness downwards, then across, then the spots of brightness.
  Plane edges[kEdgePlanes];
  // Brightness and redness, the same on both sides, so that a light from one side drops out.
  Plane tone[kTonePlanes];
  // The correlation of each block's edges with the average face's.
  std::array<std::int8_t, kBlocks> typicality;
  ColorState color_state;

  bool has_color() const {
    return color_state == ColorState::kColor || color_state == ColorState::kGrey;
  }
  void leave_out_color(ColorState reason);
};

// Times the factor, and clipped to the full scale.
FeatureMaps::Plane quantize(const UvImage& image, float factor);

}  // namespace nasion::recognition
