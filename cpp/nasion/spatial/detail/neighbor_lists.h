// The k nearest points to each query of a packet. Points that may be among them wait until there is
// a block of them, and sorting networks then merge that into all the lanes' lists at once.
#pragma once

#include "nasion/spatial/detail/packet_search.h"
#include "nasion/spatial/detail/sorting_network.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

// The lists live on the stack, and their work grows with the square of their length.
constexpr int kMaxListedNeighbors = 128;

// In each lane, a point's squared distance and its place in `tree.entries()`.
class ExactCandidate {
 public:
  using Doubles = Lanes<double>;
  using Places = Lanes<std::int64_t>;

  ExactCandidate() = default;
  ExactCandidate(const Doubles& squared, const Places& place)
      : squared_(squared), place_(xsimd::bitwise_cast<double>(place)) {}
  ExactCandidate(const ExactCandidate&) = default;
  // With AVX2, GCC's own assignment moves half vectors, which a whole one's load has to wait for.
  void operator=(const ExactCandidate& other) {
    squared_.data = other.squared_.data, place_.data = other.place_.data;
  }

  Doubles squared_distance() const { return squared_; }
  Places place() const { return xsimd::bitwise_cast<std::int64_t>(place_); }

  friend XSIMD_INLINE void order(ExactCandidate& a, ExactCandidate& b) {
    const LaneMask<double> swap = b.squared_ < a.squared_;
    const Doubles place = select(swap, b.place_, a.place_);
    b.place_ = select(swap, a.place_, b.place_), a.place_ = place;
    b.squared_ = max(b.squared_, std::exchange(a.squared_, min(a.squared_, b.squared_)));
  }

 private:
  Doubles squared_, place_;
};

// The same in one number, with the place in its low bits, so that ordering takes only min and max.
// Distances keep six digits.
class PackedCandidate {
 public:
  using Doubles = Lanes<double>;
  using Places = Lanes<std::int64_t>;

  PackedCandidate() = default;
  PackedCandidate(const Doubles& squared, const Places& place)
      : key_(high_bits(squared + kOffset) | xsimd::bitwise_cast<double>(place)) {}

  // Rounded down, so that a heap of equal points is not searched to its end.
  Doubles squared_distance() const { return high_bits(key_) - kOffset; }
  Places place() const { return xsimd::bitwise_cast<std::int64_t>(key_) & Places(kPlaceBits); }

  friend XSIMD_INLINE void order(PackedCandidate& a, PackedCandidate& b) {
    b.key_ = max(b.key_, std::exchange(a.key_, min(a.key_, b.key_)));
  }

 private:
  static constexpr std::int64_t kPlaceBits = 0x7fffffff;
  static constexpr double kOffset = 1e-300;  // keeps a key from being denormal, which is slow

  static Doubles high_bits(const Doubles& value) {
    return value & xsimd::bitwise_cast<double>(Places(~kPlaceBits));
  }

  Doubles key_;
};

template <class Candidate>
class NeighborLists {
 public:
  using Tree = NearestTree<double>;

  // k is from 1 to kMaxListedNeighbors, and the tree has as many points.
  NeighborLists(const Tree& tree, size_t k) : tree_(tree), k_(k) {}

  // Nearest first, and valid until the next call. Fastest for a series of neighbouring packets.
  Span<const Candidate> find(const Packet<double>& queries) {
    const auto visitor = [this](auto& search, const auto& leaf, const auto& lanes) {
      add_leaf(search, leaf, lanes);
    };
    PacketSearch<double> search{queries, Doubles(kFar)};
    std::fill_n(lists_, block_count() * kBlock, nobody());
    const double searched = search.search_nearby(tree_.bvh(), hint_.squared, visitor);
    flush(search);
    if (const LaneMask<double> unsettled = search.best > searched; any(unsettled)) {
      // These lanes start again, or they would list their points twice.
      for (Candidate& slot : Span<Candidate>(lists_, block_count() * kBlock))
        slot = {select(unsettled, Doubles(kFar), slot.squared_distance()), slot.place()};
      search.best = lists_[k_ - 1].squared_distance();
      search.search_tree(tree_.bvh(), unsettled, visitor);
      flush(search);
    }
    hint_.update(search.best);
    return {lists_, k_};
  }

 private:
  using Doubles = Lanes<double>;
  using Places = Lanes<std::int64_t>;

  static constexpr size_t kBlock = 8;    // candidates; more don't fit in the registers
  static constexpr double kFar = 1e300;  // past any squared distance; infinity has no low bits

  static Candidate nobody() { return {Doubles(kFar), Places(0)}; }
  size_t block_count() const { return (k_ + kBlock - 1) / kBlock; }

  void add_leaf(PacketSearch<double>& search, const Bvh<double>::Node& leaf,
                const LaneMask<double>& lanes) {
    const Packet<double> queries = search.queries;
    const Doubles best = search.best, handicap = select(lanes, Doubles(0), Doubles(2 * kFar));
    Places place(leaf.first);
    Candidate* next = waiting_ + waiting_count_;
    for (const auto& entry : Span<const Tree::Entry>(&tree_.entries()[leaf.first], leaf.count)) {
      const Doubles squared = squared_norm(queries - broadcast(entry.point)) + handicap;
      *next = {squared, place};  // always written and sometimes kept, which saves a branch
      next += any(squared < best);
      place += 1;
    }
    for (waiting_count_ = next - waiting_; waiting_count_ >= kBlock;)
      merge_block(&waiting_[waiting_count_ -= kBlock]);
    search.best = lists_[k_ - 1].squared_distance();
  }

  void flush(PacketSearch<double>& search) {
    if (waiting_count_ == 0) return;
    std::fill_n(&waiting_[std::exchange(waiting_count_, 0)], kBlock - 1, nobody());
    merge_block(waiting_);
    search.best = lists_[k_ - 1].squared_distance();
  }

  template <size_t... i>
  static XSIMD_INLINE void copy(const Candidate* from, Candidate* to, std::index_sequence<i...>) {
    ((to[i] = from[i]), ...);
  }
  // As a loop, this would become a memcpy and take the block out of the registers.
  static XSIMD_INLINE void copy(const Candidate* from, Candidate* to) {
    copy(from, to, std::make_index_sequence<kBlock>());
  }

  // Each block of the lists keeps the lesser half of itself and the newcomers, and passes on the
  // rest.
  void merge_block(const Candidate* newcomers) {
    Candidate pair[2 * kBlock];
    Candidate *kept = pair, *passed = pair + kBlock, *block = lists_;
    copy(newcomers, passed);
    odd_even_sort<kBlock>(passed);
    for (; block + kBlock < lists_ + k_; block += kBlock) {
      copy(block, kept);
      odd_even_merge<2 * kBlock>(pair);
      copy(kept, block);
    }
    copy(block, kept);
    for (size_t i = 0; i < kBlock; ++i) order(kept[i], passed[kBlock - 1 - i]);
    bitonic_merge<kBlock>(kept);
    copy(kept, block);
  }

  const Tree& tree_;
  size_t k_, waiting_count_ = 0;
  RadiusHint<double> hint_;
  Candidate lists_[kMaxListedNeighbors], waiting_[kBlock + Tree::kLeafSize];
};

}  // namespace nasion
