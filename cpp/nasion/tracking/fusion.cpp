#include "nasion/tracking/fusion.h"

#include <numeric>
#include <utility>

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/ramp.h"
#include "nasion/tracking/joint_alignment.h"

namespace nasion::tracking {
namespace {

// Millimetres on an adult: the head with its ears, and as much of the neck as turns with it.
constexpr Vec3f kLowest{-120, -120, -190}, kHighest{120, 150, 22};
// Millimetres, each for a clean camera and for a noisy one, and the noises between which they pass.
constexpr float kVoxelSizes[] = {1.5f, 2}, kTruncations[] = {3.5f, 9}, kNoises[] = {0.4f, 2};
constexpr int kBandVoxels = 2;   // about the measured points, in which distances are worked out
constexpr float kSlopeBase = 3;  // voxels either way, over which a frame's slope is taken
constexpr float kFreeSpaceWeight = 0.3f;  // beside a surface's; mixed pixels on outlines say so too
// In frames' worth. Of many frames a share is needed, so that a passing hand leaves nothing, nor
// does a rim that only a few frames grazed, where depth is least true.
constexpr float kMinSupport = 0.05f, kMinSupportShare = 0.03f;
constexpr float kMinPieceShare = 0.1f;  // of the largest piece's vertices
constexpr size_t kBlock = 4096;

// The voxels about the places that the frames measured, and about the neutral skin.
std::vector<size_t> band_of(const Grid& grid, const std::vector<PosedFrame>& sources,
                            const PersonalFace& face) {
  std::vector<std::uint8_t> marks(grid.size());
  const auto strides = grid.strides();
  const auto mark = [&](const Vec3f& point, int hits) {
    const Vec3f at = (point - grid.origin) / grid.spacing + Vec3f{0.5f, 0.5f, 0.5f};
    size_t index = 0;
    for (int axis = 0; axis < 3; ++axis) {
      if (!(at[axis] >= kBandVoxels && at[axis] < grid.shape[axis] - kBandVoxels)) return;
      index += static_cast<size_t>(at[axis]) * strides[axis];
    }
    marks[index] = static_cast<std::uint8_t>(std::min(marks[index] + hits, 255));
  };
  const int min_hits = 1 + static_cast<int>(sources.size() / 24);
  for (const PosedFrame& source : sources) {
    checkpoint();
    for (const Vec3f& point : source.points(grid.spacing)) mark(point, 1);
  }
  for (const Vec3f& vertex : face.skin()) mark(vertex, min_hits);

  std::vector<size_t> band;
  for (size_t i = 0; i < marks.size(); ++i) {
    marks[i] = marks[i] >= min_hits;
    if (marks[i]) band.push_back(i);
  }
  for (const size_t stride : strides) {
    for (size_t i = band.size(); i-- > 0;) {
      for (size_t near = band[i] - kBandVoxels * stride; near <= band[i] + kBandVoxels * stride;
           near += stride) {
        if (!std::exchange(marks[near], 1)) band.push_back(near);
      }
    }
  }
  std::sort(band.begin(), band.end());
  return band;
}

// Without small pieces, and without vertices that no triangle has.
TriangleMesh large_pieces(const TriangleMesh& mesh) {
  std::vector<std::int32_t> roots(mesh.points.size()), sizes(roots.size()),
      numbers(roots.size(), -1);
  std::iota(roots.begin(), roots.end(), 0);
  const auto root = [&](std::int32_t v) {
    while (roots[v] != v) v = roots[v] = roots[roots[v]];
    return v;
  };
  for (const auto& [a, b, c] : mesh.triangles) {
    roots[root(b)] = root(a);
    roots[root(c)] = root(a);
  }
  std::int32_t largest = 0;
  for (const Triangle& triangle : mesh.triangles)
    largest = std::max(largest, ++sizes[root(triangle[0])]);
  TriangleMesh kept;
  for (Triangle triangle : mesh.triangles) {
    if (sizes[root(triangle[0])] < kMinPieceShare * largest) continue;
    for (std::int32_t& corner : triangle) {
      if (numbers[corner] < 0) {
        numbers[corner] = static_cast<std::int32_t>(kept.points.size());
        kept.points.push_back(mesh.points[corner]);
      }
      corner = numbers[corner];
    }
    kept.triangles.push_back(triangle);
  }
  return kept;
}

// Calls add(place, source, sample) for each frame in turn, on blocks of places at once.
template <class Add>
void visit(const std::vector<Vec3f>& places, const std::vector<PosedFrame>& sources,
           const PersonalFace& face, float truncation, const Add& add) {
  const std::vector<Attachment> attachments = attach(places, face);
  parallel_for(places.size(), kBlock, [&](size_t begin, size_t end) {
    for (const PosedFrame& source : sources) {
      for (size_t i = begin; i < end; ++i) {
        PosedFrame::Sample sample = source.at(places[i], attachments[i]);
        const float share = sample.distance > truncation
                                ? kFreeSpaceWeight
                                : ramp(sample.distance, -truncation, -truncation / 2);
        sample.weight *= share, sample.support *= share;
        sample.distance = std::min(sample.distance, truncation);
        if (sample.weight > 0) add(i, source, sample);
      }
    }
  });
}

std::vector<Color> colors_of(const std::vector<Vec3f>& points,
                             const std::vector<PosedFrame>& sources, const PersonalFace& face,
                             float truncation) {
  const auto has_color = [](const PosedFrame& source) { return !source.view.colors.empty(); };
  if (points.empty() || std::none_of(sources.begin(), sources.end(), has_color)) return {};
  std::vector<Vec3f> sums(points.size());
  std::vector<float> weights(points.size(), 1e-20f);
  visit(points, sources, face, truncation,
        [&](size_t i, const PosedFrame& source, const PosedFrame::Sample& sample) {
          if (!has_color(source)) return;
          // Colour lies a little off its points, so the squarest views count most.
          const float weight =
              square(sample.weight) * (1.001f - square(sample.distance / truncation));
          const Color& color = source.view.color_at(sample.pixel);
          sums[i] += Vec3<int>{color[0], color[1], color[2]}.as<float>() * weight,
              weights[i] += weight;
        });
  std::vector<Color> colors;
  for (size_t i = 0; i < points.size(); ++i) {
    const auto [red, green, blue] =
        (sums[i] / weights[i] + Vec3f{0.5f, 0.5f, 0.5f}).as<std::uint8_t>();
    colors.push_back({red, green, blue});
  }
  return colors;
}

}  // namespace

FusedScan fuse(const TrackingModel& model, const PersonalFace& face, Span<const KeptFrame> frames,
               float noise) {
  const float noisiness = ramp(noise, kNoises[0], kNoises[1]), size = face.size();
  const auto chosen = [&](const float (&pair)[2]) {
    return pair[0] + noisiness * (pair[1] - pair[0]);
  };
  const float spacing = chosen(kVoxelSizes) * size, truncation = chosen(kTruncations);
  const Grid grid{kLowest * size, spacing, ((kHighest - kLowest) * (size / spacing)).as<int>()};
  std::vector<PosedFrame> sources;
  for (const KeptFrame& frame : frames) {
    sources.emplace_back(frame.view, fit_frame(model, face, frame.view, frame.state, noise), size,
                         kSlopeBase * spacing);
  }
  align_jointly(sources, face, noise);

  const std::vector<size_t> band = band_of(grid, sources, face);
  std::vector<Vec3f> places;
  for (const size_t voxel : band) places.push_back(grid.point(voxel));
  std::vector<float> sums(band.size()), weights(band.size()), supports(band.size());
  visit(places, sources, face, truncation,
        [&](size_t i, const PosedFrame&, const PosedFrame::Sample& sample) {
          sums[i] += sample.weight * sample.distance, weights[i] += sample.weight;
          supports[i] += sample.support;
        });
  std::vector<float> distances(grid.size(), NAN);
  const float min_support =
      std::max(kMinSupport, kMinSupportShare * static_cast<float>(frames.size()));
  for (size_t i = 0; i < band.size(); ++i) {
    if (supports[i] > min_support) distances[band[i]] = sums[i] / weights[i];
  }
  FusedScan fused{large_pieces(surface_nets(grid, distances)), {}};
  fused.colors = colors_of(fused.mesh.points, sources, face, truncation);
  return fused;
}

}  // namespace nasion::tracking
