#include "nasion/face/fitting/model_fitter.h"

#include <algorithm>
#include <stdexcept>

namespace nasion::face {
namespace {

constexpr size_t kPose = 6;
constexpr float kReachInScatters = 3.5f;
constexpr float kAnchorError = 1, kLeastScatter = 0.3f;  // millimetres

float square(float value) { return value * value; }

// Neighbouring points share their errors, so a patch counts as one measurement however many points
// it has. A noisier scanner's errors also reach farther.
float information_per_area(float scatter) {
  const float patch_area = 25 * (1 + square(scatter) / 2);
  return 1 / (patch_area * (square(scatter) + square(kLeastScatter)));
}

// How far each of a vertex's modes moves it along a direction.
void along(Vec3f n, const std::int8_t* __restrict modes, size_t count, float* __restrict out) {
  for (size_t k = 0; k < count; ++k) {
    out[k] = n.x * modes[k] + n.y * modes[count + k] + n.z * modes[2 * count + k];
  }
}

}  // namespace

ModelFitter::ModelFitter(Span<const Vec3f> mean, Span<const Triangle> triangles,
                         Span<const std::int8_t> modes, Span<const float> mode_scales,
                         Span<const float> trust, ExpressionPrior prior)
    : mean_(mean.begin(), mean.end()),
      modes_(modes.begin(), modes.end()),
      mode_scales_(mode_scales.begin(), mode_scales.end()),
      trust_(trust.begin(), trust.end()),
      surface_(mean, triangles),
      prior_(std::move(prior)),
      weight_count_(mode_scales.size()) {
  if (weight_count_ * 3 * mean.size() != modes.size() || weight_count_ < prior_.size() ||
      weight_count_ > 512 || weight_count_ % GramMatrix::kRowAlignment ||
      trust.size() != mean.size()) {
    throw std::invalid_argument("the model's arrays don't match");
  }
}

std::vector<Vec3f> ModelFitter::shape(Span<const float> weights) const {
  if (weights.size() != weight_count_) throw std::invalid_argument("the weight count differs");
  // Whole-number products take a quarter of the instructions, and err by microns.
  float largest = 1e-9f;
  for (size_t k = 0; k < weight_count_; ++k) {
    if (!std::isfinite(weights[k])) throw std::invalid_argument("a weight is not finite");
    largest = std::max(largest, std::abs(weights[k] * mode_scales_[k]));
  }
  const float step = largest / 32000;
  std::vector<std::int16_t> steps(weight_count_);
  for (size_t k = 0; k < weight_count_; ++k) {
    steps[k] = static_cast<std::int16_t>(std::lround(weights[k] * mode_scales_[k] / step));
  }
  std::vector<Vec3f> vertices = mean_;
  for (size_t v = 0; v < vertices.size(); ++v) {
    const std::int8_t* modes = &modes_[v * 3 * weight_count_];
    Vec3<std::int32_t> sum{};
    for (size_t k = 0; k < weight_count_; ++k) {
      sum.x += modes[k] * steps[k], sum.y += modes[weight_count_ + k] * steps[k];
      sum.z += modes[2 * weight_count_ + k] * steps[k];
    }
    vertices[v] += sum.as<float>() * step;
  }
  return vertices;
}

Fit ModelFitter::fit(Span<const Vec3f> points, Span<const Anchor> anchors, Fit fit,
                     const FitSettings& settings) const {
  for (const Anchor& anchor : anchors) {
    if (static_cast<size_t>(anchor.vertex) >= mean_.size()) {
      throw std::invalid_argument("an anchor's vertex doesn't exist");
    }
  }
  std::vector<Vec3f> moved(points.size());
  for (const float reach : settings.reaches) {
    for (size_t i = 0; i < points.size(); ++i) moved[i] = fit.pose(points[i]);
    std::vector<Pull> pulls = find_pulls(
        shape(fit.weights), moved, std::max(reach, kReachInScatters * fit.scatter), settings, fit);
    for (const Anchor& anchor : anchors) {
      for (const Vec3f& axis : {Vec3f{1, 0, 0}, Vec3f{0, 1, 0}, Vec3f{0, 0, 1}}) {
        pulls.push_back({static_cast<size_t>(anchor.vertex), fit.pose(anchor.point), axis,
                         1 / square(kAnchorError)});
      }
    }
    solve(build_system(pulls), fit);
  }
  return fit;
}

std::vector<ModelFitter::Pull> ModelFitter::find_pulls(Span<const Vec3f> vertices,
                                                       Span<const Vec3f> points, float reach,
                                                       const FitSettings& settings,
                                                       Fit& fit) const {
  const Overlay over = surface_.overlay(vertices, points, reach + 8);
  std::vector<Vec3f> sums(vertices.size());
  std::vector<float> tallies(2 * vertices.size());  // a vertex's weight of points, and their count
  float squares = 0, total = 1e-6f;
  fit.agreement = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    const std::int32_t v = over.vertex[i];
    if (v < 0) continue;
    const float closeness = std::max(0.0f, 1 - square(over.height[i] / reach));
    const float weight = square(closeness);
    sums[v] += points[i] * weight, tallies[2 * v] += weight, ++tallies[2 * v + 1];
    squares += trust_[v] * weight * square(over.height[i]), total += trust_[v] * weight;
    fit.agreement += weight * closeness;
  }
  fit.scatter = std::sqrt(squares / total);

