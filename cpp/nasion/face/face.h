// A face found in a scan.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/transform.h"

namespace nasion::face {

// The part of the scan that is bare face: no hair, hands, clothes or spikes.
struct Skin {
  Buffer<std::int32_t> points;    // indices into the scan
  Buffer<std::int32_t> vertices;  // the model's vertex under each of them
  // For each vertex: whether the scan shows skin there, and how far along the normal that lies.
  std::vector<std::uint8_t> observed;
  std::vector<float> offsets;
  float noise = 0;  // millimetres: the scatter of the points about their own surface
};

// Where a landmark's position comes from: the scan about it, the model, or a person.
enum class Source : std::uint8_t { kMeasured, kEstimated, kGiven };

// One thing that may be wrong with a face.
struct Measure {
  std::string code;
  float value;
  float severity;  // the value as a multiple of its limit: above 1, the face is flagged
};

struct Face {
  // Into the face frame, from the scan's points once they are in millimetres.
  Rigid3d face_from_scan;
  // Beside the model's, by which its vertices are multiplied: about 0.55 for a newborn.
  float size = 1;
  // The model's, in standard deviations.
  std::vector<float> identity, expression;
  // Of the fitted model, in the face frame.
  std::vector<Vec3f> vertices, normals;
  // The same vertices on the skin, wherever the scan has any, with the landmarks in their places.
  std::vector<Vec3f> surface;
  // For each: whether the scan has something over it that isn't skin.
  std::vector<std::uint8_t> covered;
  // Towards the scanner, in the face frame.
  Vec3f view{};
  Skin skin;
  // In the model's order, in the scan's own frame and units.
  std::vector<Vec3d> landmarks;
  std::vector<Source> sources;
  size_t missing_features = 0;  // landmarks where the scan has skin, but not their shape
  std::vector<Measure> measures;
  // The face classifier's decision value: positive for a face, and above 1 beyond its margin.
  float detection_score = 0;
};

}  // namespace nasion::face
