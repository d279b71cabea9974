#include "nasion/registration/projective_icp.h"

#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"

namespace nasion {
namespace {

using Floats = Lanes<float>;
using Step = std::array<float, 6>;     // a small rotation, then a shift
constexpr size_t kPointMultiple = 16;  // the widest vector

struct Motion {
  Vec3f x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, shift{0, 0, 0};  // the rotation's columns

  void advance(const Step& step) {
    // Cayley's form is an exact rotation, and needs no sine.
    const Vec3f half{step[0] / 2, step[1] / 2, step[2] / 2};
    const float factor = 2 / (1 + squared_norm(half));
    for (Vec3f* v : {&x, &y, &z, &shift}) *v += cross(half, *v + cross(half, *v)) * factor;
    shift += Vec3f{step[3], step[4], step[5]};
  }
};

class NormalEquations {
 public:
  NormalEquations() { sums_.fill(Floats(0.0f)); }

  void add(const Packet<float>& point, const Packet<float>& normal, Floats residual,
           Floats weight) {
    const Packet<float> arm = cross(point, normal);
    const Floats row[7] = {arm.x, arm.y, arm.z, normal.x, normal.y, normal.z, -residual};
    for (int i = 0, k = 0; i < 6; ++i) {
      const Floats weighted = weight * row[i];
      for (int j = i; j < 7; ++j) sums_[k++] += weighted * row[j];
    }
  }

  // Slight damping keeps a motion that the pairs don't fix at zero, and every pivot positive.
  Step solve() const {
    double m[6][7];
    for (int i = 0, k = 0; i < 6; ++i) {
      for (int j = i; j < 7; ++j) m[i][j] = reduce_add(sums_[k++]);
      m[i][i] = m[i][i] * 1.001 + 0.01;
    }
    for (int i = 0; i < 6; ++i) {
      for (int below = i + 1; below < 6; ++below) {
        const double factor = m[i][below] / m[i][i];
        for (int j = below; j < 7; ++j) m[below][j] -= factor * m[i][j];
      }
    }
    Step step{};
    for (int i = 5; i >= 0; --i) {
      for (int j = i + 1; j < 6; ++j) m[i][6] -= m[i][j] * step[j];
      step[i] = static_cast<float>(m[i][6] / m[i][i]);
    }
    return step;
  }

 private:
  std::array<Floats, 27> sums_;
};

// Calls visit(point, normal, residual, weight) on each packet of moved points, in each channel.
// Lanes without a partner hold zeros.
template <class Visit>
void for_each_pair(const RangeIcpProblem& problem, const float* source, const float* target,
                   size_t point_count, const Motion& motion, const Visit& visit) {
  const size_t pixels = problem.rows * problem.columns;
  const float width = static_cast<float>(problem.columns),
              height = static_cast<float>(problem.rows);
  for (size_t i = 0; i < point_count; i += Floats::size) {
    const auto load = [&](size_t field) {
      return Floats::load_unaligned(source + field * problem.point_count + i);
    };
    const Packet<float> point = broadcast(motion.x) * load(0) + broadcast(motion.y) * load(1) +
                                broadcast(motion.z) * load(2) + broadcast(motion.shift);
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

RangeIcpFit fit(const RangeIcpProblem& problem, const float* source, const float* target) {
  const float scale2 = problem.scale * problem.scale;
  Motion motion;
  for (int iteration = 0; iteration < problem.iterations; ++iteration) {
    checkpoint(problem.steering_points);
    NormalEquations equations;
    for_each_pair(problem, source, target, problem.steering_points, motion,
                  [&](const auto& point, const auto& normal, Floats residual, Floats weight) {
                    const Floats cauchy = scale2 / (scale2 + residual * residual);
                    equations.add(point, normal, residual, weight * cauchy);
                  });
    motion.advance(equations.solve());
  }
  Floats loss(0.0f), overlap(0.0f);
  for_each_pair(problem, source, target, problem.point_count, motion,
                [&](const auto&, const auto&, Floats residual, Floats weight) {
                  loss += weight * residual * residual / (scale2 + residual * residual);
                  overlap += weight;
                });
  const float channels = static_cast<float>(problem.channels);
  return {reduce_add(loss) / channels, reduce_add(overlap) / channels};
}

}  // namespace

std::vector<RangeIcpFit> range_icp(const RangeIcpProblem& problem) {
  const size_t pixels = problem.rows * problem.columns;
  const size_t source_size = (4 + problem.channels) * problem.point_count;
  const size_t target_size = 4 * problem.channels * pixels;
  // Pixel numbers are worked out in single precision, which is exact up to 2²⁴.
  if (source_size == 0 || target_size == 0 || pixels > size_t{1} << 24 ||
      problem.sources.size() != problem.source_count * source_size ||
      problem.targets.size() != problem.target_count * target_size) {
    throw std::invalid_argument("the sources and targets don't have the stated sizes");
  }
  if (problem.point_count % kPointMultiple || problem.steering_points % kPointMultiple ||
      problem.steering_points > problem.point_count) {
    throw std::invalid_argument("points come in multiples of 16, and at most all of them steer");
  }
  std::vector<RangeIcpFit> fits(problem.source_count * problem.target_count);
  // All sources meet one target while its image is in the cache.
  parallel_for(fits.size(), 64, [&](size_t begin, size_t end) {
    for (size_t pair = begin; pair < end; ++pair) {
      const size_t source = pair % problem.source_count, target = pair / problem.source_count;
      fits[source * problem.target_count + target] = fit(
          problem, &problem.sources[source * source_size], &problem.targets[target * target_size]);
    }
  });
  return fits;
}

}  // namespace nasion
