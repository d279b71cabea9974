// The numbers behind the default matcher's feature maps. Widths are standard deviations of
// Gaussians, in pixels of about 2.7 mm. A change to any changes templates, and needs the matcher
// retrained.
#pragma once

namespace nasion::recognition {

struct ColorMapOptions {
  // Of the image in which colours are gathered: millimetres, and at least this share of the spacing
  // of the points, so that it has no holes.
  float pixel = 1.9f;
  float pixel_in_spacings = 0.45f;
  // Millimetres. The image is moved up to the first onto the face, if it fits there better than it
  // does within the second, which a comparison's own slides make up for.
  float max_misregistration = 36;
  float max_ignored_misregistration = 10;
  // Shares of the usual density of points, between which colour goes from unseen to seen.
  float min_density = 0.09f;
  float full_density = 0.39f;
  // Skin varies far less in hue than in brightness.
  float redness_gain = 3;
  // Against the camera's noise, which hue has more of.
  float brightness_width = 0.35f;
  float redness_width = 0.85f;
  // Spots such as moles are smaller than the first, and a lamp's shading is wider than the second.
  float spot_width = 1.5f;
  float shading_width = 2.5f;
  // A change in log brightness a pixel. Stronger edges all count alike.
  float faint_edge = 0.025f;
  // The tone is that of brows, lips and stubble, beside the skin within the second width.
  float tone_width = 1.5f;
  float complexion_width = 10;
  // In log brightness. Stronger tones all count alike.
  float strong_tone = 0.2f;
};

// When colour is no evidence of identity. Hues are logarithms of the channels' ratios.
struct ColorCheckOptions {
  // The mean size of spots, in log brightness. A scan with less has one flat colour.
  float min_contrast = 1e-3f;
  // The median distance of the hues from their middle: a grey picture has less than the first, even
  // if it is tinted, and a viewer's colour map more than the second.
  float max_grey_hue_spread = 0.008f;
  float max_hue_spread = 0.4f;
  // Of red over green, for every complexion under any usual lamp.
  float min_redness = -0.15f;
  float max_redness = 0.9f;
  // Of 255. In a darker picture the camera's noise outweighs the skin's marks.
  float min_level = 14;
  // Of the brightness's variance. Shading explains up to this much of a photograph's.
  float max_share_of_geometry = 0.5f;
  // The edges' correlation with the average face's.
  float min_typicality = 0.2f;
  // Of the spots' variance, the share in one wave. Brows, eyes and lips put less there.
  // Above a mask the brows and eyes are all there is, and get the second.
  float max_periodicity = 0.1f;
  float max_covered_periodicity = 0.17f;
};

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
  ColorMapOptions color;
  ColorCheckOptions color_check;
};

}  // namespace nasion::recognition
