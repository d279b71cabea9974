#include "nasion/surface/geodesics.h"

#include <algorithm>
#include <numeric>
#include <queue>

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"

namespace nasion {
namespace {

constexpr std::int32_t kNone = -1;
constexpr double kInset = 1e-8;  // of a triangle: an end on its side would see that side edge-on
constexpr double kSlack = 1 + 1e-12;  // rounding must not let a path lose to itself
constexpr double kMinWidth = 1e-9;  // of a side: a vertex's own paths stand in for narrower windows
constexpr double kFullTurn = 6.283;    // just under 2 pi, so that a flat vertex counts too
constexpr size_t kMaxSteps = 1 << 24;  // about a gigabyte; a path across a face takes thousands

double length(double x, double y) { return std::sqrt(x * x + y * y); }

// Unfolds space about a side: x runs along it, and y is the distance from its line.
struct Side {
  Vec3d start, along;
  double size;

  Side(const Vec3d& from, const Vec3d& to)
      : start(from), along(normalized(to - from)), size(norm(to - from)) {}
  double x(const Vec3d& point) const { return dot(point - start, along); }
  double y(const Vec3d& point) const { return norm(cross(point - start, along)); }
};

// A vertex that has been reached, or a window: the straight paths from one origin that enter a
// triangle through a stretch of its side.
struct Step {
  std::int32_t parent;
  std::int32_t vertex;  // or kNone
  double distance;      // to the vertex, or to the window's origin
  std::int32_t corner = kNone, from = kNone, to = kNone;  // the side, and its ends
  double low = 0, high = 0;                               // the stretch
  double x = 0, y = 0;                                    // the origin, before the side

  // Where the shortest way to a point beyond the side goes through the stretch.
  double crossing(double point_x, double point_y) const {
    const double share = y + point_y > 0 ? y / (y + point_y) : 0;
    return std::clamp(x + (point_x - x) * share, low, high);
  }
  double distance_to(double on_side) const { return distance + length(on_side - x, y); }
  double distance_to(double point_x, double point_y) const {
    const double at = crossing(point_x, point_y);
    return distance_to(at) + length(point_x - at, point_y);
  }
};

}  // namespace

class Geodesics::Search {
 public:
  Search(const Geodesics& mesh, const MeshPoint& from, const MeshPoint& to)
      : mesh_(mesh),
        points_(mesh.points_),
        start_(mesh.position(from)),
        goal_(mesh.position(to)),
        goal_triangle_(to.triangle),
        distances_(points_.size(), INFINITY),
        approaches_(mesh.across_.size()) {
    for (int k = 0; k < 3; ++k) radiate(start_, 0, kNone, 3 * from.triangle + k);
  }

  // The queue holds lower bounds, and one that touches the goal's triangle is a path's length.
  std::vector<Vec3d> run() {
    const Triangle& last = mesh_.triangles_[goal_triangle_];
    for (size_t count = 0; !queue_.empty(); ++count) {
      checkpoint_at(count);
      if (steps_.size() > kMaxSteps) throw std::invalid_argument("the mesh is too fine for a path");
      const std::int32_t index = queue_.top().second;
      queue_.pop();
      const Step step = steps_[index];
      if (step.vertex == kNone) {
        if (step.corner / 3 == goal_triangle_) return trace(index);
        if (!is_beaten(step)) propagate(step, index);
      } else if (step.distance <= distances_[step.vertex]) {
        if (std::count(last.begin(), last.end(), step.vertex)) return trace(index);
        if (!mesh_.may_bend_at(step.vertex)) continue;
        for (const std::int32_t corner : mesh_.corners_of(step.vertex)) {
          radiate(points_[step.vertex], step.distance, index, corner);
        }
      }
    }
    return {};
  }

 private:
  std::int32_t vertex_at(std::int32_t corner, int ahead = 0) const {
    return mesh_.triangles_[corner / 3][(corner + ahead) % 3];
  }

  void push(const Step& step, double bound) {
    queue_.emplace(bound, static_cast<std::int32_t>(steps_.size()));
    steps_.push_back(step);
  }

  void reach(std::int32_t vertex, double distance, std::int32_t parent) {
    if (!(distance * kSlack < distances_[vertex])) return;
    distances_[vertex] = distance;
    push({parent, vertex, distance}, distance + norm(goal_ - points_[vertex]));
  }

