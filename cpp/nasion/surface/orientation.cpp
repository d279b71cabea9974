#include "nasion/surface/orientation.h"

#include <algorithm>
#include <vector>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

constexpr std::int32_t kUnreached = -1;

// Hands out links by how nearly parallel their normals are, in a few buckets, at constant cost.
class BucketQueue {
 public:
  struct Link {
    std::int32_t from, to;
  };

  explicit BucketQueue(size_t point_count) : best_bucket_(point_count, kBuckets) {}

  // Whether a link to the point could still be queued. On a smooth surface most points' first link
  // is as good as any, so asking this first saves nearly all of the cosines.
  bool is_open(std::int32_t point) const { return best_bucket_[point] > 0; }
  void close(std::int32_t point) { best_bucket_[point] = 0; }

  void push(const Link& link, double cosine) {
    const int bucket =
        static_cast<int>(std::clamp(1 - std::abs(cosine), 0.0, 1.0) * (kBuckets - 1));
    if (bucket >= best_bucket_[link.to]) return;
    best_bucket_[link.to] = static_cast<std::uint8_t>(bucket);
    links_[bucket].push_back(link);
    first_ = std::min(first_, bucket);
  }

  bool pop(Link& link) {
    while (first_ < kBuckets && links_[first_].empty()) ++first_;
    if (first_ == kBuckets) return false;
    link = links_[first_].back();
    links_[first_].pop_back();
    return true;
  }

 private:
  static constexpr int kBuckets = 64;  // even steps of the cosine; the order need only be rough
  std::vector<Link> links_[kBuckets];
  std::vector<std::uint8_t> best_bucket_;
  int first_ = kBuckets;
};

// Makes neighbours agree, and numbers each point's component. Points without a normal get none.
std::vector<std::int32_t> propagate(Span<const std::int32_t> graph, Span<Vec3d> normals) {
  const size_t width = graph.size() / normals.size();
  std::vector<std::int32_t> component(normals.size(), kUnreached);
  const auto neighbors = [&](size_t i) {
    return Span<const std::int32_t>(&graph[i * width], width);
  };
  const auto has_normal = [&](std::int32_t i) { return squared_norm(normals[i]) > 0; };
  BucketQueue queue(normals.size());
  std::vector<std::int32_t> open(width);
  std::int32_t components = 0;
  size_t reached = 0;
  for (std::int32_t seed = 0; seed < static_cast<std::int32_t>(normals.size()); ++seed) {
    if (component[seed] != kUnreached || !has_normal(seed)) continue;
    // A stray point is nobody's neighbour, but has neighbours of its own to follow.
    BucketQueue::Link link{seed, seed};
    for (const std::int32_t i : neighbors(seed)) {
      if (link.from == seed && component[i] != kUnreached) link.from = i;
    }
    const std::int32_t label = link.from == seed ? components++ : component[link.from];
    do {
      if (component[link.to] != kUnreached) continue;
      checkpoint_at(reached++);
      component[link.to] = label;
      Vec3d& normal = normals[link.to];
      if (dot(normal, normals[link.from]) < 0) normal = -normal;
      queue.close(link.to);
      size_t open_count = 0;
      for (const std::int32_t i : neighbors(link.to)) {
        open[open_count] = i;
        open_count += queue.is_open(i);
      }
      for (const std::int32_t i : Span<std::int32_t>(open.data(), open_count)) {
        if (has_normal(i)) queue.push({link.to, i}, dot(normal, normals[i]));
      }
    } while (queue.pop(link));
  }
  return component;
}

}  // namespace

void orient_toward(Span<const Vec3d> points, const Vec3d& viewpoint, Span<Vec3d> normals) {
  for (size_t i = 0; i < points.size(); ++i) {
    if (dot(normals[i], viewpoint - points[i]) < 0) normals[i] = -normals[i];
  }
}

void orient_outward(Span<const Vec3d> points, Span<const std::int32_t> graph, Span<Vec3d> normals) {
  if (points.empty()) return;
  const std::vector<std::int32_t> component = propagate(graph, normals);
  struct Component {
    Vec3d sum{};
    double count = 0, outwardness = 0;
  };
  std::vector<Component> components(*std::max_element(component.begin(), component.end()) + 1);
  const auto for_each_point = [&](const auto& visit) {
    for (size_t i = 0; i < points.size(); ++i) {
      if (component[i] != kUnreached) visit(components[component[i]], i);
    }
  };
  for_each_point([&](Component& own, size_t i) { own.sum += points[i], ++own.count; });
  for_each_point([&](Component& own, size_t i) {
    own.outwardness += dot(normals[i], points[i] - own.sum / own.count);
  });
  for_each_point([&](Component& own, size_t i) {
    normals[i] = own.outwardness < 0 ? -normals[i] : normals[i];
  });
}

}  // namespace nasion
