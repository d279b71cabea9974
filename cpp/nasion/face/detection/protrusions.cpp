#include <numeric>

#include "nasion/face/detection/candidates.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
constexpr float kSurroundings = 24, kPatch = 9;  // millimetres
constexpr float kLeastJut = 3, kLeastSupport = 6, kLeastPatch = 1.7f;

// The points, grouped by cells as wide as their surroundings.
class Neighbourhoods {
 public:
  explicit Neighbourhoods(Span<const Vec3f> unsorted) : cells_(kSurroundings, unsorted.size() / 4) {
    std::vector<std::int32_t> cell_of(unsorted.size());
    for (size_t i = 0; i < unsorted.size(); ++i) cell_of[i] = cells_.add(cells_.key(unsorted[i]));
    starts_.resize(cells_.size() + 1);
    for (const std::int32_t cell : cell_of) ++starts_[cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    points.resize(unsorted.size());
    for (size_t i = unsorted.size(); i-- > 0;) points[--starts_[cell_of[i]]] = unsorted[i];
  }

  // Calls visit(first, end, around) for runs of points that fill a vector at most, where `around`
  // lists the ranges of points in the 27 cells about them.
  template <class Visit>
  void for_each_run(const Visit& visit) const {
    parallel_for(cells_.size(), 1024, [&](size_t first_cell, size_t end_cell) {
      std::vector<std::pair<size_t, size_t>> around;
      for (size_t cell = first_cell; cell < end_cell; ++cell) {
        around.clear();
        cells_.around(cells_.key(points[starts_[cell]]), [&](std::int32_t near) {
          around.emplace_back(starts_[near], starts_[near + 1]);
        });
        for (size_t first = starts_[cell]; first < starts_[cell + 1]; first += Real::size) {
          visit(first, std::min(first + Real::size, starts_[cell + 1]), around);
        }
      }
    });
  }

  Packet<float> packet(size_t first, size_t end) const {
    return gather<float>([&](size_t lane) { return points[std::min(first + lane, end - 1)]; });
  }

  std::vector<Vec3f> points;

 private:
  Cells cells_;
  std::vector<size_t> starts_;
};

// A weighted sum of offsets, whose weights fall to zero at a radius.
struct Centre {
  Packet<float> sum = broadcast(Vec3f{});
  Real total{0};

  void add(const Packet<float>& offset, const Real& squared_distance, float radius) {
    const Real weight = max(Real(0), radius * radius - squared_distance);
    sum += offset * weight, total += weight;
  }
};

// For each point, the centre of the patch about it, which averages out noise, and how that juts
// from the centre of its surroundings. The jut is zero where there are hardly any.
std::vector<Candidate> juts(const Neighbourhoods& cloud) {
  std::vector<Candidate> result(cloud.points.size());
  cloud.for_each_run([&](size_t first, size_t end, const auto& around) {
    const Packet<float> here = cloud.packet(first, end);
    Centre patch, wide;
    for (const auto& [from, to] : around) {
      for (size_t i = from; i < to; ++i) {
        const Packet<float> offset = broadcast(cloud.points[i]) - here;
        const Real squared = squared_norm(offset);
        patch.add(offset, squared, kPatch), wide.add(offset, squared, kSurroundings);
      }
    }
    const auto supported = (wide.total > kLeastSupport * kSurroundings * kSurroundings) &
                           (patch.total > kLeastPatch * kPatch * kPatch);
    const Packet<float> centre = patch.sum / patch.total, point = here + centre;
    const Packet<float> jut =
        (centre - wide.sum / wide.total) * select(supported, Real(1), Real(0));
    const auto x = unpack(point.x), y = unpack(point.y), z = unpack(point.z);
    const auto u = unpack(jut.x), v = unpack(jut.y), w = unpack(jut.z);
    for (size_t i = 0; i < end - first; ++i) {
      result[first + i] = {{x[i], y[i], z[i]}, {u[i], v[i], w[i]}};
    }
  });
  return result;
}

}  // namespace

std::vector<Candidate> jutting_points(Span<const Vec3f> points, float apart, size_t most) {
  const Neighbourhoods cloud(points);
  const std::vector<Candidate> jut = juts(cloud);
  std::vector<float> length(jut.size()), greatest_near(jut.size(), kInfinity<float>);
  for (size_t i = 0; i < jut.size(); ++i) length[i] = norm(jut[i].axis);

  cloud.for_each_run([&](size_t first, size_t end, const auto& around) {
    if (*std::max_element(&length[first], &length[first] + (end - first)) < kLeastJut) return;
    const Packet<float> here = cloud.packet(first, end);
    Real greatest(kLeastJut);
    for (const auto& [from, to] : around) {
      for (size_t i = from; i < to; ++i) {
        const auto near = squared_norm(here - broadcast(cloud.points[i])) < apart * apart;
        greatest = max(greatest, select(near, Real(length[i]), Real(0)));
      }
    }
    std::copy_n(unpack(greatest).begin(), end - first, &greatest_near[first]);
  });

  std::vector<size_t> peaks;
  for (size_t i = 0; i < jut.size(); ++i) {
    if (length[i] >= greatest_near[i]) peaks.push_back(i);
  }
  std::stable_sort(peaks.begin(), peaks.end(),
                   [&](size_t a, size_t b) { return length[a] > length[b]; });
  peaks.resize(std::min(peaks.size(), most));
  std::vector<Candidate> candidates;
  for (const size_t i : peaks) candidates.push_back({jut[i].point, jut[i].axis / length[i]});
  return candidates;
}

}  // namespace nasion::face
