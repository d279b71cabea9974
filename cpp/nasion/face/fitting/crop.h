// The part of a cloud about a face.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/cloud.h"
#include "nasion/face/options.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {

// Its points stay in the cloud's frame.
struct Crop {
  Crop(Span<const Vec3f> cloud, const Rigid3f& face_from_cloud, const FitOptions& options)
      : indices(indices_in_box(cloud, face_from_cloud,
                               {{-options.crop_side, -options.crop_below, -options.crop_behind},
                                {options.crop_side, options.crop_above, options.crop_before}})),
        points(points_at(cloud, indices)),
        fine(voxel_downsample(points, options.fine_voxel_size)),
        middle(voxel_downsample(fine, options.middle_voxel_size)),
        coarse(voxel_downsample(middle, options.coarse_voxel_size)) {}

  std::vector<std::int32_t> indices;  // into the cloud
  std::vector<Vec3f> points;
  std::vector<Vec3f> fine, middle, coarse;  // downsampled for each of the model's meshes
};

}  // namespace nasion::face
