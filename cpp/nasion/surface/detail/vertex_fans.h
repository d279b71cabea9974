// The triangles around each vertex of a mesh, and the rings of neighbours that they make.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

class VertexFans {
 public:
  static constexpr std::uint32_t kSlots = 8;  // triangles; nearly every vertex has no more
  static constexpr size_t kBatch = 512;       // vertices, whose rings fit in the first cache

  // What `rings_from` makes of a batch of vertices, which it counts from the first.
  struct Rings {
    // Any other kind is the length of the vertex's one ring, which is at least 2.
    static constexpr std::int32_t kOpen = 0;     // it is on a border, or has no triangle
    static constexpr std::int32_t kUnusual = 1;  // ask `rings_of`
    std::int32_t kinds[kBatch];
    std::int32_t neighbors[kSlots][kBatch];  // anticlockwise
  };

  // The triangles must be checked. Those that repeat a vertex or touch a hole are left out.
  VertexFans(Span<const Triangle> triangles, Span<const char> is_hole);

  // `first` is a multiple of kBatch.
  void rings_from(size_t first, Rings& rings) const;

  // The slow way, for any vertex: several where sheets touch, and none on a border.
  std::vector<std::vector<std::int32_t>> rings_of(std::int32_t vertex) const;

  // Calls visit(from, to) for each triangle, which runs from the vertex to these two.
  template <class Visit>
  void for_each_triangle(std::int32_t vertex, const Visit& visit) const {
    for (std::uint32_t slot = 0; slot < std::min(valences_[vertex], kSlots); ++slot)
      visit(sides_[slot * stride_ + vertex].from, sides_[slot * stride_ + vertex].to);
    for (std::uint32_t left = valences_[vertex], i = 0; left > kSlots; --left) {
      i = left == valences_[vertex] ? last_extra_[vertex] : extras_[i].previous;
      visit(extras_[i].side.from, extras_[i].side.to);
    }
  }

 private:
  struct Side {  // of a triangle, opposite the vertex
    std::int32_t from, to;
  };

  struct Extra {  // a side that found no slot
    Side side;
    std::uint32_t previous;  // of the same vertex
  };

  void add_extra(std::uint32_t vertex, const Side& side);

  size_t stride_;
  std::vector<std::uint32_t> valences_;
  Buffer<Side> sides_;  // a row a slot, so that a vector holds several vertices
  std::vector<Extra> extras_;
  std::vector<std::uint32_t> last_extra_;  // of each vertex; empty until one has any
};

}  // namespace nasion
