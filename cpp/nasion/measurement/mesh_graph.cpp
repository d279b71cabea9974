#include "nasion/measurement/mesh_graph.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>
#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/surface/edges.h"

namespace nasion::measurement {

MeshGraph::MeshGraph(Span<const Vec3f> points, Span<const Triangle> triangles)
    : starts_(points.size() + 1) {
  check_triangles(triangles, points.size());
  const std::vector<Edge> edges = find_edges(triangles);
  for (const Edge& edge : edges) ++starts_[edge.from + 1], ++starts_[edge.to + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  links_.resize(starts_.back());
  std::vector<size_t> next = starts_;
  for (const Edge& edge : edges) {
    const float length = norm(points[edge.from] - points[edge.to]);
    links_[next[edge.from]++] = {edge.to, length};
    links_[next[edge.to]++] = {edge.from, length};
  }
}

void MeshGraph::check_size(size_t count) const {
  if (count != size()) throw std::invalid_argument("each vertex needs one value");
}

std::vector<float> MeshGraph::smoothed(Span<const float> values, int rounds) const {
  check_size(values.size());
  // Zeros stand for NaN, so that the rounds need no test.
  std::vector<float> now(size()), next(size()), shares(size());
  for (size_t v = 0; v < size(); ++v) {
    if (std::isnan(values[v])) continue;
    float count = 1;
    for (const Link& link : links(v)) count += !std::isnan(values[link.to]);
    now[v] = values[v], shares[v] = 1 / count;
  }
  for (int round = 0; round < rounds; ++round) {
    checkpoint(links_.size());
    for (size_t v = 0; v < size(); ++v) {
      float sum = now[v];
      for (const Link& link : links(v)) sum += now[link.to];
      next[v] = sum * shares[v];
    }
    now.swap(next);
  }
  for (size_t v = 0; v < size(); ++v) {
    if (std::isnan(values[v])) now[v] = values[v];
  }
  return now;
}

std::vector<float> MeshGraph::slopes(Span<const float> values) const {
  check_size(values.size());
  std::vector<float> steepest(size());
  for (size_t v = 0; v < size(); ++v) {
    for (const Link& link : links(v)) {
      const float slope = std::abs(values[link.to] - values[v]) / link.length;
      if (slope > steepest[v]) steepest[v] = slope;
    }
  }
  return steepest;
}

std::vector<float> MeshGraph::distances(Mask sources, Mask passable, float limit) const {
  check_size(sources.size()), check_size(passable.size());
  using Entry = std::pair<float, std::int32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
  std::vector<float> least(size(), std::numeric_limits<float>::infinity());
  const auto spread = [&](size_t from) {
    for (const Link& link : links(from)) {
      const float distance = least[from] + link.length;
      if (passable[link.to] && distance <= limit && distance < least[link.to])
        front.emplace(least[link.to] = distance, link.to);
    }
  };
  for (size_t v = 0; v < size(); ++v) {
    if (sources[v]) least[v] = 0;
  }
  for (size_t v = 0; v < size(); ++v) {
    if (sources[v]) spread(v);
  }
  for (size_t step = 0; !front.empty(); ++step) {
    checkpoint_at(step);
    const auto [distance, vertex] = front.top();
    front.pop();
    if (distance == least[vertex]) spread(vertex);
  }
  return least;
}

std::vector<std::int32_t> MeshGraph::summits(Span<const float> heights, float min_pass) const {
  check_size(heights.size());
  std::vector<std::int32_t> order, parents(size(), -1);
  for (size_t v = 0; v < size(); ++v) {
    if (!std::isnan(heights[v])) order.push_back(static_cast<std::int32_t>(v));
  }
  const auto is_higher = [&](std::int32_t a, std::int32_t b) {
    return heights[a] > heights[b] || (heights[a] == heights[b] && a < b);
  };
  std::sort(order.begin(), order.end(), is_higher);
  const auto summit_of = [&](std::int32_t v) {
    while (parents[v] != v) v = parents[v] = parents[parents[v]];
    return v;
  };
  for (const std::int32_t v : order) {
    checkpoint_at(v);
    std::int32_t uphill = v;
    for (const Link& link : links(v)) {
      if (parents[link.to] >= 0 && is_higher(link.to, uphill)) uphill = link.to;
    }
    parents[v] = uphill;
    for (const Link& link : links(v)) {
      if (parents[link.to] < 0) continue;
      std::int32_t higher = summit_of(v), lower = summit_of(link.to);
      if (is_higher(lower, higher)) std::swap(higher, lower);
      if (heights[v] > min_pass * heights[lower]) parents[lower] = higher;
    }
  }
  for (const std::int32_t v : order) parents[v] = summit_of(v);
  return parents;
}

}  // namespace nasion::measurement
