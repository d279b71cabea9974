// One stage of the fit: the morphable model at one level of detail, moved to points by robust
// point-to-plane Gauss-Newton steps. A step solves for pose, size, identity and expression
// together:
//
//   minimise  sum_v w_v (n_v . (pose(p_v) - vertex_v(weights)))^2 + cost(identity)
//             + cost(expression) + cost(size)
//
// where p_v is the mean of the points over vertex v, under Tukey's weights, and n_v its normal.
// The distance is Chen and Medioni's, "Object modelling by registration of multiple range images"
// (1992).
#pragma once

#include <vector>

#include "nasion/face/face_pose.h"
#include "nasion/face/fitting/expression_prior.h"
#include "nasion/face/fitting/model_mesh.h"
#include "nasion/face/morphable_model.h"
#include "nasion/face/options.h"

namespace nasion::face {

struct Fit {
  FacePose pose;
  std::vector<float> weights;  // all of the model's; those that a stage doesn't use are zero
  Vec3f view{};                // towards the scanner, in the face frame; zero until it is known
  // What the last step found:
  float residual_rms = 0;  // of the points on the face, in millimetres
  float inlier_score = 0;  // how many points lie on it, each counting less the farther off
  float prior_cost = 0;    // minus twice the log prior density of the weights
};

// The known place of one of the model's landmarks, in the cloud's frame.
struct LandmarkConstraint {
  size_t landmark;
  Vec3f point;
};

class FitStage {
 public:
  // `vertex_weights` say how far each of the model's vertices is trusted.
  FitStage(const MorphableModel& model, Span<const Triangle> triangles,
           Span<const float> vertex_weights, const ExpressionPrior& prior,
           const StageOptions& stage, const FitOptions& options);

  const ModelMesh& mesh() const { return mesh_; }
  const MorphableModel& model() const { return model_; }
  std::vector<Vec3f> vertices(const Fit& fit) const;
  Vec3f landmark(size_t index, const Fit& fit) const;

  // One step for each distance of the stage's schedule. Points should come in `patch_order`.
  Fit improve(Fit fit, Span<const Vec3f> points, Span<const LandmarkConstraint> constraints) const;
  // `improve` for each of those that begin with no more than `margin` inliers fewer than the best.
  std::vector<Fit> improve_best(std::vector<Fit> starts, Span<const Vec3f> points,
                                Span<const LandmarkConstraint> constraints, float margin) const;

 private:
  struct Matches;

  // The plane, in the face frame, on which the points over a vertex would have it.
  struct PlaneConstraint {
    size_t vertex;
    Vec3f point, normal;
    float information;  // 1 / mm²
  };

  Matches match(const Fit& fit, Span<const Vec3f> points, float scheduled_distance) const;
  Fit step(Fit fit, const Matches& matches, Span<const LandmarkConstraint> constraints) const;
  std::vector<PlaneConstraint> plane_constraints(const Matches& matches, const Vec3f& view) const;
  void add_plane(const PlaneConstraint& plane, GramMatrix& gram) const;
  void add_landmark(size_t landmark, const Vec3f& point, GramMatrix& gram) const;
  LinearSystem normal_equations(const GramMatrix& gram) const;
  void add_identity_prior(const Fit& fit, LinearSystem& system) const;
  void solve(LinearSystem system, Fit& fit) const;

  const MorphableModel& model_;
  const ExpressionPrior& prior_;
  const StageOptions& stage_;
  const FitOptions& options_;
  std::vector<size_t> modes_;  // which of the model's this stage has
  LinearShape shape_;
  ModelMesh mesh_;
  std::vector<float> vertex_weights_;
  std::vector<double> adult_precision_;  // over its identity modes; empty if it has no use for it
};

}  // namespace nasion::face
