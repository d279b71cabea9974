#include "nasion/tracking/posed_frame.h"

#include "nasion/math/ramp.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion::tracking {
namespace {

constexpr float kMinIncidence = 0.25f;        // a cosine
constexpr float kMaxStep = 18;                // millimetres among four pixels of one surface
constexpr float kExpressionTolerance = 1.5f;  // mm; a place that has moved so far counts a half
constexpr float kExpressionReach = 25;        // millimetres beyond the face that it drags along
constexpr float kMaxPixels = 64;              // in a step

}  // namespace

std::vector<Attachment> attach(const std::vector<Vec3f>& places, const PersonalFace& face) {
  std::vector<Attachment> attachments;
  for (const auto& [index, squared_distance] : NearestTree<float>(face.skin()).nearest(places)) {
    attachments.push_back(
        {std::max(index, 0), std::exp(-squared_distance / square(kExpressionReach))});
  }
  return attachments;
}

PosedFrame::PosedFrame(const DepthView& view, FrameFit fit, float size, float slope_base)
    : view(view), camera_from_face(fit.state.camera_from_face), moves_(std::move(fit.moves)) {
  for (Vec3f& move : moves_) move = move * size;
  const int step = pixels_in(slope_base);
  normals_.reserve(static_cast<size_t>(view.rows) * view.columns);
  for (int row = 0; row < view.rows; ++row) {
    for (int column = 0; column < view.columns; ++column)
      normals_.push_back(normal(row, column, step));
  }
}

int PosedFrame::pixels_in(float millimeters) const {
  const auto pixels =
      static_cast<float>(millimeters * view.camera.fx / camera_from_face.translation.z);
  return pixels > 1 ? static_cast<int>(std::min(pixels + 0.5f, kMaxPixels)) : 1;
}

// Beside an outline the slope is taken on the other side. Lenses bend too little between neighbours
// to matter.
Vec3f PosedFrame::normal(int row, int column, int step) const {
  const float depth = view.depth(row, column);
  if (depth == 0) return {};
  const auto slope = [&](int down, int right, double focal_length) {
    const float width = step * depth / static_cast<float>(focal_length);
    float sum = 0, count = 0;
    for (const int sign : {-1, 1}) {
      const int r = row + sign * down, c = column + sign * right;
      if (r < 0 || c < 0 || r >= view.rows || c >= view.columns) continue;
      const float rise = view.depth(r, c) - depth;
      if (std::abs(rise) * kMinIncidence < width) sum += sign * rise, ++count;
    }
    return count > 0 ? sum / (count * width) : 1 / square(kMinIncidence);
  };
  const auto& [fx, fy, cx, cy] = view.camera;
  const Vec3f ray{static_cast<float>((column - cx) / fx), static_cast<float>((row - cy) / fy), 1};
  const float x = slope(0, step, fx), y = slope(step, 0, fy);
  const Vec3f outward{x, y, -1 - x * ray.x - y * ray.y};
  return outward / (norm(ray) * squared_norm(outward));
}

PosedFrame::Sample PosedFrame::at(const Vec3f& place, const Attachment& attachment) const {
  const Vec3f moved = move(attachment), point = camera_from_face(place + moved);
  Sample sample;
  if (!(point.z > 0) || !view.contains(sample.pixel = view.project(point))) return {};
  const Vec3f& normal = normals_[view.nearest_pixel(sample.pixel)];
  const float squared_cosine = squared_norm(normal);
  if (squared_cosine < square(kMinIncidence)) return {};
  const float depth = view.depth_at(sample.pixel, kMaxStep), cosine = std::sqrt(squared_cosine);
  if (depth == 0) return {};
  sample.normal = normal / cosine;
  sample.distance = (depth - point.z) * norm(point) / point.z * cosine;
  sample.support = squared_cosine;
  sample.weight = squared_cosine / (1 + squared_norm(moved) / square(kExpressionTolerance));
  return sample;
}

std::vector<Vec3f> PosedFrame::points(float spacing) const {
  const Rigid3f face_from_camera = camera_from_face.inverse();
  const int step = pixels_in(spacing);
  std::vector<Vec3f> points;
  for (int row = 0; row < view.rows; row += step) {
    for (int column = 0; column < view.columns; column += step) {
      const float depth = view.depth(row, column);
      if (depth > 0) points.push_back(face_from_camera(view.unproject(row, column, depth)));
    }
  }
  return points;
}

}  // namespace nasion::tracking
