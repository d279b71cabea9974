// Correlates two faces' feature maps, over the parts that both scans saw.
#pragma once

#include <vector>

#include "nasion/recognition/feature_maps.h"

namespace nasion::recognition {

// Correlations, from -1 to 1, and the shares of the UV map that they rest on.
struct MapCorrelations {
  float relief, detail, edges;
  float shape_overlap, color_overlap;
};

// Every pair, probe by probe. The order within a pair makes no difference.
std::vector<MapCorrelations> correlate_maps(Span<const FeatureMaps> probes,
                                            Span<const FeatureMaps> gallery);

}  // namespace nasion::recognition
