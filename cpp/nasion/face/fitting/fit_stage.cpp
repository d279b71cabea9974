#include "nasion/face/fitting/fit_stage.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/face/cloud.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/lanes.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

constexpr size_t kPoseUnknowns = 7;  // a small rotation, a translation, and growth as a share
constexpr size_t kGrowth = 6;
constexpr double kMaxGrowth = 0.2;  // in one step, beyond which its matches no longer hold
// They keep a motion that the points don't fix at zero, and are slight beside one that they do.
constexpr double kRotationDamping = 10, kTranslationDamping = 0.01;
// Hair and hands come in patches of about this many rings of vertices.
constexpr int kOccluderRings = 2;
constexpr float kMinVertexWeight = 0.01f;    // in points; less wouldn't repay its row
constexpr float kMinPointsPerVertex = 0.3f;  // bounds the area that a lone point stands for

std::vector<size_t> modes_of_stage(const MorphableModel& model, const StageOptions& stage) {
  std::vector<size_t> modes;
  for (size_t mode = 0; mode < model.shape.mode_count(); ++mode) {
    if (mode < stage.identity_modes || mode >= model.identity_count()) modes.push_back(mode);
  }
  if (modes.size() % GramMatrix::kRowAlignment) {
    throw std::invalid_argument("a stage's identity and expression modes must be a multiple of 16");
  }
  return modes;
}

// A patch counts as one measurement however many points it has. A noisier scanner's errors are
// also shared more widely: its patch is twice as large at this squared residual, in mm².
constexpr float kPatchDoubling = 2;

float information_per_area(float residual, const FitOptions& options) {
  const float patch_area = options.patch_area * (1 + square(residual) / kPatchDoubling);
  return 1 / (patch_area * (square(residual) + square(options.model_error)));
}

// What follows the modes in a row: the seven terms of the pose, and the right-hand side.
void write_pose_terms(const Vec3f& n, const Vec3f& point, const Vec3f& mean, float* out) {
  const Vec3f lever = cross(n, point);
  const float terms[] = {lever.x, lever.y, lever.z,      -n.x,
                         -n.y,    -n.z,    dot(n, mean), dot(n, point - mean)};
  std::copy(std::begin(terms), std::end(terms), out);
}

// Adults' sizes are narrowly spread, and children's widely. Each kind pulls on the size as far as
// it is likely to be the face's.
void add_size_prior(float size, const FitOptions& options, LinearSystem& system) {
  struct Kind {
    double share, size, deviation;
  };
  const Kind kinds[] = {{1 - options.child_share, 1, options.adult_size_std},
                        {options.child_share, options.child_size, options.child_size_std}};
  double total = 1e-300, precision = 0, pull = 0;
  for (const auto& [share, usual, deviation] : kinds) {
    const double offset = std::log(usual / size) / deviation;
    const double density = share / deviation * std::exp(-offset * offset / 2);
    total += density;
    precision += density / (deviation * deviation);
    pull += density * offset / deviation;
  }
  system.at(kGrowth, kGrowth) += precision / total + kTranslationDamping;
  system.at(kGrowth, system.unknowns()) += pull / total;
}

}  // namespace

// The points, summed over the vertices that they lie over.
struct FitStage::Matches {
  struct Sums {
    Vec3f inlier_sum;
    float inliers;  // under Tukey's weights
  };
  std::vector<Sums> sums;
  std::vector<float> counts;
  std::vector<Vec3f> normals;
  float residual_rms = 0, inlier_score = 0;
};

FitStage::FitStage(const MorphableModel& model, Span<const Triangle> triangles,
                   Span<const float> vertex_weights, const ExpressionPrior& prior,
                   const StageOptions& stage, const FitOptions& options)
    : model_(model),
      prior_(prior),
      stage_(stage),
      options_(options),
      modes_(modes_of_stage(model, stage)),
      shape_(model.shape.subset(vertex_count(triangles), modes_)),
      mesh_(shape_.mean, triangles),
      vertex_weights_(vertex_weights.begin(), vertex_weights.end()) {
  if (!(stage.adult_prior_weight > 0)) return;
  adult_precision_ = precision_of(model.adult_covariance.data(), model.identity_count(),
                                  modes_.size() - prior.size());
}

std::vector<Vec3f> FitStage::vertices(const Fit& fit) const {
  if (fit.weights.size() != model_.shape.mode_count()) {
    throw std::invalid_argument("the weights are those of another face model");
  }
  std::vector<float> own(modes_.size());
  for (size_t k = 0; k < own.size(); ++k) own[k] = fit.weights[modes_[k]];
  return shape_.points(own);
}

Vec3f FitStage::landmark(size_t index, const Fit& fit) const {
  const Landmark& landmark = model_.landmarks[index];
  const LinearShape& whole = model_.shape;
  Vec3f point = landmark.on(whole.mean);
  for (int corner = 0; corner < 3; ++corner) {
    const std::int8_t* modes = whole.modes_of(landmark.corners[corner]);
    for (const size_t k : modes_) {
      const Vec3<std::int8_t> mode{modes[k], modes[whole.mode_count() + k],
                                   modes[2 * whole.mode_count() + k]};
      point +=
          mode.as<float>() * (landmark.weights[corner] * whole.mode_scales[k] * fit.weights[k]);
    }
  }
  return point;
}

