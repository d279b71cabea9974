// The face pipeline's stages one by one, for training and for tests. A keypoint is a row of six
// numbers: its point, and its axis.
#include <pybind11/typing.h>

#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/face/detection/scene_segmentation.h"
#include "nasion/face/detector.h"
#include "nasion/math/mesh.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::bindings {
namespace {

using Floats = py::array_t<float>;
using Indices = py::array_t<std::int32_t>;
using Detector = const face::FaceDetector&;

template <class T>
Buffer<T> to_buffer(Span<const T> items) {
  return {items.begin(), items.end()};
}

face::Keypoint to_keypoint(const std::array<float, 6>& row) {
  return {{row[0], row[1], row[2]}, {row[3], row[4], row[5]}};
}

std::tuple<Floats, Floats> to_arrays(face::DescribedKeypoints described) {
  return {to_array<float>(std::move(described.keypoints)),
          to_array<float>(std::move(described.descriptors))};
}

Floats downsample(const Array<float>& array, float voxel_size) {
  const auto points = rows<Vec3f>(array, "points");
  return to_array<float>(without_gil([&] { return voxel_downsample(points, voxel_size); }));
}

std::vector<Indices> scene_objects(Detector detector, const Array<float>& array) {
  const auto points = rows<Vec3f>(array, "points");
  std::vector<Indices> objects;
  for (auto& object :
       without_gil([&] { return segment_scene(points, detector.options().scene).objects; })) {
    objects.push_back(to_array<std::int32_t>(std::move(object.indices)));
  }
  return objects;
}

std::tuple<Floats, Floats> nose_candidates(Detector detector, const Array<float>& array,
                                           float nms_radius) {
  const auto points = rows<Vec3f>(array, "points");
  return to_arrays(
      without_gil([&] { return detector.keypoints().nose_candidates(points, nms_radius); }));
}

std::tuple<Floats, Floats> screen_candidates(Detector detector, const Array<float>& array,
                                             float nms_radius) {
  const auto points = rows<Vec3f>(array, "points");
  return to_arrays(
      without_gil([&] { return detector.keypoints().screen_candidates(points, nms_radius); }));
}

std::tuple<Floats, Floats> eye_candidates(Detector detector, const Array<float>& array,
                                          const std::array<float, 6>& nose) {
  const auto points = rows<Vec3f>(array, "points");
  return to_arrays(
      without_gil([&] { return detector.keypoints().eye_candidates(points, to_keypoint(nose)); }));
}

Floats nose_tips(Detector detector, const Array<float>& array) {
  const auto points = rows<Vec3f>(array, "points");
  return to_array<float>(
      without_gil([&] { return detector.keypoints().nose_tips(points).keypoints; }));
}

Floats eye_corners(Detector detector, const Array<float>& array, const std::array<float, 6>& nose) {
  const auto points = rows<Vec3f>(array, "points");
  return to_array<float>(
      without_gil([&] { return detector.keypoints().eye_corners(points, to_keypoint(nose)); }));
}

// Face-from-cloud matrices, and their evidence.
std::tuple<std::vector<py::array_t<double>>, Floats> pose_hypotheses(
    Detector detector, const Array<float>& array, const std::array<float, 6>& nose) {
  const auto points = rows<Vec3f>(array, "points");
  face::PoseHypotheses found = without_gil([&] {
    return detector.pose_estimator().hypotheses(points, to_keypoint(nose), face::Starts::kBoth);
  });
  std::vector<py::array_t<double>> poses;
  for (const Rigid3f& pose : found.poses) poses.push_back(to_matrix(pose.as<double>()));
  return {std::move(poses), to_array<float>(std::move(found.evidence))};
}

// Calls visit(evidence, landmarks in the cloud's frame) for each coarse fit of the search, until it
// returns true.
void visit_coarse_fits(Detector detector, const Array<float>& array,
                       const py::typing::Callable<bool(Floats, Floats)>& visit) {
  const auto points = rows<Vec3f>(array, "points");
  without_gil([&] {
    detector.pose_search().run(points, face::Goal::kFirst, [&](const face::FacePose& pose, float) {
      const face::CoarseFit coarse = detector.fitter().coarse_fit(points, pose);
      std::vector<Vec3f> landmarks;
      for (size_t i = 0; i < detector.model().landmarks.size(); ++i) {
        landmarks.push_back(coarse.fit.pose.in_cloud(detector.fitter().landmark(i, coarse.fit)));
      }
      std::vector<float> evidence = detector.check().evidence(coarse);
      const py::gil_scoped_acquire held;
      const bool stop =
          visit(to_array<float>(std::move(evidence)), to_array<float>(std::move(landmarks)))
              .cast<bool>();
      return stop ? std::optional(face::FittedPose{coarse.fit.pose, true}) : std::nullopt;
    });
  });
}

// The fine stage alone, from the mean face and without points: the pose, size and weights.
std::tuple<py::array_t<double>, float, Floats> fit_landmarks_alone(Detector detector,
                                                                   const Array<float>& array) {
  const auto targets = rows<Vec3f>(array, "landmarks");
  if (targets.size() != detector.model().landmarks.size()) {
    throw std::invalid_argument("each of the model's landmarks needs a point");
  }
  std::vector<face::LandmarkConstraint> constraints;
  for (size_t i = 0; i < targets.size(); ++i) constraints.push_back({i, targets[i]});
  face::Fit fit{{}, std::vector<float>(detector.model().shape.mode_count())};
  fit = detector.fitter().fine_stage().improve(std::move(fit), {}, constraints);
  return {to_matrix(fit.pose.face_from_cloud.as<double>()), fit.pose.size,
          to_array<float>(std::move(fit.weights))};
}

// What the landmarks' regressors see, in patches about these centres of a scan in the model's
// frame: a row for each landmark and each of its places (x, y); and the rows of each patch's axes.
std::tuple<Floats, Floats> landmark_features(const face::LandmarkRefiner& refiner,
                                             const Array<float>& point_array,
                                             const Array<std::int32_t>& triangle_array,
                                             const Array<float>& center_array,
                                             const Array<float>& place_array) {
  const face::LocalScan scan{to_buffer(rows<Vec3f>(point_array, "points")),
                             to_buffer(rows<Triangle>(triangle_array, "triangles")),
                             {}};
  check_triangles(scan.triangles, scan.points.size());
  const auto frames = refiner.frames(rows<Vec3f>(center_array, "centers"));
  const auto places = rows<std::array<float, 2>>(place_array, "places");
  std::vector<std::array<float, face::HeightPatch::kFeatures>> features;
  without_gil([&] {
    const std::vector<face::HeightPatch> patches = face::HeightPatch::around(scan, frames);
    for (size_t i = 0; i < places.size(); ++i) {
      features.push_back(
          patches[i * patches.size() / places.size()].features(places[i][0], places[i][1]));
    }
  });
  std::vector<Mat3<float>> axes;
  for (const Rigid3f& frame : frames) axes.push_back(frame.rotation);
  return {to_array<float>(std::move(features)), to_array<float>(std::move(axes))};
}

// Each landmark's point, and its `RefinedLandmark::Evidence`.
std::tuple<Floats, Indices> refine_landmarks(const face::LandmarkRefiner& refiner,
                                             const Array<float>& points,
                                             const Array<std::int32_t>& triangles,
                                             const Array<std::uint8_t>& colors,
                                             const Array<float>& start_array) {
  const face::LocalScan scan{to_buffer(rows<Vec3f>(points, "points")),
                             to_buffer(rows<Triangle>(triangles, "triangles")),
                             to_buffer(rows<Color>(colors, "colors"))};
  check_triangles(scan.triangles, scan.points.size());
  if (!scan.colors.empty() && scan.colors.size() != scan.points.size()) {
    throw std::invalid_argument("each point needs one colour");
  }
  const auto starts = rows<Vec3f>(start_array, "starts");
  std::vector<Vec3f> refined;
  std::vector<std::int32_t> evidence;
  for (const auto& landmark : without_gil([&] { return refiner.refine(scan, starts); })) {
    refined.push_back(landmark.point);
    evidence.push_back(static_cast<std::int32_t>(landmark.evidence));
  }
  return {to_array<float>(std::move(refined)), to_array<std::int32_t>(std::move(evidence))};
}

face::LandmarkRefiner make_refiner(const Array<float>& mean, const Array<std::int32_t>& triangles,
                                   const std::vector<std::string>& names,
                                   const Array<float>& point_array,
                                   const io::Parameters& parameters) {
  const auto points = rows<Vec3f>(point_array, "places");
  if (points.size() != names.size()) throw std::invalid_argument("each name needs one place");
  std::vector<face::LandmarkPlace> places;
  for (size_t i = 0; i < names.size(); ++i) places.push_back({names[i], points[i]});
  return {
      rows<Vec3f>(mean, "mean"), rows<Triangle>(triangles, "triangles"), places, parameters, {}};
}

std::array<float, 5> regressor_step(const io::Parameters& parameters, const std::string& name,
                                    const Array<float>& features) {
  const face::Regressor regressor(parameters, name, values(features).size());
  if (!regressor.is_trained() || features.size() == 0)
    throw std::invalid_argument("the parameters lack " + name);
  const auto [x, y, deviation_x, deviation_y, presence] = regressor.steps(values(features))[0];
  return {x, y, deviation_x, deviation_y, presence};
}

Floats model_vertices(Detector detector, const Array<float>& weights) {
  return to_array<float>(detector.model().shape.points(values(weights)));
}

// The vertex under each point, and the point's height.
std::tuple<Indices, Floats> overlay_points(Detector detector, const Array<float>& vertices,
                                           const Array<float>& points, float max_distance) {
  face::Overlay overlay = detector.fitter().full_mesh().overlay(
      rows<Vec3f>(vertices, "vertices"), rows<Vec3f>(points, "points"), max_distance);
  return {to_array<std::int32_t>(std::move(overlay.vertex)),
          to_array<float>(std::move(overlay.height))};
}

Floats smooth_on_mesh(Detector detector, const Array<float>& array, int rounds) {
  std::vector<float> smoothed = to_vector(values(array));
  detector.fitter().full_mesh().smooth(smoothed, rounds);
  return to_array<float>(std::move(smoothed));
}

Floats svm_decisions(const io::Parameters& parameters, std::string name,
                     const Array<float>& samples) {
  if (samples.ndim() != 2) throw std::invalid_argument("samples must have a row each");
  const auto count = static_cast<size_t>(samples.shape(0));
  const face::Svm svm(parameters, std::move(name));
  return to_array<float>(without_gil([&] { return svm.decide(values(samples), count); }));
}

}  // namespace

