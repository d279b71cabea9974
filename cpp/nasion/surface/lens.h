// Lens distortion, between points of the plane z = 1: where a pinhole would show something, and
// where the lens does.
//
// Brown, "Decentering distortion of lenses", 1966. Kannala and Brandt, "A generic camera model and
// calibration method for conventional, wide-angle, and fish-eye lenses", 2006.
#pragma once

#include <cstddef>
#include <vector>

namespace nasion {

struct Pinhole {
  double fx, fy, cx, cy;  // pixels
};

template <class T>
struct Vec2 {
  T x, y;
};

enum class LensModel {
  // k1 k2 p1 p2 k3 k4 k5 k6 s1 s2 s3 s4, in OpenCV's order; those left out are zero.
  brown_conrady,
  // The same, with the tangential terms taken after the radial ones, as RealSense has them.
  modified_brown_conrady,
  // k1 k2 k3 k4, of a polynomial in the angle from the axis.
  kannala_brandt,
  // Apple's: the centre's x and y, the greatest radius, and at even steps up to that radius the
  // relative magnification that undoes the distortion.
  radial_table,
};

class Lens {
 public:
  Lens(LensModel model, std::vector<double> coefficients);

  // Each gives NaN where the model has no answer, as in the corners of a wide image.
  Vec2<double> distort(Vec2<double> ideal) const;
  Vec2<double> undistort(Vec2<double> distorted) const;

 private:
  Vec2<double> closed_form(Vec2<double> point) const;
  Vec2<double> inverse_of_closed_form(Vec2<double> target) const;

  LensModel model_;
  std::vector<double> coefficients_;
};

// x / z and y / z of what each pixel shows, row by row.
std::vector<Vec2<float>> pixel_rays(const Pinhole& camera, const Lens& lens, std::size_t rows,
                                    std::size_t columns);

}  // namespace nasion
