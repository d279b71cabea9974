// The face pipeline. Its stages, which only training and tests call, are in face_stages.cpp.
#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/face/detector.h"
#include "nasion/face/extent.h"

namespace nasion::bindings {
namespace {

void bind_parameters(py::module_& m) {
  py::class_<io::Parameters>(m, "Parameters")
      .def(py::init())
      .def(
          "add_numbers",
          [](io::Parameters& parameters, std::string name, const Array<double>& numbers) {
            parameters.add(std::move(name), {to_vector(values(numbers)), {}});
          },
          "name"_a, "numbers"_a)
      .def(
          "add_words",
          [](io::Parameters& parameters, std::string name, std::vector<std::string> words) {
            parameters.add(std::move(name), {{}, std::move(words)});
          },
          "name"_a, "words"_a);
}

template <class T>
face::Cloud make_cloud(const Array<T>& point_array, const Array<std::int32_t>& triangle_array,
                       double unit, const Array<std::uint8_t>& color_array) {
  const auto points = rows<Vec3<T>>(point_array, "points");
  const auto triangles = rows<Triangle>(triangle_array, "triangles");
  const auto colors = rows<Color>(color_array, "colors");
  return without_gil([&] { return face::Cloud(points, triangles, unit, colors); });
}

template <class T>
std::tuple<size_t, double, double> measure_extent(const Array<T>& array) {
  const auto points = rows<Vec3<T>>(array, "points");
  const face::Extent extent = without_gil([&] { return face::extent(points); });
  return {extent.count, extent.width, extent.camera_distance};
}

void bind_cloud(py::module_& m) {
  using face::Cloud;
  m.def("extent", &measure_extent<double>, "points"_a);
  m.def("extent", &measure_extent<float>, "points"_a);
  py::class_<Cloud>(m, "Cloud")
      .def(py::init(&make_cloud<double>), "points"_a, "triangles"_a, "unit"_a, "colors"_a)
      .def(py::init(&make_cloud<float>), "points"_a, "triangles"_a, "unit"_a, "colors"_a)
      .def_property_readonly("points", [](const Cloud& c) { return to_array<float>(c.points()); })
      .def_property_readonly(
          "scan_indices", [](const Cloud& c) { return to_array<std::int32_t>(c.scan_indices()); })
      .def_property_readonly("cloud_from_scan",
                             [](const Cloud& c) { return to_matrix(c.cloud_from_scan()); });
}

void bind_found_face(py::module_& m) {
  using face::Face;
  py::class_<Face> bound(m, "Face");
  const auto add = [&](const char* name, const auto& get) {
    bound.def_property_readonly(name, get);
  };
  add("face_from_scan", [](const Face& f) { return to_matrix(f.face_from_scan); });
  add("size", [](const Face& f) { return f.size; });
  add("identity", [](const Face& f) { return to_array<float>(f.identity); });
  add("expression", [](const Face& f) { return to_array<float>(f.expression); });
  add("vertices", [](const Face& f) { return to_array<float>(f.vertices); });
  add("normals", [](const Face& f) { return to_array<float>(f.normals); });
  add("surface", [](const Face& f) { return to_array<float>(f.surface); });
  add("covered", [](const Face& f) { return to_array<std::uint8_t>(f.covered); });
  add("sources", [](const Face& f) { return to_array<std::uint8_t>(f.sources); });
  add("measures", [](const Face& f) {
    std::vector<std::tuple<std::string, float, float>> measures;
    for (const auto& [code, value, severity] : f.measures)
      measures.emplace_back(code, value, severity);
    return measures;
  });
  add("view", [](const Face& f) { return std::array<float, 3>{f.view.x, f.view.y, f.view.z}; });
  add("skin", [](const Face& f) { return to_array<std::int32_t>(f.skin.points); });
  add("skin_vertices", [](const Face& f) { return to_array<std::int32_t>(f.skin.vertices); });
  add("observed", [](const Face& f) { return to_array<std::uint8_t>(f.skin.observed); });
  add("offsets", [](const Face& f) { return to_array<float>(f.skin.offsets); });
  add("noise", [](const Face& f) { return f.skin.noise; });
  add("landmarks", [](const Face& f) { return to_array<double>(f.landmarks); });
  add("detection_score", [](const Face& f) { return f.detection_score; });
}

std::vector<face::Face> detect_faces(const face::FaceDetector& detector, const face::Cloud& cloud,
                                     bool thorough, bool places_landmarks) {
  const face::Goal goal = thorough ? face::Goal::kAll : face::Goal::kAllEasily;
  const face::Detail detail = places_landmarks ? face::Detail::kLandmarks : face::Detail::kSkin;
  return without_gil([&] { return detector.detect_all(cloud, goal, detail); });
}

std::optional<face::Face> refine_face(const face::FaceDetector& detector, const face::Cloud& cloud,
                                      const Array<double>& face_from_scan, float size,
                                      const Array<float>& identity,
                                      const Array<float>& expression) {
  face::Face previous;
  previous.face_from_scan = to_transform(face_from_scan, "face_from_scan");
  previous.size = size;
  previous.identity = to_vector(values(identity));
  previous.expression = to_vector(values(expression));
  return without_gil([&] { return detector.refine(cloud, previous); });
}

std::vector<face::GivenLandmark> to_given(const std::vector<std::string>& names,
                                          const Array<double>& point_array) {
  const auto points = rows<Vec3d>(point_array, "points");
  if (points.size() != names.size()) throw std::invalid_argument("each landmark needs one point");
  std::vector<face::GivenLandmark> given;
  for (size_t i = 0; i < names.size(); ++i) given.push_back({names[i], points[i]});
  return given;
}

std::optional<face::Face> detect_and_pin_face(const face::FaceDetector& detector,
                                              const face::Cloud& cloud,
                                              const std::vector<std::string>& names,
                                              const Array<double>& points) {
  const auto given = to_given(names, points);
  return without_gil([&] { return detector.detect_and_pin(cloud, given); });
}

std::optional<face::Face> fit_face_to_landmarks(const face::FaceDetector& detector,
                                                const face::Cloud& cloud,
                                                const std::vector<std::string>& names,
                                                const Array<double>& points) {
  const auto given = to_given(names, points);
  return without_gil([&] { return detector.fit_to_landmarks(cloud, given); });
}

}  // namespace

void bind_face(py::module_& m) {
  bind_face_options(m);
  bind_parameters(m);
  bind_cloud(m);
  bind_found_face(m);
  py::class_<face::FaceDetector>(m, "FaceDetector")
      .def(py::init([](const io::Parameters& parameters, face::DetectorOptions options) {
             return without_gil(
                 [&] { return std::make_unique<face::FaceDetector>(parameters, options); });
           }),
           "parameters"_a, "options"_a)
      .def("detect_all", &detect_faces, "cloud"_a, "thorough"_a = true, "places_landmarks"_a = true)
      .def("detect_and_pin", &detect_and_pin_face, "cloud"_a, "names"_a, "points"_a)
      .def("refine", &refine_face, "cloud"_a, "face_from_scan"_a, "size"_a, "identity"_a,
           "expression"_a)
      .def("fit_to_landmarks", &fit_face_to_landmarks, "cloud"_a, "names"_a, "points"_a);
  bind_face_stages(m);
}

}  // namespace nasion::bindings
