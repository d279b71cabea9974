// A linear model of faces, after Blanz and Vetter, "A morphable model for the synthesis of 3D
// faces" (1999), with modes for identity and for expression.
//
// Its frame, the face frame, is in millimetres, with the mean face's nose tip at the origin, x to
// the subject's left, y up and z out of the face.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nasion/io/npy.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// Points that move in proportion to weights: the mean, plus each weight times its mode.
struct LinearShape {
  std::vector<Vec3f> mean;
  // (points, 3, modes). As bytes, which `mode_scales` turn into millimetres, they stay in the
  // cache.
  std::vector<std::int8_t> modes;
  std::vector<float> mode_scales;

  size_t mode_count() const { return mode_scales.size(); }
  const std::int8_t* modes_of(size_t point) const { return &modes[point * 3 * mode_count()]; }
  std::vector<Vec3f> points(Span<const float> weights) const;
  // Of the first so many points, and of these modes.
  LinearShape subset(size_t point_count, Span<const size_t> kept_modes) const;
};

// How far each of a vertex's modes moves it along a direction.
inline void project_modes(Vec3f n, const std::int8_t* __restrict modes, size_t count,
                          float* __restrict out) {
  for (size_t k = 0; k < count; ++k) {
    out[k] = n.x * modes[k] + n.y * modes[count + k] + n.z * modes[2 * count + k];
  }
}

// A point of the model's surface.
struct Landmark {
  std::string name;
  Triangle corners;
  Vec3f weights;  // barycentric

  Vec3f on(Span<const Vec3f> vertices) const {
    return vertices[corners[0]] * weights.x + vertices[corners[1]] * weights.y +
           vertices[corners[2]] * weights.z;
  }
};

// Expressions, as a mixture of Gaussians whose first is the neutral face.
struct ExpressionMixture {
  std::vector<double> shares, means, covariances;
};

struct MorphableModel {
  // Throws std::invalid_argument if the arrays are missing or don't match.
  explicit MorphableModel(const io::Parameters& parameters);

  size_t expression_count() const { return open_mouth.size(); }
  size_t identity_count() const { return shape.mode_count() - expression_count(); }
  size_t landmark_index(const std::string& name) const;
  Vec3f mean_landmark(const std::string& name) const;

  // Weights are in standard deviations, identity before expression.
  LinearShape shape;
  // Three meshes over ever more of the first vertices, which always cover the face evenly.
  std::vector<Triangle> coarse_triangles, middle_triangles, triangles;
  std::vector<Landmark> landmarks;
  ExpressionMixture expressions;
  std::vector<float> open_mouth;  // expression weights
  std::vector<float> small_jaw;   // identity weights
  // Of the identity weights of plain adults. Over all ages and anatomies it is the identity matrix.
  std::vector<double> adult_covariance;
};

// How many vertices a mesh of the model uses.
size_t vertex_count(Span<const Triangle> triangles);

}  // namespace nasion::face
