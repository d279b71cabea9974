#pragma once

#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

using Color = std::array<std::uint8_t, 3>;
// The logarithms of red, green and blue, then the density of points there: 1 where it is typical.
using ColorSample = std::array<float, 4>;

// The colours that a camera looking against `view` sees at the queries. An error in depth moves a
// point along its ray, so this is sharp where taking the nearest point's colour would smear.
// Points are in the face frame; pure black ones have no colour.
std::vector<ColorSample> colors_in_view(Span<const Vec3f> points, Span<const Color> colors,
                                        const Vec3f& view, Span<const Vec3f> queries, float pixel);

}  // namespace nasion::face
