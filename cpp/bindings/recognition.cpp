// The default matcher's feature maps, their correlation, and the gallery's search for top products.
#include <optional>

#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/math/blockwise.h"
#include "nasion/recognition/feature_maps.h"
#include "nasion/recognition/map_correlation.h"
#include "nasion/recognition/top_k.h"

namespace nasion::bindings {
namespace {

const recognition::FeatureMaps* first_or_none(const Array<std::int8_t>& array) {
  const auto maps = rows<recognition::FeatureMaps>(array, "average");
  return maps.empty() ? nullptr : maps.data();
}

// Python holds the two as one object, so that the mapper can't outlive its model.
struct ModelAndMapper {
  ModelAndMapper(const io::Parameters& parameters, const Array<std::int8_t>& average,
                 const recognition::FeatureMapOptions& options)
      : model(parameters), mapper(model, first_or_none(average), options) {}
  face::MorphableModel model;
  recognition::FeatureMapper mapper;
};

// The skin's points in the face frame, and their colours.
struct GatheredSkin {
  Buffer<Vec3f> points;
  Buffer<Color> colors;
};

template <class T>
GatheredSkin gather_skin(const Array<T>& point_array, const Array<std::uint8_t>& color_array,
                         Span<const std::int32_t> skin, const Rigid3d& face_from_scan) {
  const auto points = rows<Vec3<T>>(point_array, "points");
  const auto colors = rows<Color>(color_array, "colors");
  GatheredSkin gathered{Buffer<Vec3f>(skin.size()), Buffer<Color>(skin.size())};
  const py::gil_scoped_release released;
  parallel_for(skin.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const auto index = static_cast<size_t>(skin[i]);
      if (index >= std::min(points.size(), colors.size())) {
        throw std::invalid_argument("the face's skin is not among its scan's points");
      }
      gathered.points[i] = face_from_scan(points[index].template as<double>()).template as<float>();
      gathered.colors[i] = colors[index];
    }
  });
  return gathered;
}

py::array_t<std::int8_t> compute_feature_maps(
    const ModelAndMapper& self, float size, const Array<float>& expression,
    const Array<float>& vertices, const Array<float>& normals, const Array<std::uint8_t>& observed,
    const Array<float>& offsets, std::array<float, 3> view, float noise,
    const std::vector<std::string>& flags, const py::array& points,
    const std::optional<Array<std::uint8_t>>& colors, const Array<std::int32_t>& skin,
    const Array<double>& face_from_scan) {
  face::Face face;
  face.size = size;
  face.expression = to_vector(values(expression));
  face.vertices = to_vector(rows<Vec3f>(vertices, "vertices"));
  face.normals = to_vector(rows<Vec3f>(normals, "normals"));
  face.view = {view[0], view[1], view[2]};
  face.skin.observed = to_vector(values(observed));
  face.skin.offsets = to_vector(values(offsets));
  face.skin.noise = noise;
  for (const std::string& code : flags) face.measures.push_back({code, 0, INFINITY});
  GatheredSkin gathered;
  if (colors) {
    const Rigid3d transform = to_transform(face_from_scan, "face_from_scan");
    gathered = points.itemsize() == sizeof(float)
                   ? gather_skin<float>(points, *colors, values(skin), transform)
                   : gather_skin<double>(points, *colors, values(skin), transform);
  }
  return to_array<std::int8_t>(without_gil(
      [&] { return std::vector{self.mapper.compute(face, {gathered.points, gathered.colors})}; }));
}

py::array_t<float> sample_view_colors(const Array<float>& point_array,
                                      const Array<std::uint8_t>& color_array,
                                      std::array<float, 3> view, const Array<float>& query_array,
                                      float pixel) {
  const auto points = rows<Vec3f>(point_array, "points");
  const auto queries = rows<Vec3f>(query_array, "queries");
  const auto colors = rows<Color>(color_array, "colors");
  return to_array<float>(without_gil([&] {
    return recognition::ViewImage(points, colors, {view[0], view[1], view[2]}, pixel)
        .sample(queries);
  }));
}

// Each face's maps are read where they lie, since copying them costs as much as comparing.
std::vector<const recognition::FeatureMaps*> maps_in(
    const std::vector<Array<std::int8_t>>& arrays) {
  std::vector<const recognition::FeatureMaps*> maps;
  for (const auto& array : arrays) {
    if (array.size() != sizeof(recognition::FeatureMaps)) {
      throw std::invalid_argument("a face's maps have the wrong size");
    }
    maps.push_back(reinterpret_cast<const recognition::FeatureMaps*>(array.data()));
  }
  return maps;
}

py::array_t<float> correlate(const std::vector<Array<std::int8_t>>& probe_arrays,
                             const std::vector<Array<std::int8_t>>& gallery_arrays) {
  const auto probes = maps_in(probe_arrays), gallery = maps_in(gallery_arrays);
  return to_array<float>(without_gil([&] { return correlate_maps(probes, gallery); }));
}

py::array_t<std::int64_t> find_top_products(const Array<std::int8_t>& matrix,
                                            const Array<std::int8_t>& query, size_t count) {
  if (matrix.ndim() != 2 || query.ndim() != 1 || matrix.shape(1) != query.shape(0)) {
    throw std::invalid_argument("rows must have shape (n, k), and the query (k,)");
  }
  return to_array<std::int64_t>(
      without_gil([&] { return top_products(values(matrix), values(query), count); }));
}

}  // namespace

void bind_recognition(py::module_& m) {
  bind_recognition_options(m);
  py::class_<ModelAndMapper>(m, "FeatureMapper")
      .def(py::init<const io::Parameters&, const Array<std::int8_t>&,
                    const recognition::FeatureMapOptions&>(),
           "parameters"_a, "average"_a, "options"_a)
      .def("compute", &compute_feature_maps, "size"_a, "expression"_a, "vertices"_a, "normals"_a,
           "observed"_a, "offsets"_a, "view"_a, "noise"_a, "flags"_a, "points"_a, "colors"_a,
           "skin"_a, "face_from_scan"_a)
      .def(
          "noisiness",
          [](const ModelAndMapper& self, float noise) { return self.mapper.noisiness(noise); },
          "noise"_a);
  m.def("colors_in_view", &sample_view_colors, "points"_a, "colors"_a, "view"_a, "queries"_a,
        "pixel"_a);
  m.def("correlate_maps", &correlate, "probes"_a, "gallery"_a);
  m.def("top_products", &find_top_products, "rows"_a, "query"_a, "count"_a);
}

}  // namespace nasion::bindings
