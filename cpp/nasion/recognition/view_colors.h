#pragma once

#include <vector>

#include "nasion/math/color.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::recognition {

struct ColorSample {
  float log_red, log_green, log_blue;
  float density;  // of points: 1 where it is typical
};

// The colours that a camera looking against `view` sees at the queries. An error in depth moves a
// point along its ray, so this is sharp where taking the nearest point's colour would smear.
// Points are in the face frame; pure black ones have no colour.
std::vector<ColorSample> colors_in_view(Span<const Vec3f> points, Span<const Color> colors,
                                        const Vec3f& view, Span<const Vec3f> queries, float pixel);

}  // namespace nasion::recognition