  // Hair and hands come in patches, and their edges lie close to the skin: a vertex counts only as
  // far as the points around it are on the face too.
  std::vector<float> around = tallies;
  surface_.smooth(around, 2);
  const float per_area = information_per_area(fit.scatter) / settings.doubt;
  // A depth camera strews points behind every outline, where they would pass for the far side.
  const float noisy =
      squared_norm(settings.view) > 0 ? std::clamp(2 * fit.scatter - 1.5f, 0.0f, 1.0f) : 0;
  std::vector<Pull> pulls;
  pulls.reserve(vertices.size());
  for (size_t v = 0; v < vertices.size(); ++v) {
    const float weight = tallies[2 * v];
    if (weight < 0.01f) continue;
    const float bare = square(around[2 * v] / around[2 * v + 1]);
    // In a sparse scan a point stands for more than its own vertex's area.
    const float area = surface_.areas()[v] * weight / std::max(around[2 * v + 1], 0.3f);
    const float facing =
        std::clamp((dot(over.normals[v], settings.view) - 0.05f) / 0.35f, 0.0f, 1.0f);
    const float seen = 1 - noisy * (1 - facing);
    pulls.push_back(
        {v, sums[v] / weight, over.normals[v], trust_[v] * bare * seen * area * per_area});
  }
  return pulls;
}

// The unknowns are a small motion of the points, then the weights themselves.
LinearSystem ModelFitter::build_system(const std::vector<Pull>& pulls) const {
  GramMatrix gram(weight_count_ + GramMatrix::kRowAlignment);
  for (const Pull& pull : pulls) {
    const Vec3f n = pull.direction * std::sqrt(pull.information), lever = cross(n, pull.point);
    float* row = gram.next_row();
    along(n, &modes_[pull.vertex * 3 * weight_count_], weight_count_, row);
    const float rest[] = {
        lever.x, lever.y, lever.z, -n.x, -n.y, -n.z, dot(n, pull.point - mean_[pull.vertex])};
    std::copy(std::begin(rest), std::end(rest), row + weight_count_);
  }
  gram.flush();

  LinearSystem system(kPose + weight_count_);
  std::vector<double> scales(system.unknowns() + 1, 1.0);
  std::copy(mode_scales_.begin(), mode_scales_.end(), scales.begin() + kPose);
  const auto column_of = [&](size_t i) {
    return i < kPose ? weight_count_ + i : i < system.unknowns() ? i - kPose : i;
  };
  for (size_t i = 0; i <= system.unknowns(); ++i) {
    for (size_t j = i; j <= system.unknowns(); ++j) {
      system.at(i, j) = gram.at(column_of(i), column_of(j)) * scales[i] * scales[j];
    }
  }
  return system;
}

void ModelFitter::solve(LinearSystem system, Fit& fit) const {
  const size_t before_expression = system.unknowns() - prior_.size();
  // Slight damping of the motion, and the standard normal prior of identity.
  for (size_t i = 0; i < before_expression; ++i) system.at(i, i) += i < 3 ? 10 : i < 6 ? 0.01 : 1;
  system.eliminate(before_expression);
  std::vector<double> x(system.unknowns());
  double surprise =
      prior_.solve(system.remainder(before_expression), {&x[before_expression], prior_.size()});
  system.back_substitute(before_expression, x);

  for (size_t i = kPose; i < before_expression; ++i) surprise += x[i] * x[i];
  fit.surprise = static_cast<float>(surprise);
  fit.pose =
      fit.pose.then(Vec3d{x[0], x[1], x[2]}.as<float>(), Vec3d{x[3], x[4], x[5]}.as<float>());
  for (size_t k = 0; k < weight_count_; ++k) fit.weights[k] = static_cast<float>(x[kPose + k]);
}

}  // namespace nasion::face
