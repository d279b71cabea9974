// A linear model of faces, after Blanz and Vetter, "A morphable model for the synthesis of 3D
// faces" (1999), with modes for identity and for expression.
//
// Its frame, the face frame, is in millimetres, with the mean face's nose tip at the origin, x to
// the subject's left, y up and z out of the face.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nasion/face/linear_shape.h"
#include "nasion/io/npy.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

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
