#include "face/rigid_template.h"

#include <stdexcept>

#include "core/nearest_tree.h"
#include "core/vertex_normals.h"
#include "face/linear_system.h"

namespace nasion::face {
namespace {

constexpr float kCell = 4, kFarthest = 28;  // millimetres
constexpr int kColumns = 48, kRows = 56, kLayers = 32;
constexpr Vec3f kCorner{-96, -112, -100};
// Each step pairs points no farther than this from the template.
constexpr float kReaches[] = {28, 24, 20, 16, 13, 10, 8, 7, 6};
constexpr float kSideways = 6;  // a point this far along its plane lies beyond the template's edge
constexpr float kMissCost = 0.5f;

}  // namespace

RigidTemplate::RigidTemplate(Span<const Vec3f> vertices, Span<const Triangle> triangles,
                             Span<const float> trust) {
  if (trust.size() != vertices.size() || vertices.size() >= UINT16_MAX) {
    throw std::invalid_argument("a template has up to 65,534 vertices, each with a trust");
  }
  const std::vector<Vec3f> normals = vertex_normals(vertices, triangles);
  planes_.push_back({});
  for (size_t i = 0; i < vertices.size(); ++i)
    planes_.push_back({vertices[i], normals[i], trust[i]});
  std::vector<Vec3f> centres;
  for (int i = 0; i < kColumns * kRows * kLayers; ++i) {
    const Vec3<int> cell{i % kColumns, i / kColumns % kRows, i / (kColumns * kRows)};
    centres.push_back(kCorner + (cell.as<float>() + Vec3f{0.5f, 0.5f, 0.5f}) * kCell);
  }
  const auto found = NearestTree<float>(vertices).nearest(centres, kFarthest);
  for (size_t i = 0; i < found.size(); ++i) {
    const Plane& plane = planes_[found[i].index + 1];
    const float height = dot(centres[i] - plane.point, plane.normal);
    const bool over = found[i].squared_distance < 1.2f * height * height + kSideways * kSideways;
    nearest_.push_back(static_cast<std::uint16_t>(over ? found[i].index + 1 : 0));
  }
}

const RigidTemplate::Plane& RigidTemplate::plane_near(const Vec3f& point) const {
  const Vec3f at = (point - kCorner) / kCell;
  if (!(at.x >= 0 && at.x < kColumns && at.y >= 0 && at.y < kRows && at.z >= 0 && at.z < kLayers)) {
    return planes_[0];
  }
  return planes_[nearest_[(int(at.z) * kRows + int(at.y)) * kColumns + int(at.x)]];
}

float RigidTemplate::step(Span<const Vec3f> points, float reach, Pose& pose) const {
  float sums[7][8] = {}, fit = 0;
  for (const Vec3f& point : points) {
    const Vec3f p = pose(point);
    const Plane& plane = plane_near(p);
    if (plane.trust == 0) continue;
    const Vec3f& n = plane.normal;
    const float height = dot(p - plane.point, n);
    const float closeness = std::max(0.0f, 1 - height * height / (reach * reach));
    const float weight = plane.trust * closeness * closeness;
    fit += weight * closeness * (1 + kMissCost) - plane.trust * kMissCost;
    const Vec3f lever = cross(p, n);
    const float row[8] = {lever.x, lever.y, lever.z, n.x, n.y, n.z, -height, 0};
    for (int i = 0; i < 6; ++i) {
      for (int j = 0; j < 8; ++j) sums[i][j] += weight * row[i] * row[j];
    }
  }
  LinearSystem system(6);
  for (int i = 0; i < 6; ++i) {
    for (int j = i; j < 7; ++j) system.at(i, j) = sums[i][j];
    system.at(i, i) += i < 3 ? 50 : 0.5;  // damping: a featureless patch doesn't fix the motion
  }
  std::array<double, 6> x;
  system.eliminate(6);
  system.back_substitute(6, x);
  pose = pose.then(Vec3d{x[0], x[1], x[2]}.as<float>(), Vec3d{x[3], x[4], x[5]}.as<float>());
  return fit;
}

std::vector<float> RigidTemplate::refine(Span<const Vec3f> points, Span<Pose> poses) const {
  std::vector<float> fits(poses.size());
  std::vector<Vec3f> near;
  for (size_t i = 0; i < poses.size(); ++i) {
    near.clear();
    for (const Vec3f& point : points) {
      if (squared_norm(poses[i](point)) < 110 * 110) near.push_back(point);
    }
    for (const float reach : kReaches) fits[i] = step(near, reach, poses[i]);
  }
  return fits;
}

}  // namespace nasion::face
