#pragma once

#include <cstddef>
#include <functional>

namespace nasion {

void set_thread_count(int count);
int thread_count();

// Calls body(begin, end) on blocks of `block` items that cover [0, count), and rethrows what it
// throws. The blocks don't depend on the thread count, so neither does a sum of one value a block.
// A thread starts only for a whole further block, so a small call runs on the caller's alone.
// Each block starts with a checkpoint, and an interrupt stops every thread at its next one.
void parallel_for(std::size_t count, std::size_t block,
                  const std::function<void(std::size_t, std::size_t)>& body);

}  // namespace nasion
