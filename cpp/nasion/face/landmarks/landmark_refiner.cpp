#include "nasion/face/landmarks/landmark_refiner.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/math/ramp.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

using Evidence = RefinedLandmark::Evidence;

constexpr float kAxisRadius = 9;  // millimetres of the mean face, whose normals give a patch's axis
// Millimetres, of the search for a lip's border: its step, and where across the lip it looks.
constexpr float kBorderStep = 0.1f, kBorderColumns[] = {-2.5f, 0, 2.5f};
// The chin and the brow are so blunt that only a wider view shows where they are.
constexpr float kBluntZoom = 0.55f;

Mat3<float> patch_axes(Span<const Vec3f> mean, Span<const Vec3f> normals, const Vec3f& place) {
  Vec3f sum{};
  for (size_t v = 0; v < normals.size(); ++v) {
    sum += normals[v] * tukey_root(norm(mean[v] - place), kAxisRadius);
  }
  const Vec3f z = normalized(sum), y = normalized(cross(z, Vec3f{1, 0, 0}));
  return {cross(y, z), y, z};
}

// The mean of the steps from four places about this one, each by its precision. One step alone
// would come to rest on any ripple of the scan.
Regressor::Step vote(const Regressor& regressor, const HeightPatch& patch, float x, float y,
                     float spread) {
  constexpr float kPlaces[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  Regressor::Step mean{};
  float precision_x = 1e-20f, precision_y = 1e-20f;
  std::vector<float> features;
  for (const auto& [right, up] : kPlaces) {
    const auto own = patch.features(x + right * spread, y + up * spread);
    features.insert(features.end(), own.begin(), own.end());
  }
  const std::vector<Regressor::Step> steps = regressor.steps(features);
  for (size_t i = 0; i < steps.size(); ++i) {
    const auto [right, up] = kPlaces[i];
    const Regressor::Step& step = steps[i];
    const float weight_x = 1 / square(step.deviation_x), weight_y = 1 / square(step.deviation_y);
    mean.x += weight_x * (step.x + right * spread), precision_x += weight_x;
    mean.y += weight_y * (step.y + up * spread), precision_y += weight_y;
    mean.presence += step.presence / std::size(kPlaces);
  }
  return {mean.x / precision_x, mean.y / precision_y, std::sqrt(std::size(kPlaces) / precision_x),
          std::sqrt(std::size(kPlaces) / precision_y), mean.presence};
}

bool remove_suffix(std::string& name, const std::string& suffix) {
  const bool has =
      name.size() > suffix.size() && name.substr(name.size() - suffix.size()) == suffix;
  if (has) name.resize(name.size() - suffix.size());
  return has;
}

}  // namespace

LandmarkRefiner::LandmarkRefiner(Span<const Vec3f> mean, Span<const Triangle> triangles,
                                 const std::vector<LandmarkPlace>& landmarks,
                                 const io::Parameters& parameters, const LandmarkOptions& options)
    : options_(options) {
  const auto normals = vertex_normals(mean, triangles);
  for (const LandmarkPlace& landmark : landmarks) {
    Mat3<float> axes = patch_axes(mean, normals, landmark.point);
    std::string name = landmark.name;
    if (remove_suffix(name, "_right")) axes.x = -axes.x;
    remove_suffix(name, "_left");
    const bool is_on_upper_lip = name == "labiale_superius" || name == "crista_philtri";
    const float lip_side = is_on_upper_lip ? -1 : name == "labiale_inferius" ? 1 : 0;
    const float zoom = name == "gnathion" || name == "glabella" ? kBluntZoom : 1;
    features_.push_back(
        {axes, zoom, Regressor(parameters, name, HeightPatch::kFeatures), lip_side});
  }
}

