#include "bindings/face_pose.h"
#include "nasion/face/fitting/model_fitter.h"

namespace nasion::bindings {
namespace {

using namespace face;
using Floats = Array<float>;
using Doubles = Array<double>;

ModelFitter make_fitter(const Floats& mean, const Array<std::int32_t>& triangles,
                        const Array<std::int8_t>& modes, const Floats& scales, const Floats& trust,
                        const Doubles& shares, const Doubles& means, const Doubles& precisions) {
  return {rows<Vec3f>(mean, "mean"),
          rows<Triangle>(triangles, "triangles"),
          values(modes),
          values(scales),
          values(trust),
          ExpressionPrior(values(shares), values(means), values(precisions))};
}

auto fit(const ModelFitter& fitter, const Floats& points,
         const std::vector<std::pair<std::int32_t, std::array<float, 3>>>& known,
         const Floats& pose, const Floats& weights, float scatter, std::vector<float> reaches,
         float doubt, std::array<float, 3> view_from) {
  const auto view = rows<Vec3f>(points, "points");
  std::vector<Anchor> anchors;
  for (const auto& [vertex, p] : known) anchors.push_back({vertex, {p[0], p[1], p[2]}});
  const Fit start{to_pose(pose), {values(weights).begin(), values(weights).end()}, scatter};
  const FitSettings settings{std::move(reaches), doubt, {view_from[0], view_from[1], view_from[2]}};
  Fit result = without_gil([&] { return fitter.fit(view, anchors, start, settings); });
  return std::tuple(to_matrices({&result.pose, 1}).squeeze(),
                    to_array<float>(std::move(result.weights)), result.scatter, result.agreement,
                    result.surprise);
}

auto overlay(const ModelFitter& fitter, const Floats& vertices, const Floats& points, float reach) {
  const auto at = rows<Vec3f>(vertices, "vertices"), view = rows<Vec3f>(points, "points");
  Overlay over = without_gil([&] { return fitter.surface().overlay(at, view, reach); });
  return std::tuple(to_array<float>(std::move(over.normals)),
                    to_array<std::int32_t>(std::move(over.vertex)),
                    to_array<float>(std::move(over.height)));
}

py::array smooth(const ModelFitter& fitter, const Floats& array, int rounds) {
  std::vector<float> result(values(array).begin(), values(array).end());
  without_gil([&] { fitter.surface().smooth(result, rounds); });
  return to_array<float>(std::move(result))
      .reshape(std::vector<py::ssize_t>(array.shape(), array.shape() + array.ndim()));
}

}  // namespace

void bind_face_fit(py::module_& m) {
  py::class_<ModelFitter>(m, "ModelFitter")
      .def(py::init(&make_fitter))
      .def("fit", &fit)
      .def("overlay", &overlay)
      .def("smooth", &smooth)
      .def("areas",
           [](const ModelFitter& fitter) { return to_array<float>(fitter.surface().areas()); })
      .def("shape", [](const ModelFitter& fitter, const Floats& weights) {
        return to_array<float>(without_gil([&] { return fitter.shape(values(weights)); }));
      });
}

}  // namespace nasion::bindings
