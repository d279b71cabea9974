// Johnson's spin images: histograms of a surface's points by their height (beta) along a normal
// and their distance (alpha) from it.
//
// An image is bins x bins floats, row by row. Rows stand at even steps of beta from -radius to
// radius, columns of alpha from 0 to radius. Each point inside that cylinder is shared bilinearly
// among four bins, and the image sums to 1. It is all zero for an empty cylinder or a zero normal.
//
// Johnson and Hebert, "Using spin images for efficient object recognition in cluttered 3D scenes",
// 1999.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/span.h"

namespace nasion {

class SpinImager {
 public:
  // Copies the points, but for the holes. `sorted` pays from a few dozen images on.
  explicit SpinImager(Span<const Vec3f> points, bool sorted = true);
  explicit SpinImager(Span<const Vec3d> points, bool sorted = true);

  // Writes the image at any origin. The normal may have any length.
  void image(const Vec3d& origin, const Vec3d& normal, double radius, int bins,
             Span<float> out) const;
  void image(const Vec3f& origin, const Vec3f& normal, double radius, int bins,
             Span<float> out) const {
    image(origin.as<double>(), normal.as<double>(), radius, bins, out);
  }

  // The images at these origins, one after another.
  std::vector<float> images(Span<const Vec3d> origins, Span<const Vec3d> normals, double radius,
                            int bins) const;

 private:
  static constexpr size_t kBlockSize = 32;  // points that are skipped or read together
  // A coordinate is the sum of two floats, so differences keep their precision far from the origin.
  struct alignas(64) Block {
    float coarse[3][kBlockSize], fine[3][kBlockSize];
  };
  static constexpr size_t kSpheres = 8;
  struct alignas(64) Spheres {
    double x[kSpheres], y[kSpheres], z[kSpheres], radius[kSpheres];
  };
  struct Workspace;

  void add_image(const Vec3d& origin, const Vec3d& normal, double radius, int bins,
                 Workspace& workspace, Span<float> out) const;
  template <class T>
  void store(Span<const Vec3<T>> points, bool sorted);

  std::vector<Block> blocks_;
  std::vector<Spheres> spheres_;  // one around each block
};

}  // namespace nasion
