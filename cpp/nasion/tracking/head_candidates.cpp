#include "nasion/tracking/head_candidates.h"

#include <cmath>

namespace nasion::tracking {
namespace {

// All in millimetres.
constexpr float kMaxPixelSize = 5.5f;  // faces are seldom found in larger ones
constexpr float kMinDepth = 100;
constexpr float kSpacing = 18;  // between the places that are tried, at least
constexpr int kMinStride = 4;   // pixels
// A newborn's face is solid to this radius, and lies within so much depth of its middle.
constexpr float kInnerRadius = 28, kInnerDepth = 50;
// At this radius most of what is around a head lies so far behind it, or before it.
constexpr float kOuterRadius = 125, kOuterDepth = 70;
constexpr int kMinSolid = 6,
              kMinClear = 5;  // of eight directions; a neck and a neighbour take some
// It is a dome: across it, both ends together lie so far back. A hole, or something far before or
// behind, counts as the last.
constexpr float kDomeRadius = 48, kMinBend = 11, kUnknownBend = 25;
// Some of a head faces the camera. The rim of any large thing, which doesn't, looks like a dome.
constexpr float kMaxSlope = 1;
constexpr float kMinSeparation = 135;  // two heads are no nearer
constexpr float kReliefStep = 18, kMaxRelief = 80;

constexpr float kDiagonal = 0.7071f;
constexpr float kDirections[][2] = {
    {1, 0},  {kDiagonal, kDiagonal},   {0, 1},  {-kDiagonal, kDiagonal},
    {-1, 0}, {-kDiagonal, -kDiagonal}, {0, -1}, {kDiagonal, -kDiagonal}};

struct Place {
  int row, column;
  float depth, score;
};

// The column and the row so many millimetres aside.
Vec2<float> aside(const DepthView& frame, const Place& place, float right, float down) {
  return {place.column + right * static_cast<float>(frame.camera.fx) / place.depth,
          place.row + down * static_cast<float>(frame.camera.fy) / place.depth};
}

// How far behind a place the frame is there; NaN in a hole or beyond the frame.
float behind(const DepthView& frame, const Place& place, float right, float down) {
  const auto [column, row] = aside(frame, place, right, down);
  if (!frame.contains({column, row})) return NAN;
  const float depth = frame.depth(static_cast<int>(row + 0.5f), static_cast<int>(column + 0.5f));
  return depth > 0 ? depth - place.depth : NAN;
}

// The least bend along any of four lines through a place. One that leaves the frame has none.
float least_bend(const DepthView& frame, const Place& place) {
  const float radius = kDomeRadius * static_cast<float>(frame.camera.fx) / place.depth;
  float least = 2 * kUnknownBend;
  for (size_t k = 0; k < std::size(kDirections) / 2 && least > kMinBend; ++k) {
    float bend = 0;
    for (const float sign : {-1.0f, 1.0f}) {
      const float x = sign * kDirections[k][0], y = sign * kDirections[k][1];
      if (!frame.contains({place.column + x * radius, place.row + y * radius})) return 0;
      const float gap = behind(frame, place, x * kDomeRadius, y * kDomeRadius);
      bend += std::abs(gap) < kOuterDepth ? gap : kUnknownBend;
    }
    least = std::min(least, bend);
  }
  return least;
}

// A step, as to something in front, is no slope.
bool is_steep(const DepthView& frame, const Place& place) {
  return std::any_of(kDirections, kDirections + std::size(kDirections) / 2, [&](const auto& way) {
    const float x = way[0] * kInnerRadius, y = way[1] * kInnerRadius;
    const float one = behind(frame, place, x, y), other = behind(frame, place, -x, -y);
    const float least = kMaxSlope * kInnerRadius;
    return std::min(one, other) < -least / 2 && std::max(one, other) > least / 2 &&
           std::abs(one - other) > 2 * least;
  });
}

// 0 for no head; higher in the middle of one.
float score(const DepthView& frame, const Place& place) {
  const float bend = least_bend(frame, place);
  if (!(bend > kMinBend) || is_steep(frame, place)) return 0;
  int solid = 0, wide = 0, clear = 0, receding = 0, in_frame = 0;
  for (const auto& [x, y] : kDirections) {
    // Beyond the frame nothing tells, or a chest at its lower edge would stand clear.
    if (frame.contains(aside(frame, place, x * kOuterRadius, y * kOuterRadius))) {
      const float gap = behind(frame, place, x * kOuterRadius, y * kOuterRadius);
      clear += !(std::abs(gap) < kOuterDepth), receding += !(gap < kOuterDepth), ++in_frame;
    }
    solid += std::abs(behind(frame, place, x * kInnerRadius, y * kInnerRadius)) < kInnerDepth;
    wide += std::abs(behind(frame, place, x * kDomeRadius, y * kDomeRadius)) < kOuterDepth;
  }
  const int all = std::size(kDirections), min_clear = (kMinClear * in_frame + all - 1) / all;
  if (solid < kMinSolid || clear < min_clear || 2 * receding < min_clear) return 0;
  return solid + wide + receding + all - in_frame + bend / (2 * kUnknownBend);
}

}  // namespace

std::vector<HeadCandidate> head_candidates(const DepthView& frame) {
  const auto focal_length = static_cast<float>(frame.camera.fx);
  std::vector<Place> places;
  for (int row = 0; row < frame.rows; row += kMinStride) {
    for (int column = 0; column < frame.columns; column += kMinStride) {
      Place place{row, column, frame.depth(row, column), 0};
      if (place.depth < kMinDepth || place.depth > kMaxPixelSize * focal_length) continue;
      // What is near is tried on a wider grid of pixels.
      int stride = kMinStride;
      while (stride < frame.columns && 2 * stride * place.depth < kSpacing * focal_length)
        stride *= 2;
      if ((row | column) & (stride - 1)) continue;
      if ((place.score = score(frame, place)) > 0) places.push_back(place);
    }
  }
  std::stable_sort(places.begin(), places.end(),
                   [](const Place& a, const Place& b) { return a.score > b.score; });

  std::vector<HeadCandidate> candidates;
  for (const Place& place : places) {
    const Vec3f point = frame.unproject(place.row, place.column, place.depth);
    const auto is_near = [&](const HeadCandidate& other) {
      return norm(other.point - point) < kMinSeparation;
    };
    if (!is_finite(point) || std::any_of(candidates.begin(), candidates.end(), is_near)) continue;
    HeadCandidate& candidate = candidates.emplace_back(HeadCandidate{point, {}});
    for (size_t i = 0; i < candidate.relief.size(); ++i) {
      const int right = static_cast<int>(i % 7) - 3, down = static_cast<int>(i / 7) - 3;
      const float gap = behind(frame, place, right * kReliefStep, down * kReliefStep);
      candidate.relief[i] = std::abs(gap) < kMaxRelief ? gap : NAN;
    }
  }
  return candidates;
}

}  // namespace nasion::tracking