  // Whether the way by one end of its side is shorter, even to the far end of its stretch.
  bool is_beaten(const Step& window) const {
    const double size = norm(points_[window.to] - points_[window.from]);
    return (distances_[window.from] + window.high) * kSlack < window.distance_to(window.high) ||
           (distances_[window.to] + size - window.low) * kSlack < window.distance_to(window.low);
  }

  void open(const Step& window, const Side& side) {
    if (window.corner == kNone || !(window.high - window.low > kMinWidth * side.size)) return;
    if (!is_beaten(window)) push(window, window.distance_to(side.x(goal_), side.y(goal_)));
  }

  // From a point of a triangle, through the side that faces `corner`.
  void radiate(const Vec3d& origin, double distance, std::int32_t parent, std::int32_t corner) {
    const std::int32_t from = vertex_at(corner, 1), to = vertex_at(corner, 2);
    for (const std::int32_t end : {from, to}) {
      reach(end, distance + norm(points_[end] - origin), parent);
    }
    const Side side(points_[from], points_[to]);
    open({parent, kNone, distance, mesh_.across_[corner], from, to, 0, side.size, side.x(origin),
          side.y(origin)},
         side);
  }

  // Across its triangle, to the apex and the two other sides.
  void propagate(const Step& window, std::int32_t index) {
    const std::int32_t apex = vertex_at(window.corner);
    const Side side(points_[window.from], points_[window.to]);
    const double apex_x = side.x(points_[apex]), apex_y = side.y(points_[apex]);
    const double split = window.crossing(apex_x, apex_y), size = side.size;
    const double to_apex = window.distance_to(split) + length(apex_x - split, apex_y);
    reach(apex, to_apex, index);

    // One angle, one split: of two windows that see the apex, the longer keeps only its outer part.
    bool has_first = split > window.low, has_second = split < window.high;
    if (has_first && has_second) {
      const bool is_forward = window.from < window.to;
      Approach& best = approaches_[window.corner];
      if (best.distance * kSlack < to_apex) {
        has_first = split < (is_forward ? best.entry : size - best.entry);
        has_second = !has_first;
      } else {
        best = {to_apex, is_forward ? split : size - split};
      }
    }
    if (has_first) {
      pass(window, index, window.from, window.to, {window.low, split, window.x, apex_x, apex_y});
    }
    if (has_second) {  // the mirror image
      pass(window, index, window.to, window.from,
           {size - window.high, size - split, size - window.x, size - apex_x, apex_y});
    }
  }

  // Measured from the end of the window's side at which the next side begins.
  struct Beam {
    double low, high, origin_x, apex_x, apex_y;
  };

  void pass(const Step& window, std::int32_t index, std::int32_t pivot, std::int32_t other,
            const Beam& beam) {
    const std::int32_t apex = vertex_at(window.corner);
    const Side side(points_[pivot], points_[apex]);
    if (!(side.size > 0)) return;
    const double cos = beam.apex_x / side.size, sin = beam.apex_y / side.size;
    // Where the ray through a point of the old side meets the new one.
    const auto hit = [&](double at) {
      const double divisor = cos * window.y - sin * (at - beam.origin_x);
      return divisor > 0 ? std::clamp(at * window.y / divisor, 0.0, side.size) : side.size;
    };
    const int place = vertex_at(window.corner, 1) == other ? 1 : 2;
    const std::int32_t corner = window.corner / 3 * 3 + (window.corner + place) % 3;
    const Step next{index,
                    kNone,
                    window.distance,
                    mesh_.across_[corner],
                    pivot,
                    apex,
                    beam.low > 0 ? hit(beam.low) : 0,
                    hit(beam.high),
                    beam.origin_x * cos - window.y * sin,
                    std::abs(beam.origin_x * sin + window.y * cos)};
    const double by_other =
        distances_[other] + norm(side.start + side.along * next.low - points_[other]);
    if (!(by_other * kSlack < next.distance_to(next.low))) open(next, side);
  }

  std::vector<Vec3d> trace(std::int32_t index) const {
    std::vector<Vec3d> path{goal_};
    for (; index != kNone; index = steps_[index].parent) {
      const Step& step = steps_[index];
      if (step.vertex != kNone) {
        path.push_back(points_[step.vertex]);
      } else {
        const Side side(points_[step.from], points_[step.to]);
        const double at = step.crossing(side.x(path.back()), side.y(path.back()));
        path.push_back(side.start + side.along * at);
      }
    }
    path.push_back(start_);
    std::reverse(path.begin(), path.end());
    return path;
  }