Fit FitStage::improve(Fit fit, Span<const Vec3f> points,
                      Span<const LandmarkConstraint> constraints) const {
  return std::move(improve_best({std::move(fit)}, points, constraints, 0)[0]);
}

std::vector<Fit> FitStage::improve_best(std::vector<Fit> starts, Span<const Vec3f> points,
                                        Span<const LandmarkConstraint> constraints,
                                        float margin) const {
  const std::vector<float>& schedule = stage_.distance_schedule;
  if (schedule.empty()) return starts;
  std::vector<Matches> first;
  float best = 0;
  for (const Fit& fit : starts) {
    best = std::max(best, first.emplace_back(match(fit, points, schedule[0])).inlier_score);
  }
  std::vector<Fit> fits;
  for (size_t i = 0; i < starts.size(); ++i) {
    if (first[i].inlier_score < best - std::abs(margin)) continue;
    Fit fit = step(std::move(starts[i]), first[i], constraints);
    for (size_t k = 1; k < schedule.size(); ++k) {
      fit = step(fit, match(fit, points, schedule[k]), constraints);
    }
    fits.push_back(std::move(fit));
  }
  return fits;
}

Fit FitStage::step(Fit fit, const Matches& matches,
                   Span<const LandmarkConstraint> constraints) const {
  fit.residual_rms = matches.residual_rms, fit.inlier_score = matches.inlier_score;
  GramMatrix gram(modes_.size() + GramMatrix::kRowAlignment, modes_.size() + kPoseUnknowns + 1);
  for (const PlaneConstraint& plane : plane_constraints(matches, fit.view)) add_plane(plane, gram);
  for (const auto& [landmark, point] : constraints) add_landmark(landmark, fit.pose(point), gram);
  gram.flush();
  solve(normal_equations(gram), fit);
  return fit;
}

FitStage::Matches FitStage::match(const Fit& fit, Span<const Vec3f> points,
                                  float scheduled_distance) const {
  checkpoint();
  const float max_distance =
      std::max(scheduled_distance, options_.min_distance_in_residuals * fit.residual_rms);
  const Buffer<Vec3f> moved = transformed(points, fit.pose);
  Overlay overlay = mesh_.overlay(vertices(fit), moved, max_distance + options_.occluder_distance);
  Matches matches{std::vector<Matches::Sums>(mesh_.size()), std::vector<float>(mesh_.size()),
                  std::move(overlay.normals)};
  const float per_square = 1 / square(max_distance);
  float squares = 0, total = 1e-6f, inlier_score = 0;
  for (size_t i = 0; i < moved.size(); ++i) {
    const std::int32_t v = overlay.vertex[i];
    if (v < 0) continue;
    const float squared = square(overlay.height[i]);
    const float root = std::max(0.0f, 1 - squared * per_square), tukey_weight = square(root);
    float* sums = &matches.sums[v].inlier_sum.x;
    (Four::load_unaligned(sums) + Four(moved[i].x, moved[i].y, moved[i].z, 1) * tukey_weight)
        .store_unaligned(sums);
    matches.counts[v] += 1;
    inlier_score += tukey_weight * root;
    squares += vertex_weights_[v] * tukey_weight * squared;
    total += vertex_weights_[v] * tukey_weight;
  }
  matches.residual_rms = std::sqrt(squares / total), matches.inlier_score = inlier_score;
  return matches;
}

// One plane a vertex, however dense the scan.
std::vector<FitStage::PlaneConstraint> FitStage::plane_constraints(const Matches& matches,
                                                                   const Vec3f& view) const {
  struct Support {
    float inliers, points;
  };
  std::vector<Support> around(mesh_.size());
  for (size_t v = 0; v < around.size(); ++v)
    around[v] = {matches.sums[v].inliers, matches.counts[v]};
  mesh_.smooth_rows(around, kOccluderRings);
  const float residual = matches.residual_rms;
  const float per_area = information_per_area(residual, options_) / stage_.regularization;
  const bool view_is_known = squared_norm(view) > 0;
  const float noisiness =
      view_is_known ? ramp(residual, options_.clean_residual, options_.noisy_residual) : 0;

  std::vector<PlaneConstraint> planes;
  planes.reserve(mesh_.size());
  for (size_t v = 0; v < mesh_.size(); ++v) {
    const float inliers = matches.sums[v].inliers;
    if (inliers < kMinVertexWeight) continue;
    // The edge of a patch of hair lies close to the skin, so a vertex counts only as far as the
    // points around it are on the face too.
    const float occlusion_weight = square(around[v].inliers / around[v].points);
    // In a sparse scan a point stands for more than its own vertex's area.
    const float area = mesh_.areas()[v] * inliers / std::max(around[v].points, kMinPointsPerVertex);
    const float incidence_weight =
        ramp(dot(matches.normals[v], view), options_.min_incidence, options_.full_incidence);
    const float view_weight = 1 - noisiness * (1 - incidence_weight);
    planes.push_back({v, matches.sums[v].inlier_sum / inliers, matches.normals[v],
                      vertex_weights_[v] * occlusion_weight * view_weight * area * per_area});
  }
  return planes;
}

