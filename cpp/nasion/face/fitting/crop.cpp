#include "nasion/face/fitting/crop.h"

#include "nasion/face/outer_layer.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {

Crop::Crop(Span<const Vec3f> cloud, const FacePose& pose, const DetectorOptions& options) {
  const FitOptions& fit = options.fit;
  const Vec3f low{-fit.crop_side, -fit.crop_below, -fit.crop_behind};
  const Vec3f high{fit.crop_side, fit.crop_above, fit.crop_before};
  indices = indices_in_box(cloud, pose.face_from_cloud, {low * pose.size, high * pose.size});
  points = points_at(cloud, indices);
  downsample(pose, fit);
  const OuterLayer layer(fine, pose.in_cloud(kHeadCenter), pose.size, options.layers);
  if (layer.is_nested()) keep(layer.outermost(points), pose, fit);
}

void Crop::keep(Span<const std::int32_t> which, const FacePose& pose, const FitOptions& options) {
  points = points_at(points, which);
  for (size_t i = 0; i < which.size(); ++i) indices[i] = indices[which[i]];
  indices.resize(which.size());
  downsample(pose, options);
}

void Crop::downsample(const FacePose& pose, const FitOptions& options) {
  fine = voxel_downsample(points, options.fine_voxel_size * pose.size);
  middle = voxel_downsample(fine, options.middle_voxel_size * pose.size);
  coarse = voxel_downsample(middle, options.coarse_voxel_size * pose.size);
  for (auto* level : {&middle, &coarse}) *level = points_at(*level, patch_order(*level, pose));
}

}  // namespace nasion::face
