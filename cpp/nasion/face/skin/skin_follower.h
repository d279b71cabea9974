// From the fitted model to a mesh on the skin, wherever the scan's skin goes.
#pragma once

#include <optional>

#include "nasion/face/fitting/face_fitter.h"
#include "nasion/face/skin/patches.h"
#include "nasion/face/skin/skin_segmentation.h"

namespace nasion::face {

// All in the model's frame.
struct FollowedSkin {
  Fit fit;
  std::vector<Vec3f> vertices, normals;  // of the fitted model
  std::vector<Vec3f> surface;            // the same vertices, on the skin
  Skin skin;
  // For each vertex: whether the scanner really saw its skin, or something over it that isn't skin.
  std::vector<std::uint8_t> seen, covered;
  float step_area = 0;          // see patches.h
  bool may_have_beard = false;  // so that the surface of the chin isn't its skin
  LocalScan scan;               // the crop, without a mask or a beard
};

class SkinFollower {
 public:
  // They must outlive this.
  SkinFollower(const MorphableModel& model, const FaceFitter& fitter,
               const DetectorOptions& options);

  // Makes the fine fit, and makes it again if the first was to a mask or a beard.
  FollowedSkin follow(const Cloud& cloud, CoarseFit coarse,
                      Span<const LandmarkConstraint> constraints) const;

  // Moves observed vertices along their normals onto these points, if they are near.
  void project(std::vector<Vec3f>& surface, Span<const Vec3f> points, const Skin& skin) const;

 private:
  struct Attempt;

  Attempt attempt(const Cloud& cloud, const CoarseFit& coarse,
                  Span<const LandmarkConstraint> constraints) const;
  std::vector<Vec3f> lifted(const std::vector<Vec3f>& vertices, const RadialView& view,
                            const std::vector<Patch>& patches) const;

  std::vector<Vec3f> offset(const std::vector<Vec3f>& vertices, Span<const Vec3f> normals,
                            Span<const float> offsets, const Skin& skin) const;

  const MorphableModel& model_;
  const FaceFitter& fitter_;
  const ModelMesh& mesh_;
  const DetectorOptions& options_;
  std::vector<float> hair_prior_;
};

}  // namespace nasion::face