void bind_face_stages(py::module_& m) {
  m.def("voxel_downsample", &downsample, "points"_a, "voxel_size"_a);
  m.def("segment_scene", &scene_objects, "detector"_a, "points"_a);
  m.def("nose_candidates", &nose_candidates, "detector"_a, "points"_a, "nms_radius"_a);
  m.def("screen_candidates", &screen_candidates, "detector"_a, "points"_a, "nms_radius"_a);
  m.def("eye_candidates", &eye_candidates, "detector"_a, "points"_a, "nose"_a);
  m.def("nose_tips", &nose_tips, "detector"_a, "points"_a);
  m.def("eye_corners", &eye_corners, "detector"_a, "points"_a, "nose"_a);
  m.def("pose_hypotheses", &pose_hypotheses, "detector"_a, "points"_a, "nose"_a);
  m.def("visit_coarse_fits", &visit_coarse_fits, "detector"_a, "points"_a, "visit"_a);
  m.def("fit_landmarks_alone", &fit_landmarks_alone, "detector"_a, "landmarks"_a);
  py::class_<face::LandmarkRefiner>(m, "LandmarkRefiner")
      .def(py::init(&make_refiner), "mean"_a, "triangles"_a, "names"_a, "places"_a, "parameters"_a)
      .def("refine", &refine_landmarks, "points"_a, "triangles"_a, "colors"_a, "starts"_a);
  m.def("landmark_features", &landmark_features, "refiner"_a, "points"_a, "triangles"_a,
        "centers"_a, "places"_a);
  m.def("regressor_step", &regressor_step, "parameters"_a, "name"_a, "features"_a);
  m.def("model_vertices", &model_vertices, "detector"_a, "weights"_a);
  m.def("overlay", &overlay_points, "detector"_a, "vertices"_a, "points"_a, "max_distance"_a);
  m.def("smooth", &smooth_on_mesh, "detector"_a, "values"_a, "rounds"_a);
  m.def("svm_decisions", &svm_decisions, "parameters"_a, "name"_a, "samples"_a);
}

}  // namespace nasion::bindings
