// The colour planes of the feature maps, and the checks that colour is a picture of this face.
#pragma once

#include "nasion/recognition/maps.h"
#include "nasion/recognition/options.h"
#include "nasion/recognition/view_colors.h"

namespace nasion::recognition {

// Fills the colour planes and their state from a sample a pixel.
// `geometry` has images of whatever a viewer may colour a surface by: its places and its normals.
void add_color_maps(std::vector<ColorSample> samples, const UvImage& seen,
                    Span<const UvImage* const> geometry, const FeatureMapOptions& options,
                    FeatureMaps& maps);

// Fills in the typicality, and leaves out colour whose edges are not a face's.
void check_against_average(FeatureMaps& maps, const FeatureMaps& average,
                           const ColorCheckOptions& options);

}  // namespace nasion::recognition
