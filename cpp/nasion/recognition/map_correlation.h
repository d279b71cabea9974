// Compares two faces' feature maps, over the parts that both scans saw.
#pragma once

#include <vector>

#include "nasion/recognition/maps.h"

namespace nasion::recognition {

// Means over the blocks. A correlation is from -1 to 1. A nearness is minus the logarithm of the
// mean squared difference, which nothing that both faces share can raise.
struct MapCorrelations {
  float relief, relief_nearness, detail, edges, tone_nearness;
  float typicality;                    // the edges' correlation that comes of both being faces
  float shape_overlap, color_overlap;  // shares of the UV map
};

// Every pair, probe by probe. The order within a pair makes no difference.
std::vector<MapCorrelations> correlate_maps(Span<const FeatureMaps* const> probes,
                                            Span<const FeatureMaps* const> gallery);

// The correlation of a face's edges with the average face's.
struct Typicality {
  std::array<float, kBlocks> of_blocks;
  float mean;
};

Typicality typicality(const FeatureMaps& maps, const FeatureMaps& average);

}  // namespace nasion::recognition
