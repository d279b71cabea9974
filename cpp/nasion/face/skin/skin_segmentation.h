#pragma once

#include "nasion/face/cloud.h"
#include "nasion/face/face.h"
#include "nasion/face/fitting/model_mesh.h"
#include "nasion/face/options.h"

namespace nasion::face {

// Skin lies close to the fitted model, among points that do too; hair and hands come in patches.
// `overlay` is that of the cloud's points at `indices`.
Skin segment_skin(const ModelMesh& mesh, const Overlay& overlay, Span<const std::int32_t> indices,
                  const Cloud& cloud, float residual_rms, const SkinOptions& options);

}  // namespace nasion::face
