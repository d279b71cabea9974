#include "nasion/registration/icp.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "nasion/math/errors.h"
#include "nasion/registration/detail/icp_correspondences.h"
#include "nasion/registration/detail/icp_normals.h"

namespace nasion {
namespace {

// Coarse to fine: the first steps use a sample of the source, which grows level by level.
constexpr size_t kMinSampleSize = 300;  // points; fifty for each unknown
constexpr size_t kSampleGrowth = 8;     // so that all earlier levels cost little beside the next
// A sample's tolerance is this over its size: a small one can't place the source finely.
constexpr double kSampleTolerance = 0.3;

// A lengthened step can overshoot, so its scale is bounded, and rises gradually.
constexpr double kMaxStepScale = 8;
constexpr double kMaxScaleGrowth = 2;  // from one step to the next

constexpr double kRoundingError = 1e-13;  // of the RMS radius; a shorter step is no step

void check(const IcpTarget& target, const IcpOptions& options) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw std::invalid_argument(message);
  };
  require(options.max_iterations >= 0, "max_iterations must not be negative");
  require(options.tolerance >= 0, "tolerance must be 0 or more");
  require(options.max_correspondence_distance > 0, "max_distance must be positive");
  require(options.trim >= 0 && options.trim < 1, "trim must be from 0 to below 1");
  require(is_rigid(options.initial),
          "initial must be rigid, and this one mirrors, scales or shears; "
          "apply that to the source points instead");
  require(target.normals.empty() || target.normals.size() == target.tree.point_count(),
          "target_normals must hold one normal a target point");
}

// Steps that shrink by a steady ratio sum to this multiple of the latest. `last` was itself taken
// `last_scale` times. Barzilai and Borwein, "Two-point step size gradient methods", 1988.
double barzilai_borwein_scale(const IcpStep& step, const IcpStep& last, double last_scale) {
  const double shrinkage = 1 - dot(step, last) / dot(last, last);
  return std::clamp(shrinkage > 0 ? last_scale / shrinkage : kMaxScaleGrowth * last_scale, 1.0,
                    std::min(kMaxScaleGrowth * last_scale, kMaxStepScale));
}

class IcpLoop {
 public:
  IcpLoop(const IcpTarget& target, const IcpOptions& options)
      : target_(target), options_(options), result_{options.initial, 0, 0, 0, false} {}

  // Takes steps until one is shorter than the tolerance or `limit` have been taken in all.
  void iterate(CorrespondenceSearch& search, double tolerance, int limit) {
    const bool accelerate = tolerance > 0 && options_.metric == IcpMetric::kPointToPoint;
    Rigid3d& pose = result_.target_from_source;
    IcpStep last;
    double step_scale = 1;
    result_.converged = degenerate_ = false;
    search.update(pose, last_motion_);
    while (result_.iterations < limit && has_enough(search)) {
      const IcpStep step = solve(search);
      step_scale =
          accelerate && last.length() > 0 ? barzilai_borwein_scale(step, last, step_scale) : 1;
      pose = step.transform(step_scale) * pose;
      last = step;
      ++result_.iterations;
      degenerate_ = step.degenerate;
      last_motion_ = step.length() * step_scale;
      result_.converged = last_motion_ <= std::max(tolerance, kRoundingError) * step.rms_radius;
      search.update(pose, last_motion_);
      if (result_.converged && tolerance > 0) break;
    }
  }

  int iterations() const { return result_.iterations; }

  IcpResult finish(const CorrespondenceSearch& search) {
    result_.pairs = search.correspondences().size();
    if (!has_enough(search)) {
      const bool gated = options_.max_correspondence_distance < kInfinity<double>;
      throw FitError("too few pairs: ICP needs " + std::to_string(min_pairs()) + ", and has " +
                     std::to_string(result_.pairs) + (gated ? " within max_distance" : ""));
    }
    if (degenerate_) {
      throw FitError(
          options_.metric == IcpMetric::kPointToPoint
              ? "the fit is degenerate: paired points on a line don't fix a rotation"
              : "the fit is degenerate: the surfaces can slide, as planes or spheres do");
    }
    result_.rms = search.rms();
    return result_;
  }

 private:
  size_t min_pairs() const { return options_.metric == IcpMetric::kPointToPoint ? 3 : 6; }
  bool has_enough(const CorrespondenceSearch& search) const {
    return search.correspondences().size() >= min_pairs();
  }

  IcpStep solve(const CorrespondenceSearch& search) {
    if (options_.metric == IcpMetric::kPointToPoint) {
      return point_to_point_step(search.transformed(), target_.tree.entries(),
                                 search.correspondences());
    }
    if (!normals_) normals_.emplace(target_, options_.tolerance > 0);
    return point_to_plane_step(search.transformed(), target_.tree.entries(),
                               normals_->for_targets_of(search.correspondences()),
                               search.correspondences());
  }

  const IcpTarget& target_;
  const IcpOptions& options_;
  IcpResult result_;
  double last_motion_ = kInfinity<double>;  // the length of the last step
  bool degenerate_ = false;
  std::optional<TargetNormals> normals_;
};

// Evenly spaced along the Morton curve, and so over the surface.
std::vector<MortonKey> uniform_sample(Span<const MortonKey> order, size_t size) {
  std::vector<MortonKey> sample(size);
  for (size_t i = 0; i < size; ++i) sample[i] = order[(2 * i + 1) * order.size() / (2 * size)];
  return sample;
}

}  // namespace

IcpResult icp(Span<const Vec3d> source, const IcpTarget& target, const IcpOptions& options) {
  check(target, options);
  const std::vector<MortonKey> order = morton_order(source);
  IcpLoop loop(target, options);
  for (size_t size = kMinSampleSize; options.tolerance > 0 && 2 * size < order.size();
       size *= kSampleGrowth) {
    CorrespondenceSearch search(source, uniform_sample(order, size), target, options);
    // A level may spend half of the steps that remain, so that the full cloud always gets some.
    const int remaining = options.max_iterations - loop.iterations();
    const double tolerance =
        std::max(options.tolerance, kSampleTolerance / static_cast<double>(size));
    loop.iterate(search, tolerance, loop.iterations() + remaining / 2);
  }
  CorrespondenceSearch search(source, order, target, options);
  loop.iterate(search, options.tolerance, options.max_iterations);
  return loop.finish(search);
}

}  // namespace nasion
