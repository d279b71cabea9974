#include "bindings/binding.h"
#include "nasion/surface/cloud_normals.h"
#include "nasion/surface/curvature.h"
#include "nasion/surface/local_surface.h"
#include "nasion/surface/raster.h"
#include "nasion/surface/spin_image.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::bindings {
namespace {

void bind_normals_and_curvature(py::module_& m) {
  m.def(
      "vertex_normals",
      [](const Array<double>& point_array, const Array<std::int32_t>& triangle_array) {
        const auto points = rows<Vec3d>(point_array, "points");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        return to_array<double>(without_gil([&] { return vertex_normals(points, triangles); }));
      },
      "points"_a, "triangles"_a);
  m.def(
      "cloud_normals",
      [](const Array<double>& point_array, int neighbors,
         const std::optional<std::array<double, 3>>& xyz) {
        const auto points = rows<Vec3d>(point_array, "points");
        std::optional<Vec3d> viewpoint;
        if (xyz) viewpoint = Vec3d{(*xyz)[0], (*xyz)[1], (*xyz)[2]};
        return to_array<double>(
            without_gil([&] { return cloud_normals(points, neighbors, viewpoint); }));
      },
      "points"_a, "neighbors"_a, "viewpoint"_a);
  m.def(
      "mean_curvature",
      [](const Array<double>& point_array, const Array<std::int32_t>& triangle_array) {
        const auto points = rows<Vec3d>(point_array, "points");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        return to_array<double>(without_gil([&] { return mean_curvature(points, triangles); }));
      },
      "points"_a, "triangles"_a);
}

void bind_spin_images(py::module_& m) {
  m.def(
      "spin_images",
      [](const Array<double>& point_array, const Array<double>& origin_array,
         const Array<double>& normal_array, double radius, int bins) {
        constexpr size_t kMaxImagesUnsorted = 32;  // fewer don't repay sorting the points
        const auto points = rows<Vec3d>(point_array, "points");
        const auto origins = rows<Vec3d>(origin_array, "origins");
        const auto normals = rows<Vec3d>(normal_array, "normals");
        return to_array<float>(without_gil([&] {
          const SpinImager imager(points, origins.size() > kMaxImagesUnsorted);
          return imager.images(origins, normals, radius, bins);
        }));
      },
      "points"_a, "origins"_a, "normals"_a, "radius"_a, "bins"_a);
}

void bind_raster(py::module_& m) {
  m.def(
      "rasterize_triangles",
      [](const Array<float>& projected, const Array<std::int32_t>& triangle_array, int height,
         int width, bool perspective) {
        const auto points = rows<Vec3f>(projected, "points");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        Raster raster = without_gil(
            [&] { return rasterize_triangles(points, triangles, height, width, perspective); });
        return std::tuple(to_array<float>(std::move(raster.depth)),
                          to_array<std::int32_t>(std::move(raster.index)),
                          to_array<float>(std::move(raster.weights)));
      },
      "projected"_a, "triangles"_a, "height"_a, "width"_a, "perspective"_a);
  m.def(
      "rasterize_points",
      [](const Array<float>& projected, int height, int width) {
        const auto points = rows<Vec3f>(projected, "points");
        Raster raster = without_gil([&] { return rasterize_points(points, height, width); });
        return std::tuple(to_array<float>(std::move(raster.depth)),
                          to_array<std::int32_t>(std::move(raster.index)));
      },
      "projected"_a, "height"_a, "width"_a);
  m.def(
      "interpolate",
      [](const Array<std::int32_t>& index, const Array<float>& weight_array,
         const Array<std::int32_t>& triangle_array, const Array<float>& vertex_values,
         size_t channels) {
        const auto weights = rows<Vec3f>(weight_array, "weights");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        return to_array<float>(without_gil([&] {
          return interpolate(values(index), weights, triangles, values(vertex_values), channels);
        }));
      },
      "index"_a, "weights"_a, "triangles"_a, "values"_a, "channels"_a);
}

void bind_local_surface(py::module_& m) {
  py::class_<LocalSurface>(m, "LocalSurface")
      .def(py::init([](const Array<float>& point_array, float radius, float depth) {
             const auto points = rows<Vec3f>(point_array, "points");
             return without_gil([&] { return LocalSurface(points, radius, depth); });
           }),
           "points"_a, "radius"_a, "depth"_a)
      .def(
          "read",
          [](const LocalSurface& surface, const Array<float>& query_array,
             const Array<float>& normal_array, float max_distance) {
            const auto queries = rows<Vec3f>(query_array, "queries");
            const auto normals = rows<Vec3f>(normal_array, "normals");
            SurfaceReadings found =
                without_gil([&] { return surface.read(queries, normals, max_distance); });
            return std::tuple(to_array<float>(std::move(found.readings)),
                              to_array<std::int32_t>(std::move(found.nearest)));
          },
          "queries"_a, "normals"_a, "max_distance"_a);
}

}  // namespace

void bind_surface(py::module_& m) {
  bind_normals_and_curvature(m);
  bind_spin_images(m);
  bind_raster(m);
  bind_local_surface(m);
}

}  // namespace nasion::bindings
