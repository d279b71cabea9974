// The template is slit between the lips, along its own zigzag of edges. In a shut mouth both sides
// of the slit belong on one line.
#pragma once

#include "nasion/face/fitting/model_mesh.h"
#include "nasion/face/morphable_model.h"
#include "nasion/face/options.h"

namespace nasion::face {

class LipSeam {
 public:
  LipSeam(const MorphableModel& model, const ModelMesh& mesh, const MouthOptions& options);

  // `points` are the scan's, in the surface's frame.
  bool is_shut(Span<const Vec3f> surface, Span<const Vec3f> points) const;
  // Brings the slit's sides together, and the lips with them.
  void close(std::vector<Vec3f>& surface) const;

 private:
  // One side's smooth course, at a place across the mean face's mouth.
  Vec3f course(Span<const std::int32_t> side, Span<const Vec3f> surface, float x) const;
  Vec3f seam(Span<const Vec3f> surface, float x) const;

  const std::vector<Vec3f>& mean_;
  const ModelMesh& mesh_;
  const MouthOptions& options_;
  std::vector<std::int32_t> upper_, lower_;
  std::vector<std::uint8_t> held_;  // the slit itself, and all that is beyond the lips
};

}  // namespace nasion::face
