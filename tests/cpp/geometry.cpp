// Runs the kernels on a small surface, and fails if any answer is wrong.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "nasion/registration/bspline.h"
#include "nasion/registration/icp.h"
#include "nasion/registration/kabsch.h"
#include "nasion/spatial/kd_tree.h"
#include "nasion/spatial/mesh_tree.h"
#include "nasion/surface/curvature.h"
#include "nasion/surface/spin_image.h"

using namespace nasion;

namespace {

constexpr int kSide = 101, kTop = kSide * kSide / 2;

// A dome whose top, at the origin, has curvatures 0.02 and 0.01.
void make_dome(std::vector<Vec3d>& points, std::vector<Triangle>& triangles) {
  for (int i = 0; i < kSide * kSide; ++i) {
    const double x = i % kSide - kSide / 2, y = i / kSide - kSide / 2;
    points.push_back({x, y, -x * x / 100 - y * y / 200 + x * y * y / 20000});
    if (i % kSide == 0 || i < kSide) continue;
    triangles.push_back({i - kSide - 1, i - kSide, i});
    triangles.push_back({i - kSide - 1, i, i - 1});
  }
}

bool is_near(const char* name, double value, double expected, double tolerance) {
  std::printf("%-32s %9.6f, expected %g\n", name, value, expected);
  return std::abs(value - expected) <= tolerance;
}

}  // namespace

int main() {
  std::vector<Vec3d> dome;
  std::vector<Triangle> triangles;
  make_dome(dome, triangles);
  std::vector<Vec3d> moved(dome.size());
  std::transform(dome.begin(), dome.end(), moved.begin(),
                 Rigid3d{rotation_matrix({0.05, -0.03, 0.04}), {2, 1, -1}});

  const NearestTree<double> tree(dome);
  IcpOptions options;
  options.metric = IcpMetric::kPointToPlane;
  const IcpResult fit = icp(moved, {tree}, options);

  const std::vector<Vec3d> above{{0, 0, 3}}, top{dome[kTop]};
  std::vector<float> image(5 * 5);
  SpinImager(dome).image(above[0], Vec3d{0, 0, 1}, 3.001, 5, image);
  const BSpline warp = fit_bspline(top, above);

  const bool right[] = {
      is_near("residual of ICP", fit.rms, 0, 1e-4),
      is_near("distance to the nearest point", std::sqrt(tree.nearest(above)[0].squared_distance),
              3, 1e-12),
      is_near("points within 1.2 of the top", KdTree(dome).within(top, 1.2).indices.size(), 5, 0),
      is_near("distance to the surface", MeshTree(dome, triangles).closest(above).distances[0], 3,
              1e-12),
      is_near("mean curvature at the top", mean_curvature(dome, triangles)[kTop], 0.015, 1e-4),
      is_near("spin image of the top alone", image[0], 1, 1e-2),
      is_near("height of the warped top", warp(top)[0].z, 3, 1e-12),
  };
  return std::count(std::begin(right), std::end(right), false) == 0 ? 0 : 1;
}
