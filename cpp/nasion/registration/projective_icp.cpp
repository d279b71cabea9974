#include "nasion/registration/projective_icp.h"

#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/normal_equations.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"
#include "nasion/math/transform.h"

namespace nasion {
namespace {

using Floats = Lanes<float>;

constexpr size_t kPointMultiple = 16;   // the widest vector
constexpr size_t kPairsPerThread = 64;  // enough work to be worth starting one for
// Levenberg-Marquardt damping of the diagonal, as a factor and in squared pixels. It is slight, and
// keeps a motion that the pairs don't fix at zero.
constexpr double kRelativeDamping = 1.001;
constexpr double kAbsoluteDamping = 0.01;

// The weighted sums of point-to-plane rows, with one partial sum a lane.
class NormalEquations {
 public:
  NormalEquations() { sums_.fill(Floats(0.0f)); }

  void add(const Packet<float>& point, const Packet<float>& normal, Floats residual,
           Floats weight) {
    const Packet<float> moment = cross(point, normal);
    const Floats row[7] = {moment.x, moment.y, moment.z, normal.x, normal.y, normal.z, -residual};
    for (int i = 0, k = 0; i < 6; ++i) {
      const Floats weighted = weight * row[i];
      for (int j = i; j < 7; ++j) sums_[k++] += weighted * row[j];
    }
  }

  // The Gauss-Newton step, or no motion if the sums are not finite.
  Rigid3f solve() const {
    std::array<Vec6, 6> a;
    Vec6 b;
    for (int i = 0, k = 0; i < 6; ++i) {
      for (int j = i; j < 6; ++j) a[j][i] = reduce_add(sums_[k++]);
      b[i] = reduce_add(sums_[k++]);
      a[i][i] = a[i][i] * kRelativeDamping + kAbsoluteDamping;
    }
    const Vec6 x = solve_normal_equations(a, b).value_or(Vec6{});
    return cayley_step(Vec3d{x[0], x[1], x[2]}.as<float>(), Vec3d{x[3], x[4], x[5]}.as<float>());
  }

 private:
  std::array<Floats, 27> sums_;  // the upper triangle by rows, each with its right-hand side
};

// Calls visit(point, normal, residual, weight) on each packet of moved points, in each channel.
// Lanes without a partner hold zeros.
template <class Visit>
void for_each_pair(const ProjectiveIcpProblem& problem, const float* source, const float* target,
                   size_t point_count, const Rigid3f& target_from_source, const Visit& visit) {
  const Mat3<float> axes = target_from_source.rotation.transposed();
  const size_t pixels = problem.rows * problem.columns;
  const float width = static_cast<float>(problem.columns),
              height = static_cast<float>(problem.rows);
  for (size_t i = 0; i < point_count; i += Floats::size) {
    const auto load = [&](size_t field) {
      return Floats::load_unaligned(source + field * problem.point_count + i);
    };
    const Packet<float> point = broadcast(axes.x) * load(0) + broadcast(axes.y) * load(1) +
                                broadcast(axes.z) * load(2) +
                                broadcast(target_from_source.translation);
    const Floats column = floor(point.x + width / 2), row = floor(point.y + height / 2);
    auto paired = (column >= 0.0f) & (column < width) & (row >= 0.0f) & (row < height);
    const auto masked = [&](Floats value) { return select(paired, value, Floats(0.0f)); };
    const auto pixel = to_int(masked(row * width + column));
    for (size_t channel = 0; channel < problem.channels; ++channel) {
      const auto plane = [&](size_t k) {
        return Floats::gather(target + (4 * channel + k) * pixels, pixel);
      };
      const Packet<float> normal{plane(0), plane(1), plane(2)};
      const Floats residual = dot(normal, point) + plane(3) - load(4 + channel);
      paired = paired & !isnan(residual);
      visit(point, Packet<float>{masked(normal.x), masked(normal.y), masked(normal.z)},
            masked(residual), masked(load(3)));
    }
  }
}

ProjectiveIcpFit fit(const ProjectiveIcpProblem& problem, const float* source,
                     const float* target) {
  const float squared_scale = problem.cauchy_scale * problem.cauchy_scale;
  Rigid3f target_from_source;
  for (int iteration = 0; iteration < problem.iterations; ++iteration) {
    checkpoint(problem.alignment_points);
    NormalEquations equations;
    for_each_pair(problem, source, target, problem.alignment_points, target_from_source,
                  [&](const auto& point, const auto& normal, Floats residual, Floats weight) {
                    const Floats cauchy = squared_scale / (squared_scale + residual * residual);
                    equations.add(point, normal, residual, weight * cauchy);
                  });
    target_from_source = equations.solve() * target_from_source;
  }
  Floats loss(0.0f), overlap(0.0f);
  for_each_pair(problem, source, target, problem.point_count, target_from_source,
                [&](const auto&, const auto&, Floats residual, Floats weight) {
                  loss += weight * residual * residual / (squared_scale + residual * residual);
                  overlap += weight;
                });
  const float channels = static_cast<float>(problem.channels);
  return {reduce_add(loss) / channels, reduce_add(overlap) / channels};
}

}  // namespace

std::vector<ProjectiveIcpFit> projective_icp(const ProjectiveIcpProblem& problem) {
  const size_t pixels = problem.rows * problem.columns;
  const size_t source_size = (4 + problem.channels) * problem.point_count;
  const size_t target_size = 4 * problem.channels * pixels;
  // Pixel numbers are worked out in single precision, which is exact up to 2²⁴.
  if (source_size == 0 || target_size == 0 || pixels > size_t{1} << 24 ||
      problem.sources.size() != problem.source_count * source_size ||
      problem.targets.size() != problem.target_count * target_size) {
    throw std::invalid_argument("the sources and targets don't have the stated sizes");
  }
  if (problem.point_count % kPointMultiple || problem.alignment_points % kPointMultiple ||
      problem.alignment_points > problem.point_count) {
    throw std::invalid_argument("points come in multiples of 16, and at most all of them align");
  }
  std::vector<ProjectiveIcpFit> fits(problem.source_count * problem.target_count);
  // All sources meet one target while its image is in the cache.
  parallel_for(fits.size(), kPairsPerThread, [&](size_t begin, size_t end) {
    for (size_t pair = begin; pair < end; ++pair) {
      const size_t source = pair % problem.source_count, target = pair / problem.source_count;
      fits[source * problem.target_count + target] = fit(
          problem, &problem.sources[source * source_size], &problem.targets[target * target_size]);
    }
  });
  return fits;
}

}  // namespace nasion