std::vector<Rigid3f> LandmarkRefiner::frames(Span<const Vec3f> centers) const {
  if (centers.size() != features_.size()) throw std::invalid_argument("one point a landmark");
  std::vector<Rigid3f> frames;
  for (size_t k = 0; k < centers.size(); ++k) {
    const auto& [x, y, z] = features_[k].axes;
    const float zoom = features_[k].zoom;
    const Mat3<float> axes{x * zoom, y * zoom, z * zoom};
    frames.push_back({axes, -(axes * centers[k])});
  }
  return frames;
}

std::vector<RefinedLandmark> LandmarkRefiner::refine(const LocalScan& scan,
                                                     Span<const Vec3f> starts) const {
  const std::vector<HeightPatch> patches = HeightPatch::around(scan, frames(starts));
  std::vector<RefinedLandmark> refined;
  for (size_t k = 0; k < patches.size(); ++k) {
    refined.push_back(refine(features_[k], patches[k]));
    refined[k].point =
        starts[k] + features_[k].axes.transposed() * refined[k].point / features_[k].zoom;
  }
  return refined;
}

// In the patch's frame.
RefinedLandmark LandmarkRefiner::refine(const Feature& feature, const HeightPatch& patch) const {
  const float min_coverage = feature.zoom < 1 ? options_.min_blunt_coverage : options_.min_coverage;
  const auto has_surface = [&](float x, float y) { return patch.coverage(x, y) > min_coverage; };
  if (!feature.regressor.is_trained()) {
    return {{}, has_surface(0, 0) ? Evidence::kFound : Evidence::kNoSurface};
  }
  constexpr float kMaxShift = HeightPatch::kMaxShift;
  float x = 0, y = 0;
  Regressor::Step step{};
  for (const float spread : options_.vote_spreads) {
    step = vote(feature.regressor, patch, x, y, spread);
    x = std::max(-kMaxShift, std::min(x + step.x, kMaxShift));
    y = std::max(-kMaxShift, std::min(y + step.y, kMaxShift));
  }
  const bool arrived = std::max(std::abs(x), std::abs(y)) < kMaxShift;
  // A shift within the regressor's own error is more likely that error, and the model knows better.
  const auto believed = [&](float shift, float deviation) {
    return shift * (1 - std::exp(-square(shift / (options_.doubtful_shift * deviation))));
  };
  x = believed(x, step.deviation_x), y = believed(y, step.deviation_y);
  if (!has_surface(x, y)) return {{}, Evidence::kNoSurface};
  if (!arrived || !(step.presence > options_.min_presence_score)) return {{}, Evidence::kNoFeature};
  const bool is_sure = step.presence > options_.sure_presence_score &&
                       std::hypot(x, y) < options_.max_sure_shift * feature.zoom;
  if (feature.lip_side != 0) {
    y += believed(vermilion_border(patch, x, y, feature.lip_side) - y, options_.border_deviation);
  }
  return {{x, y, patch.height(x, y)}, is_sure ? Evidence::kFound : Evidence::kDoubtful};
}

// Where the skin turns red, if it plainly does so near the border that the shape shows.
float LandmarkRefiner::vermilion_border(const HeightPatch& patch, float x, float y,
                                        float lip_side) const {
  const auto redness = [&](float inward) {
    float sum = 0;
    for (const float across : kBorderColumns)
      sum += patch.redness(x + across, y + lip_side * inward);
    return sum / std::size(kBorderColumns);
  };
  const float reach = std::min(options_.max_border_shift, HeightPatch::kMaxShift);
  float reddest = 0, lip = redness(0), skin = lip;
  for (float distance = kBorderStep; distance <= reach; distance += kBorderStep) {
    skin = std::min(skin, redness(-distance));
    if (redness(distance) > lip) lip = redness(reddest = distance);
  }
  float border = reddest;
  while (border > -reach && redness(border) > skin + options_.border_share * (lip - skin)) {
    border -= kBorderStep;
  }
  return y + lip_side * border *
                 ramp(lip - skin, options_.min_lip_contrast, 2 * options_.min_lip_contrast);
}

}  // namespace nasion::face
