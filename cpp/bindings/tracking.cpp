#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/tracking/face_follower.h"
#include "nasion/tracking/head_candidates.h"

namespace nasion::bindings {
namespace {

// A view, with what it looks at.
struct HeldFrame {
  py::object depth, color;
  std::optional<Lens> lens;
  tracking::DepthView pixels;

  tracking::DepthView view() const {
    tracking::DepthView result = pixels;
    result.lens = lens ? &*lens : nullptr;
    return result;
  }
};

HeldFrame hold_frame(const py::array& depth, const std::optional<Array<std::uint8_t>>& color,
                     float millimeters_per_count, const std::array<double, 4>& pinhole,
                     std::optional<Lens> lens) {
  if (depth.ndim() != 2 || depth.size() > INT32_MAX) {
    throw std::invalid_argument("depth must have shape (rows, columns)");
  }
  if (!(pinhole[0] > 0 && pinhole[1] > 0 && millimeters_per_count > 0)) {
    throw std::invalid_argument("the focal lengths and the depth's scale must be positive");
  }
  HeldFrame frame{{}, {}, std::move(lens), {}};
  tracking::DepthView& view = frame.pixels;
  if (py::isinstance<py::array_t<std::uint16_t>>(depth)) {
    const Array<std::uint16_t> counts(depth);
    view.counts = values(counts), frame.depth = counts;
  } else {
    const Array<float> floats(depth);
    view.floats = values(floats), frame.depth = floats;
  }
  if (color) {
    if (color->size() != 3 * depth.size())
      throw std::invalid_argument("each pixel needs one colour");
    view.colors = {reinterpret_cast<const Color*>(color->data()),
                   static_cast<size_t>(depth.size())};
    frame.color = *color;
  }
  view.rows = static_cast<int>(depth.shape(0)), view.columns = static_cast<int>(depth.shape(1));
  view.millimeters_per_count = millimeters_per_count;
  view.camera = {pinhole[0], pinhole[1], pinhole[2], pinhole[3]};
  return frame;
}

// What the tracker reads of a found face.
face::Face found_face(const tracking::TrackingModel& model, const Array<double>& face_from_scan,
                      float size, const Array<float>& identity, const Array<float>& expression,
                      float noise) {
  face::Face found;
  found.face_from_scan = to_transform(face_from_scan, "face_from_scan");
  found.size = size, found.skin.noise = noise;
  found.identity = to_vector(values(identity)), found.expression = to_vector(values(expression));
  if (!(size > 0) || found.identity.size() != model.face.identity_count() ||
      found.expression.size() != model.face.expression_count()) {
    throw std::invalid_argument("the face is another model's");
  }
  return found;
}

using KeptRow = std::tuple<HeldFrame, Array<double>, Array<float>>;  // with its pose and expression

std::tuple<py::array_t<float>, py::array_t<std::int32_t>, py::array_t<std::uint8_t>> fuse_frames(
    const tracking::FaceFollower& follower, const std::vector<KeptRow>& rows) {
  std::vector<tracking::KeptFrame> frames;
  for (const auto& [frame, pose, expression] : rows) {
    frames.push_back({frame.view(),
                      {to_transform(pose, "the pose").as<float>(), to_vector(values(expression))}});
  }
  const tracking::FaceFollower own = follower;  // another thread may go on tracking
  tracking::FusedScan fused = without_gil([&] { return own.fused(frames); });
  return {to_array<float>(std::move(fused.mesh.points)),
          to_array<std::int32_t>(std::move(fused.mesh.triangles)),
          to_array<std::uint8_t>(std::move(fused.colors))};
}

std::tuple<py::array_t<float>, py::array_t<std::int32_t>> grid_surface(
    const Array<float>& distances) {
  if (distances.ndim() != 3) throw std::invalid_argument("distances must have three axes");
  const Vec3<py::ssize_t> shape{distances.shape(2), distances.shape(1), distances.shape(0)};
  TriangleMesh mesh = surface_nets({{}, 1, shape.as<int>()}, to_vector(values(distances)));
  return {to_array<float>(std::move(mesh.points)),
          to_array<std::int32_t>(std::move(mesh.triangles))};
}

void bind_follower(py::module_& m) {
  using tracking::Cues;
  using tracking::FaceFollower, tracking::Sighting;
  py::class_<Cues>(m, "Cues")
      .def_readonly("shape", &Cues::shape)
      .def_readonly("lasting", &Cues::lasting)
      .def_readonly("color", &Cues::color)
      .def_readonly("outline", &Cues::outline);
  py::class_<Sighting>(m, "Sighting")
      .def_readonly("visible", &Sighting::visible)
      .def_readonly("absent", &Sighting::absent)
      .def_property_readonly("changes",
                             [](const Sighting& self) { return self.comparison.changes; })
      .def_property_readonly("nose_tip", [](const Sighting& sighting) {
        const Vec3f& tip = sighting.fit.state.camera_from_face.translation;
        return std::tuple(tip.x, tip.y, tip.z);
      });
  py::class_<FaceFollower>(m, "FaceFollower")
      .def(py::init([](const tracking::TrackingModel& model, const face::Face& found,
                       const HeldFrame& frame) {
             return without_gil(
                 [&] { return std::make_unique<FaceFollower>(model, found, frame.view()); });
           }),
           "model"_a, "found"_a, "frame"_a, py::keep_alive<1, 2>())
      .def(
          "look",
          [](const FaceFollower& self, const HeldFrame& frame) {
            return without_gil([&] { return self.look(frame.view()); });
          },
          "frame"_a)
      .def(
          "look_at",
          [](const FaceFollower& self, const HeldFrame& frame, const face::Face& found) {
            return without_gil([&] { return self.look_at(frame.view(), found); });
          },
          "frame"_a, "found"_a)
      // It keeps the GIL, which then guards the one call that changes a follower.
      .def("accept", &FaceFollower::accept, "sighting"_a, "teaches"_a)
      .def("fused", &fuse_frames, "frames"_a)
      .def_property_readonly("is_clean", &FaceFollower::is_clean)
      .def_property_readonly("has_hue", &FaceFollower::has_hue)
      .def("miss", &FaceFollower::miss, "sighting"_a)
      .def("skip", &FaceFollower::skip)
      .def_property_readonly(
          "steady_pose",
          [](const FaceFollower& self) { return to_matrix(self.steady_pose().as<double>()); })
      .def_property_readonly("pose",
                             [](const FaceFollower& self) {
                               return to_matrix(self.state().camera_from_face.as<double>());
                             })
      .def_property_readonly("size", [](const FaceFollower& self) { return self.face().size(); })
      .def_property_readonly(
          "identity",
          [](const FaceFollower& self) { return to_array<float>(self.face().identity()); })
      .def_property_readonly(
          "expression",
          [](const FaceFollower& self) { return to_array<float>(self.state().expression); })
      .def_property_readonly(
          "landmarks", [](const FaceFollower& self) { return to_array<float>(self.landmarks()); })
      .def_property_readonly("landmarks_seen", [](const FaceFollower& self) {
        return to_array<std::uint8_t>(self.landmarks_seen());
      });
}

}  // namespace

void bind_tracking(py::module_& m) {
  py::class_<HeldFrame>(m, "Frame")
      .def(py::init(&hold_frame), "depth"_a, "color"_a, "millimeters_per_count"_a, "pinhole"_a,
           "lens"_a);
  py::class_<tracking::TrackingModel>(m, "TrackingModel")
      .def(py::init<const face::FaceDetector&>(), "detector"_a, py::keep_alive<1, 2>())
      .def("found_face", &found_face, "face_from_scan"_a, "size"_a, "identity"_a, "expression"_a,
           "noise"_a);
  bind_follower(m);
  m.def("surface_nets", &grid_surface, "distances"_a);
  m.def(
      "head_candidates",
      [](const HeldFrame& frame) {
        static_assert(sizeof(tracking::HeadCandidate) == 52 * sizeof(float));
        return to_array<float>(
            without_gil([&] { return tracking::head_candidates(frame.view()); }));
      },
      "frame"_a);
}

}  // namespace nasion::bindings
