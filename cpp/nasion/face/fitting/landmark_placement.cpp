#include "nasion/face/fitting/landmark_placement.h"

#include "nasion/math/ramp.h"
#include "nasion/spatial/mesh_tree.h"

namespace nasion::face {
namespace {

// For each of the scan's points, whether it is skin near a landmark.
std::vector<std::uint8_t> skin_near_landmarks(const MorphableModel& model, const Skin& skin,
                                              float radius) {
  const std::vector<Vec3f>& mean = model.shape.mean;
  std::vector<std::uint8_t> near_vertex(mean.size());
  for (const Landmark& landmark : model.landmarks) {
    const Vec3f center = landmark.on(mean);
    for (size_t v = 0; v < mean.size(); ++v) {
      near_vertex[v] |= squared_norm(mean[v] - center) < square(radius);
    }
  }
  // Skin's points are in the scan's order.
  std::vector<std::uint8_t> near_point(skin.points.empty() ? 0 : skin.points.back() + 1);
  for (size_t i = 0; i < skin.points.size(); ++i) {
    near_point[skin.points[i]] = near_vertex[skin.vertices[i]];
  }
  return near_point;
}

// Only the few triangles that begin at such a point go into the tree.
void snap_to_triangles(std::vector<Vec3d>& landmarks, const Cloud& cloud,
                       const std::vector<std::uint8_t>& near_point, float max_distance) {
  std::vector<Vec3d> corners;
  std::vector<Triangle> triangles;
  for (const Triangle& triangle : cloud.triangles()) {
    const auto first = static_cast<size_t>(cloud.scan_indices()[triangle[0]]);
    if (first >= near_point.size() || !near_point[first]) continue;
    const auto count = static_cast<std::int32_t>(corners.size());
    triangles.push_back({count, count + 1, count + 2});
    for (const std::int32_t i : triangle) corners.push_back(cloud.points()[i].as<double>());
  }
  if (triangles.empty()) return;
  const auto closest = MeshTree(corners, triangles).closest(landmarks);
  for (size_t i = 0; i < landmarks.size(); ++i) {
    if (closest.distances[i] < max_distance) landmarks[i] = closest.points[i];
  }
}

}  // namespace

std::vector<Vec3d> place_landmarks(const MorphableModel& model, const Face& face,
                                   const Cloud& cloud, const LandmarkOptions& options) {
  std::vector<Vec3f> on_skin(face.vertices.size());
  for (size_t v = 0; v < on_skin.size(); ++v) {
    on_skin[v] = face.vertices[v] + face.normals[v] * face.skin.offsets[v];
  }
  const Rigid3d cloud_from_face = cloud.cloud_from_scan() * face.face_from_scan.inverse();
  std::vector<Vec3d> landmarks;
  for (const Landmark& landmark : model.landmarks) {
    landmarks.push_back(cloud_from_face(landmark.on(on_skin).as<double>()));
  }
  if (!cloud.triangles().empty()) {
    snap_to_triangles(landmarks, cloud,
                      skin_near_landmarks(model, face.skin, options.search_radius),
                      options.max_snap_distance);
  }
  const Rigid3d scan_from_cloud = cloud.cloud_from_scan().inverse();
  for (Vec3d& landmark : landmarks) landmark = scan_from_cloud(landmark) / cloud.unit();
  return landmarks;
}

}  // namespace nasion::face
