#include "nasion/registration/icp.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "nasion/math/errors.h"
#include "nasion/registration/icp_normals.h"
#include "nasion/registration/icp_pairing.h"

namespace nasion {
namespace {

constexpr size_t kSmallestSample = 300, kSampleGrowth = 8;
constexpr double kLongestStretch = 8;
constexpr double kRoundingError = 1e-13;

void check(const IcpTarget& target, const IcpSettings& settings) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw std::invalid_argument(message);
  };
  require(settings.max_iterations >= 0, "max_iterations must not be negative");
  require(settings.tolerance >= 0, "tolerance must be 0 or more");
  require(settings.max_distance > 0, "max_distance must be positive");
  require(settings.trim >= 0 && settings.trim < 1, "trim must be from 0 to below 1");
  require(is_rigid(settings.initial),
          "initial must be rigid, and this one mirrors, scales or shears; "
          "apply that to the source points instead");
  require(target.normals.empty() || target.normals.size() == target.tree.point_count(),
          "target_normals must hold one normal a target point");
}

// Barzilai and Borwein's rule: steps that shrink by a steady ratio sum to this multiple of the
// latest. `last` was itself taken `last_stretch` times.
double stretch_of(const Step& step, const Step& last, double last_stretch) {
  const double shrinkage = 1 - dot(step, last) / dot(last, last);
  return std::clamp(shrinkage > 0 ? last_stretch / shrinkage : 2 * last_stretch, 1.0,
                    std::min(2 * last_stretch, kLongestStretch));
}

class Registration {
 public:
  Registration(const IcpTarget& target, const IcpSettings& settings)
      : target_(target), settings_(settings), result_{settings.initial, 0, 0, 0, false} {}

  // Takes steps until one is shorter than the tolerance or `limit` have been taken in all.
  void iterate(Pairing& pairing, double tolerance, int limit) {
    const bool accelerate = tolerance > 0 && settings_.metric == Metric::kPoint;
    Rigid3d& pose = result_.target_from_source;
    Step last;
    double stretch = 1;
    result_.converged = degenerate_ = false;
    for (pairing.update(pose, pace_); result_.iterations < limit && has_enough(pairing);) {
      const Step step = solve(pairing);
      stretch = accelerate && last.length() > 0 ? stretch_of(step, last, stretch) : 1;
      pose = step.transform(stretch) * pose;
      last = step;
      ++result_.iterations;
      degenerate_ = step.degenerate;
      pace_ = step.length() * stretch;
      result_.converged = pace_ <= std::max(tolerance, kRoundingError) * step.spread;
      pairing.update(pose, pace_);
      if (result_.converged && tolerance > 0) break;
    }
  }

  int iterations() const { return result_.iterations; }

  IcpResult finish(const Pairing& pairing) {
    result_.pairs = pairing.matches().size();
    if (!has_enough(pairing)) {
      const bool gated = settings_.max_distance < kInfinity<double>;
      throw FitError("too few pairs: ICP needs " + std::to_string(fewest_pairs()) + ", and has " +
                     std::to_string(result_.pairs) + (gated ? " within max_distance" : ""));
    }
    if (degenerate_) {
      throw FitError(
          settings_.metric == Metric::kPoint
              ? "the fit is degenerate: paired points on a line don't fix a rotation"
              : "the fit is degenerate: the surfaces can slide, as planes or spheres do");
    }
    result_.rms = pairing.rms();
    return result_;
  }

 private:
  size_t fewest_pairs() const { return settings_.metric == Metric::kPoint ? 3 : 6; }
  bool has_enough(const Pairing& pairing) const {
    return pairing.matches().size() >= fewest_pairs();
  }

  Step solve(const Pairing& pairing) {
    if (settings_.metric == Metric::kPoint) {
      return point_to_point_step(pairing.moved(), target_.tree.entries(), pairing.matches());
    }
    if (!normals_) normals_.emplace(target_, settings_.tolerance > 0);
    return point_to_plane_step(pairing.moved(), target_.tree.entries(),
                               normals_->covering(pairing.matches()), pairing.matches());
  }

  const IcpTarget& target_;
  const IcpSettings& settings_;
  IcpResult result_;
  double pace_ = kInfinity<double>;  // the length of the last step
  bool degenerate_ = false;
  std::optional<TargetNormals> normals_;
};

// Evenly spaced along the Morton curve, and so over the surface.
std::vector<MortonKey> sample_of(Span<const MortonKey> order, size_t size) {
  std::vector<MortonKey> sample(size);
  for (size_t i = 0; i < size; ++i) sample[i] = order[(2 * i + 1) * order.size() / (2 * size)];
  return sample;
}

}  // namespace

IcpResult icp(Span<const Vec3d> source, const IcpTarget& target, const IcpSettings& settings) {
  check(target, settings);
  const std::vector<MortonKey> order = morton_order(source);
  Registration registration(target, settings);
  for (size_t size = kSmallestSample; settings.tolerance > 0 && 2 * size < order.size();
       size *= kSampleGrowth) {
    Pairing pairing(source, sample_of(order, size), target, settings);
    const int spare = settings.max_iterations - registration.iterations();
    const double tolerance = std::max(settings.tolerance, 0.3 / static_cast<double>(size));
    registration.iterate(pairing, tolerance, registration.iterations() + spare / 2);
  }
  Pairing pairing(source, order, target, settings);
  registration.iterate(pairing, settings.tolerance, settings.max_iterations);
  return registration.finish(pairing);
}

}  // namespace nasion
