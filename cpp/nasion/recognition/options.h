// The numbers behind the default matcher's feature maps. Widths are standard deviations of
// Gaussians, in pixels of about 2.7 mm.
#pragma once

namespace nasion::recognition {

// A change to any of these changes templates, and needs the matcher retrained.
struct FeatureMapOptions {
  // Millimetres of noise. At the first a scan counts as a laser's, at the second as a depth
  // camera's.
  float clean_noise = 0.4f;
  float camera_noise = 1.2f;
  // Cosines to the view, between which a pixel goes from counting nothing to fully.
  float min_incidence = 0.1f;
  float full_incidence = 0.4f;
  // Millimetres. Skin that an expression moved this far counts half.
  float trusted_motion = 6;

  // Shape that changes more slowly than these is left out of the relief, which is the face's own
  // features, and of the detail, which is what the model can't express.
  float relief_width = 12;
  float detail_width = 3;

  // Of the image in which colours are gathered: millimetres, and at least this share of the spacing
  // of the points, so that it has no holes.
  float color_pixel = 1.9f;
  float color_pixel_in_spacings = 0.45f;
  // Shares of the usual density of points, between which colour goes from unseen to seen.
  float min_color_density = 0.09f;
  float full_color_density = 0.39f;
  // Skin varies far less in hue than in brightness.
  float redness_gain = 4;
  // Against the camera's noise, which hue has more of.
  float brightness_width = 0.35f;
  float redness_width = 0.85f;
  // Spots such as moles are smaller than the first, and a lamp's shading is wider than the second.
  float spot_width = 1.5f;
  float shading_width = 4;
  // A change in log brightness a pixel. Stronger edges all count alike.
  float faint_edge = 0.05f;
  // The mean size of spots, in log brightness. A scan with less has one flat colour, which is none.
  float min_contrast = 1e-3f;
};

}  // namespace nasion::recognition
