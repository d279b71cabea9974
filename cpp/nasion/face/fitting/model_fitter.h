// Fits a linear face model to points: pose, identity and expression together, by robust
// point-to-plane Gauss-Newton steps.
#pragma once

#include <vector>

#include "nasion/face/fitting/expression_prior.h"
#include "nasion/face/fitting/template_mesh.h"
#include "nasion/face/pose.h"

namespace nasion::face {

struct Fit {
  Pose pose;                   // face from points
  std::vector<float> weights;  // identity, then expression
  // What the last step found:
  float scatter = 0;    // root mean square height of the points on the face
  float agreement = 0;  // how many points lie on it, each counted by its closeness
  float surprise = 0;   // minus twice the log prior density of the weights
};

// A known place of one vertex, in the points' frame.
struct Anchor {
  std::int32_t vertex;
  Vec3f point;
};

struct FitSettings {
  // One step for each: points farther than this from the face don't pull it. Noise widens it.
  std::vector<float> reaches;
  // Above 1, the points count for less and the face stays nearer the mean.
  float doubt;
  // Towards the scanner, in the face's frame; zero if unknown.
  Vec3f view;
};

class ModelFitter {
 public:
  // `modes` is (vertices, 3, weights), with a multiple of 16 weights. As bytes, which
  // `mode_scales` turn into millimetres, they stay in the cache.
  ModelFitter(Span<const Vec3f> mean, Span<const Triangle> triangles, Span<const std::int8_t> modes,
              Span<const float> mode_scales, Span<const float> trust, ExpressionPrior prior);

  const Surface& surface() const { return surface_; }
  std::vector<Vec3f> shape(Span<const float> weights) const;
  Fit fit(Span<const Vec3f> points, Span<const Anchor> anchors, Fit start,
          const FitSettings& settings) const;

 private:
  // Where the points over a vertex would have it, and how hard they pull.
  struct Pull {
    size_t vertex;
    Vec3f point, direction;
    float information;
  };
  std::vector<Pull> find_pulls(Span<const Vec3f> vertices, Span<const Vec3f> points, float reach,
                               const FitSettings& settings, Fit& fit) const;
  LinearSystem build_system(const std::vector<Pull>& pulls) const;
  void solve(LinearSystem system, Fit& fit) const;

  std::vector<Vec3f> mean_;
  std::vector<std::int8_t> modes_;
  std::vector<float> mode_scales_, trust_;
  Surface surface_;
  ExpressionPrior prior_;
  size_t weight_count_;
};

}  // namespace nasion::face
