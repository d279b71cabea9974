#include "bindings/face_pose.h"
#include "nasion/face/cloud.h"
#include "nasion/face/detection/candidates.h"
#include "nasion/face/detection/rigid_template.h"
#include "nasion/face/detection/scene.h"
#include "nasion/face/detection/svm.h"

namespace nasion::bindings {
namespace {

using namespace face;
using Floats = Array<float>;

template <class Row>
Row one(const Floats& array) {
  if (array.nbytes() != sizeof(Row)) throw std::invalid_argument("an array has the wrong length");
  return *reinterpret_cast<const Row*>(array.data());
}

template <class T>
auto canonical(const Array<T>& points, const Array<std::int32_t>& triangles, double unit) {
  const auto view = rows<Vec3<T>>(points, "points");
  const auto corners = rows<Triangle>(triangles, "triangles");
  CanonicalCloud cloud = without_gil([&] { return canonical_cloud(view, corners, unit); });
  return std::tuple(to_array<float>(std::move(cloud.points)),
                    to_array<std::int32_t>(std::move(cloud.indices)), cloud.from_scan);
}

template <class T>
auto measure(const Array<T>& points) {
  const auto view = rows<Vec3<T>>(points, "points");
  const Extent found = without_gil([&] { return extent(view); });
  return std::tuple(found.count, found.width, found.camera_distance);
}

void define_clouds(py::module_& m) {
  m.def("canonical", &canonical<double>).def("canonical", &canonical<float>);
  m.def("extent", &measure<double>).def("extent", &measure<float>);
  m.def("inside", [](const Floats& points, const Floats& matrix, std::array<float, 3> low,
                     std::array<float, 3> high) {
    const auto view = rows<Vec3f>(points, "points");
    const Pose pose = to_pose(matrix);
    const Box<float> box{{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    return to_array<std::int32_t>(without_gil([&] { return inside(view, pose, box); }));
  });
  m.def("segment_scene", [](const Floats& points, size_t max_objects) {
    const auto view = rows<Vec3f>(points, "points");
    std::vector<py::array_t<std::int32_t>> objects;
    for (auto& indices : without_gil([&] { return segment_scene(view, max_objects); })) {
      objects.push_back(to_array<std::int32_t>(std::move(indices)));
    }
    return objects;
  });
  m.def("thin", [](const Floats& points, float cell_width) {
    const auto view = rows<Vec3f>(points, "points");
    return to_array<float>(without_gil([&] { return thin(view, cell_width); }));
  });
}

void define_candidates(py::module_& m) {
  m.def("jutting_points", [](const Floats& points, float apart, size_t most) {
    const auto view = rows<Vec3f>(points, "points");
    return to_array<float>(without_gil([&] { return jutting_points(view, apart, most); }));
  });
  m.def("hollows_near", [](const Floats& points, const Floats& nose_row) {
    const Candidate nose = one<Candidate>(nose_row);
    const auto view = rows<Vec3f>(points, "points");
    return to_array<float>(without_gil([&] { return hollows_near(view, nose); }));
  });
  m.def("guess_poses",
        [](const Floats& nose, const Floats& eyes, const Floats& left_eye, bool every_way) {
          return to_matrices(guess_poses(one<Candidate>(nose), rows<Vec3f>(eyes, "eyes"),
                                         one<Vec3f>(left_eye), every_way));
        });
}

void define_judges(py::module_& m) {
  py::class_<Svm>(m, "Svm")
      .def(py::init(
          [](const Floats& projection, const Floats& support, const Floats& weights, float bias) {
            return Svm(values(projection), values(support), values(weights), bias);
          }))
      .def("decide", [](const Svm& svm, const Floats& samples) {
        return to_array<float>(without_gil([&] { return svm.decide(values(samples)); }));
      });
  py::class_<RigidTemplate>(m, "RigidTemplate")
      .def(py::init([](const Floats& vertices, const Array<std::int32_t>& triangles,
                       const Floats& trust, const Array<std::int32_t>& zones) {
        return RigidTemplate(rows<Vec3f>(vertices, "vertices"),
                             rows<Triangle>(triangles, "triangles"), values(trust), values(zones));
      }))
      .def("refine", [](const RigidTemplate& face, const Floats& points, const Floats& matrices) {
        const auto view = rows<Vec3f>(points, "points");
        std::vector<Pose> poses = to_poses(matrices);
        auto tallies = without_gil([&] { return face.refine(view, poses); });
        return std::tuple(to_matrices(poses), to_array<float>(std::move(tallies)));
      });
}

}  // namespace

void bind_face(py::module_& m) {
  define_clouds(m);
  define_candidates(m);
  define_judges(m);
  bind_face_fit(m);
}

}  // namespace nasion::bindings
