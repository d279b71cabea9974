#include "nasion/surface/spin_image.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/math/holes.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/spatial/detail/morton.h"
#include "nasion/surface/detail/bilinear_histogram.h"

namespace nasion {
namespace {

using Floats = Lanes<float>;
constexpr int kMaxBins = 256;  // a side; the histogram's sums then take 4 MB
// In radii from zero. Nearer than this, a coordinate's coarse part alone places it well in a bin.
constexpr double kMaxCoarseDistance = 50;
// In blocks of points read: the work worth starting a thread for, and an image's fixed cost.
constexpr size_t kBlocksPerThread = 40000;
constexpr size_t kBlocksPerEmptyImage = 128;

void check_shape(double radius, int bins) {
  if (!(radius > 1e-30 && radius < 1e30)) {
    throw std::invalid_argument("radius must be a positive, finite number");
  }
  if (bins < 2 || bins > kMaxBins) throw std::invalid_argument("bins must be from 2 to 256");
}

}  // namespace

SpinImager::SpinImager(Span<const Vec3f> points, bool sorted) { store(points, sorted); }
SpinImager::SpinImager(Span<const Vec3d> points, bool sorted) { store(points, sorted); }

template <class T>
void SpinImager::store(Span<const Vec3<T>> points, bool sorted) {
  const std::vector<MortonKey> order = sorted ? morton_order(points) : unsorted_keys(points);
  blocks_.resize((order.size() + kBlockSize - 1) / kBlockSize);
  spheres_.resize((blocks_.size() + kSpheres - 1) / kSpheres);
  if (!spheres_.empty()) std::fill_n(spheres_.back().radius, kSpheres, NAN);
  for (size_t b = 0; b < blocks_.size(); ++b) {
    checkpoint_at(b);
    Block& block = blocks_[b];
    Box<double> box;
    const size_t count = std::min(kBlockSize, order.size() - b * kBlockSize);
    for (size_t i = 0; i < count; ++i) {
      const Vec3d point = points[order[b * kBlockSize + i].index].template as<double>();
      box.add(point);
      for (int axis = 0; axis < 3; ++axis) {
        block.coarse[axis][i] = static_cast<float>(point[axis]);
        block.fine[axis][i] = static_cast<float>(point[axis] - block.coarse[axis][i]);
      }
    }
    std::fill(block.coarse[0] + count, block.coarse[0] + kBlockSize, kInfinity<float>);
    Spheres& spheres = spheres_[b / kSpheres];
    const size_t i = b % kSpheres;
    spheres.x[i] = box.center().x, spheres.y[i] = box.center().y, spheres.z[i] = box.center().z;
    spheres.radius[i] = norm(box.high - box.low) / 2;
  }
}

// What one image leaves for the next.
struct SpinImager::Workspace {
  BilinearHistogram histogram;
  std::vector<std::uint32_t> nearby;
};

void SpinImager::image(const Vec3d& origin, const Vec3d& normal, double radius, int bins,
                       Span<float> out) const {
  check_shape(radius, bins);
  if (out.size() != size_t(bins * bins)) throw std::invalid_argument("an image has bins^2 values");
  std::fill(out.begin(), out.end(), 0.0f);
  Workspace workspace{BilinearHistogram(bins), {}};
  add_image(origin, normal, radius, bins, workspace, out);
}

void SpinImager::add_image(const Vec3d& origin, const Vec3d& normal, double radius, int bins,
                           Workspace& workspace, Span<float> out) const {
  if (is_hole(origin) || is_hole(normal) || squared_norm(normal) == 0) return;

  // Axes scaled so that a point's coordinates on them are in bins.
  const Vec3d up = normalized(normal);
  const Vec3d side = normalized(cross(up, std::abs(up.x) < 0.5 ? Vec3d{1, 0, 0} : Vec3d{0, 1, 0}));
  const float last = static_cast<float>(bins - 1);
  const Packet<float> row_axis = broadcast((up * (last / (2 * radius))).as<float>());
  const Packet<float> u_axis = broadcast((side * (last / radius)).as<float>());
  const Packet<float> v_axis = broadcast((cross(up, side) * (last / radius)).as<float>());
  const Packet<float> coarse_origin = broadcast(origin.as<float>());
  const Packet<float> fine_origin =
      broadcast((origin - origin.as<float>().as<double>()).as<float>());

  const bool is_far = norm(origin) > kMaxCoarseDistance * radius;

  auto& [histogram, nearby] = workspace;
  nearby.clear();  // the blocks that reach the cylinder
  using Doubles = Lanes<double>;
  for (std::uint32_t first = 0; first < blocks_.size(); first += Doubles::size) {
    const Spheres& spheres = spheres_[first / kSpheres];
    const auto load = [&](const double* all) {
      return Doubles::load_aligned(all + first % kSpheres);
    };
    const Packet<double> offset =
        Packet<double>{load(spheres.x), load(spheres.y), load(spheres.z)} - broadcast(origin);
    const Doubles height = dot(offset, broadcast(up)), limit = load(spheres.radius) + radius;
    const auto reaches =
        max(height * height, squared_norm(offset) - height * height) <= limit * limit;
    for (auto rest = static_cast<std::uint32_t>(reaches.mask()); rest; rest &= rest - 1) {
      nearby.push_back(first + lowest_bit(rest));
    }
  }

  for (const std::uint32_t b : nearby) {
    for (size_t i = 0; i < kBlockSize; i += Floats::size) {
      const auto load = [i](const float (&axes)[3][kBlockSize]) {
        return Packet<float>{Floats::load_aligned(axes[0] + i), Floats::load_aligned(axes[1] + i),
                             Floats::load_aligned(axes[2] + i)};
      };
      Packet<float> offset = load(blocks_[b].coarse) - coarse_origin;
      if (is_far) offset += load(blocks_[b].fine) - fine_origin;
      const Floats u = dot(offset, u_axis), v = dot(offset, v_axis);
      const Floats column = sqrt(u * u + v * v), row = dot(offset, row_axis) + last / 2;
      histogram.add(row, column, (column < last) & (row > 0) & (row < last));
    }
  }
  histogram.write(out);
}

std::vector<float> SpinImager::images(Span<const Vec3d> origins, Span<const Vec3d> normals,
                                      double radius, int bins) const {
  check_shape(radius, bins);
  if (origins.size() != normals.size()) throw std::invalid_argument("each origin needs one normal");
  const size_t size = bins * bins;
  auto all = filled_vector<float>(origins.size() * size);
  const size_t images_per_thread = 1 + kBlocksPerThread / (blocks_.size() + kBlocksPerEmptyImage);
  parallel_for(origins.size(), images_per_thread, [&](size_t begin, size_t end) {
    Workspace workspace{BilinearHistogram(bins), {}};
    for (size_t i = begin; i < end; ++i) {
      add_image(origins[i], normals[i], radius, bins, workspace, {&all[i * size], size});
    }
  });
  return all;
}

}  // namespace nasion
