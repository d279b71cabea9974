// Which parts of a face haven't the colour of its skin.
#pragma once

#include "nasion/face/options.h"
#include "nasion/face/skin/radial_view.h"

namespace nasion::face {

// The skin's colour is that about the eyes and the brow, which are seldom covered. A scan has none
// if it has no colours, or ones that aren't a photograph's.
class SkinColor {
 public:
  // `mean` is the model's.
  SkinColor(const RadialView& view, Span<const Vec3f> mean, const LocalScan& scan,
            const ColorOptions& options);

  bool is_known() const { return !foreign_.empty(); }
  // Whether a pixel has another hue than the skin, or is far darker.
  bool is_foreign(std::int32_t pixel) const { return is_known() && foreign_[pixel]; }
  // The pixels of a mask or a beard, which may lie so close that the model was fitted to them. They
  // cover both sides of the face, unlike a shadow.
  const RadialView::Pixels& covering() const { return covering_; }
  // Whether the chin has another colour than the skin, however slightly.
  bool has_dark_chin() const { return has_dark_chin_; }

 private:
  void find_covering(const RadialView& view, Span<const Vec3f> mean, const ColorOptions& options);

  std::vector<std::uint8_t> foreign_;
  RadialView::Pixels covering_;
  bool has_dark_chin_ = false;
};

}  // namespace nasion::face
