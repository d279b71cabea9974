#pragma once

#include <memory>
#include <new>
#include <vector>

namespace nasion {

template <class T>
struct UninitializedAllocator : std::allocator<T> {
  template <class U>
  struct rebind {
    using other = UninitializedAllocator<U>;
  };
  UninitializedAllocator() = default;
  template <class U>
  UninitializedAllocator(const UninitializedAllocator<U>&) {}

  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
};

// A vector whose new numbers are not set to zero, for when all will be written. That saves a pass
// over its memory, and leaves the first touch of each page to the threads that fill it.
template <class T>
using Buffer = std::vector<T, UninitializedAllocator<T>>;

}  // namespace nasion