  // The shortest way yet through the facing side, and where on it, from its lower-numbered end.
  struct Approach {
    double distance = INFINITY, entry = 0;
  };
  using Entry = std::pair<double, std::int32_t>;

  const Geodesics& mesh_;
  const std::vector<Vec3d>& points_;
  const Vec3d start_, goal_;
  const std::int32_t goal_triangle_;
  std::vector<double> distances_;     // the shortest yet, to each vertex
  std::vector<Approach> approaches_;  // to each corner
  std::vector<Step> steps_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

Geodesics::Geodesics(Span<const Vec3d> points, Span<const Triangle> triangles)
    : points_(points.begin(), points.end()),
      triangles_(triangles.begin(), triangles.end()),
      first_corner_(points.size() + 1),
      across_(3 * triangles.size(), kNone) {
  check_triangles(triangles, points.size());
  std::vector<std::int32_t> usable;
  for (size_t t = 0; t < triangles.size(); ++t) {
    const auto [a, b, c] = triangles[t];
    if (a == b || b == c || c == a) continue;
    if (is_hole(points[a]) || is_hole(points[b]) || is_hole(points[c])) continue;
    for (int k = 0; k < 3; ++k) usable.push_back(static_cast<std::int32_t>(3 * t + k));
  }
  const auto vertex = [&](std::int32_t corner, int ahead = 0) {
    return triangles[corner / 3][(corner + ahead) % 3];
  };
  for (const std::int32_t corner : usable) ++first_corner_[vertex(corner) + 1];
  std::partial_sum(first_corner_.begin(), first_corner_.end(), first_corner_.begin());
  corners_.resize(usable.size());
  std::vector<std::int32_t> next = first_corner_;
  for (const std::int32_t corner : usable) corners_[next[vertex(corner)]++] = corner;

  for (size_t i = 0; i < usable.size(); ++i) {
    checkpoint_at(i);
    const std::int32_t corner = usable[i];
    std::int32_t from = vertex(corner, 1), to = vertex(corner, 2), count = 0, found = kNone;
    if (corners_of(from).size() > corners_of(to).size()) std::swap(from, to);  // a fan's hub
    for (const std::int32_t other : corners_of(from)) {
      if (other / 3 == corner / 3) continue;
      for (int ahead = 1; ahead < 3; ++ahead) {
        if (vertex(other, ahead) == to) ++count, found = other / 3 * 3 + (other + 3 - ahead) % 3;
      }
    }
    if (count == 1) across_[corner] = found;
  }
}

Span<const std::int32_t> Geodesics::corners_of(std::int32_t vertex) const {
  return {corners_.data() + first_corner_[vertex],
          static_cast<size_t>(first_corner_[vertex + 1] - first_corner_[vertex])};
}

// Past a vertex with less than a full turn about it, a path is always shorter to one side.
bool Geodesics::may_bend_at(std::int32_t vertex) const {
  double turn = 0;
  for (const std::int32_t corner : corners_of(vertex)) {
    const std::int32_t first = corner / 3 * 3, next = (corner + 1) % 3, last = (corner + 2) % 3;
    if (across_[first + next] == kNone || across_[first + last] == kNone) return true;
    const Vec3d a = points_[triangles_[corner / 3][next]] - points_[vertex];
    const Vec3d b = points_[triangles_[corner / 3][last]] - points_[vertex];
    const double area = norm(cross(a, b));
    if (!(area > kMinWidth * (squared_norm(a) + squared_norm(b)))) return true;  // no angle to tell
    turn += std::atan2(area, dot(a, b));
  }
  return turn > kFullTurn;
}

Vec3d Geodesics::position(const MeshPoint& point) const {
  if (point.triangle < 0 || static_cast<size_t>(point.triangle) >= triangles_.size()) {
    throw std::invalid_argument("a path's end is on a triangle that doesn't exist");
  }
  Vec3d sum{};
  for (int k = 0; k < 3; ++k) {
    sum += points_[triangles_[point.triangle][k]] * (point.weights[k] * (1 - 3 * kInset) + kInset);
  }
  if (!is_finite(sum)) throw std::invalid_argument("a path's end is not finite");
  return sum;
}

std::vector<Vec3d> Geodesics::shortest_path(const MeshPoint& from, const MeshPoint& to) const {
  if (from.triangle == to.triangle) return {position(from), position(to)};
  return Search(*this, from, to).run();
}

}  // namespace nasion