void FitStage::add_plane(const PlaneConstraint& plane, GramMatrix& gram) const {
  const Vec3f n = plane.normal * std::sqrt(plane.information);
  float* row = gram.next_row();
  project_modes(n, shape_.modes_of(plane.vertex), modes_.size(), row);
  write_pose_terms(n, plane.point, shape_.mean[plane.vertex], row + modes_.size());
}

// Three planes through the point. They take the whole model's modes, since a coarse mesh may lack
// the corners of the landmark's triangle.
void FitStage::add_landmark(size_t index, const Vec3f& point, GramMatrix& gram) const {
  const Landmark& landmark = model_.landmarks[index];
  const LinearShape& whole = model_.shape;
  std::vector<float> projected(whole.mode_count());
  for (const Vec3f& axis : {Vec3f{1, 0, 0}, Vec3f{0, 1, 0}, Vec3f{0, 0, 1}}) {
    const Vec3f n = axis / options_.landmark_error;
    float* row = gram.next_row();
    std::fill_n(row, modes_.size(), 0.0f);
    for (int corner = 0; corner < 3; ++corner) {
      project_modes(n * landmark.weights[corner], whole.modes_of(landmark.corners[corner]),
                    projected.size(), projected.data());
      for (size_t k = 0; k < modes_.size(); ++k) row[k] += projected[modes_[k]];
    }
    write_pose_terms(n, point, landmark.on(whole.mean), row + modes_.size());
  }
}

// Rows have the modes first, for their alignment, and in bytes. The system has the pose first and
// the expression last, in the order of their elimination, and weights in standard deviations.
LinearSystem FitStage::normal_equations(const GramMatrix& gram) const {
  LinearSystem system(kPoseUnknowns + modes_.size());
  std::vector<double> scales(system.unknowns() + 1, 1.0);
  std::copy(shape_.mode_scales.begin(), shape_.mode_scales.end(), scales.begin() + kPoseUnknowns);
  const auto column_of = [&](size_t unknown) {
    if (unknown < kPoseUnknowns) return modes_.size() + unknown;
    return unknown < system.unknowns() ? unknown - kPoseUnknowns : unknown;
  };
  for (size_t i = 0; i <= system.unknowns(); ++i) {
    for (size_t j = i; j <= system.unknowns(); ++j) {
      system.at(i, j) = gram.at(column_of(i), column_of(j)) * scales[i] * scales[j];
    }
  }
  return system;
}

// A clean scan can show any anatomy. A noisy one can't tell the unusual from its own errors, so a
// face of an adult's size is then taken for a plain adult's.
void FitStage::add_identity_prior(const Fit& fit, LinearSystem& system) const {
  const size_t count = modes_.size() - prior_.size();
  const double adult = std::min(stage_.adult_prior_weight, 1.0f) *
                       ramp(fit.residual_rms, options_.clean_residual, options_.noisy_residual) *
                       ramp(fit.pose.size, options_.max_child_size, options_.min_adult_size);
  for (size_t i = 0; i < count; ++i) {
    system.at(kPoseUnknowns + i, kPoseUnknowns + i) += 1 - adult;
    for (size_t j = i; j < count && adult > 0; ++j) {
      system.at(kPoseUnknowns + i, kPoseUnknowns + j) += adult * adult_precision_[i * count + j];
    }
  }
}

// Pose and identity are eliminated once, so that each kind of expression is tried on a small
// system.
void FitStage::solve(LinearSystem system, Fit& fit) const {
  const size_t first_expression = system.unknowns() - prior_.size();
  for (size_t i = 0; i < 3; ++i) {
    system.at(i, i) += kRotationDamping;
    system.at(3 + i, 3 + i) += kTranslationDamping;
  }
  add_size_prior(fit.pose.size, options_, system);
  add_identity_prior(fit, system);

  std::vector<double> x(system.unknowns());
  system.eliminate(first_expression);
  double prior_cost =
      prior_.solve(system.remainder(first_expression), {&x[first_expression], prior_.size()});
  system.back_substitute(first_expression, x);
  for (size_t i = kPoseUnknowns; i < first_expression; ++i) prior_cost += x[i] * x[i];

  fit.prior_cost = static_cast<float>(prior_cost);
  const Vec3d rotation{x[0], x[1], x[2]}, translation{x[3], x[4], x[5]};
  const Rigid3f step = cayley_step(rotation.as<float>(), translation.as<float>() * fit.pose.size);
  const auto growth = static_cast<float>(1 + std::clamp(x[kGrowth], -kMaxGrowth, kMaxGrowth));
  fit.pose = {step * fit.pose.face_from_cloud, fit.pose.size * growth};
  std::fill(fit.weights.begin(), fit.weights.end(), 0.0f);
  for (size_t k = 0; k < modes_.size(); ++k) {
    fit.weights[modes_[k]] = static_cast<float>(x[kPoseUnknowns + k]);
  }
}

}  // namespace nasion::face
