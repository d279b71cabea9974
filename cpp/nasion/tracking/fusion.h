// One clean scan from many frames of a face, without their expressions.
//
// Curless and Levoy, "A volumetric method for building complex models from range images" (1996).
// Each voxel is first moved as the frame's expression moves the skin nearest to it.
#pragma once

#include "nasion/surface/surface_nets.h"
#include "nasion/tracking/frame_fit.h"

namespace nasion::tracking {

struct KeptFrame {
  DepthView view;
  FaceState state;  // about right; it is fitted again, to the skin as it is now known
};

struct FusedScan {
  TriangleMesh mesh;          // in the face frame
  std::vector<Color> colors;  // none, if no frame has any
};

// `noise` is the frames' scatter in millimetres.
FusedScan fuse(const TrackingModel& model, const PersonalFace& face, Span<const KeptFrame> frames,
               float noise);

}  // namespace nasion::tracking
