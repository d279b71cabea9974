#include "nasion/face/morphable_model.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/math/mesh.h"

namespace nasion::face {
namespace {

constexpr size_t kMaxModes = 512;  // the fit's time grows with their cube

void require(bool condition, const char* problem) {
  if (!condition) throw std::invalid_argument(std::string("the face model ") + problem);
}

template <class T>
std::vector<T> numbers(const io::Parameters& parameters, const std::string& name) {
  constexpr double kLargest = sizeof(T) == 1 ? 127 : 1e9;
  const std::vector<double>& values = parameters.at(name).numbers;
  const auto fits = [](double value) { return std::abs(value) <= kLargest; };
  require(std::all_of(values.begin(), values.end(), fits), "holds a number out of range");
  return std::vector<T>(values.begin(), values.end());
}

template <class Row, class T>
std::vector<Row> triples(const io::Parameters& parameters, const std::string& name) {
  const std::vector<T> values = numbers<T>(parameters, name);
  require(!values.empty() && values.size() % 3 == 0, "has an array without three columns");
  std::vector<Row> rows;
  for (size_t i = 0; i < values.size(); i += 3) {
    rows.push_back({values[i], values[i + 1], values[i + 2]});
  }
  return rows;
}

std::vector<Triangle> read_mesh(const io::Parameters& parameters, const std::string& name,
                                size_t vertex_count) {
  std::vector<Triangle> triangles = triples<Triangle, std::int32_t>(parameters, name);
  check_triangles(triangles, vertex_count);
  return triangles;
}

std::vector<Landmark> read_landmarks(const io::Parameters& parameters,
                                     const std::vector<Triangle>& triangles) {
  const std::vector<std::string>& names = parameters.at("landmarks/names").words;
  const auto places = numbers<std::int32_t>(parameters, "landmarks/triangles");
  const auto weights = triples<Vec3f, float>(parameters, "landmarks/weights");
  require(places.size() == names.size() && weights.size() == names.size(), "lacks a landmark");
  std::vector<Landmark> landmarks;
  for (size_t i = 0; i < names.size(); ++i) {
    require(static_cast<size_t>(places[i]) < triangles.size(), "has a landmark off its mesh");
    landmarks.push_back({names[i], triangles[places[i]], weights[i]});
  }
  return landmarks;
}

std::vector<float> read_expression(const io::Parameters& parameters, const std::string& name) {
  const std::vector<std::string>& names = parameters.at("face_model/names").words;
  const std::vector<float> rows = numbers<float>(parameters, "face_model/named");
  const auto found = std::find(names.begin(), names.end(), name);
  require(found != names.end(), "has no open mouth");
  const size_t width = rows.size() / names.size();
  const auto first = rows.begin() + (found - names.begin()) * width;
  return {first, first + width};
}

}  // namespace

MorphableModel::MorphableModel(const io::Parameters& parameters)
    : shape{triples<Vec3f, float>(parameters, "face_model/mean"),
            numbers<std::int8_t>(parameters, "face_model/modes"),
            numbers<float>(parameters, "face_model/mode_scales")},
      coarse_triangles(read_mesh(parameters, "face_model/coarse_triangles", shape.mean.size())),
      middle_triangles(read_mesh(parameters, "face_model/middle_triangles", shape.mean.size())),
      triangles(read_mesh(parameters, "face_model/triangles", shape.mean.size())),
      landmarks(read_landmarks(parameters, triangles)),
      expressions{numbers<double>(parameters, "face_model/expression_shares"),
                  numbers<double>(parameters, "face_model/expression_means"),
                  numbers<double>(parameters, "face_model/expression_covariances")},
      open_mouth(read_expression(parameters, "open_mouth")),
      small_jaw(numbers<float>(parameters, "face_model/small_jaw")),
      adult_covariance(numbers<double>(parameters, "face_model/adult_covariance")) {
  require(vertex_count(triangles) == shape.mean.size(), "has triangles for other vertices");
  require(shape.mode_count() <= kMaxModes && expression_count() < shape.mode_count(),
          "has too many modes, or none for identity");
  require(small_jaw.size() == identity_count() &&
              adult_covariance.size() == identity_count() * identity_count(),
          "has a small jaw or a covariance of other modes");
  require(!expressions.means.empty() &&
              expressions.means.size() == expressions.shares.size() * expression_count() &&
              expressions.covariances.size() == expressions.means.size() * expression_count(),
          "needs a share, a mean and a covariance for each kind of expression");
}

size_t MorphableModel::landmark_index(const std::string& name) const {
  for (size_t i = 0; i < landmarks.size(); ++i) {
    if (landmarks[i].name == name) return i;
  }
  throw std::invalid_argument("the face model has no landmark " + name);
}

Vec3f MorphableModel::mean_landmark(const std::string& name) const {
  return landmarks[landmark_index(name)].on(shape.mean);
}

size_t vertex_count(Span<const Triangle> triangles) {
  std::int32_t last = -1;
  for (const auto& [a, b, c] : triangles) last = std::max({last, a, b, c});
  return static_cast<size_t>(last + 1);
}

}  // namespace nasion::face
