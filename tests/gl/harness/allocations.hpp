#pragma once

#include <cstddef>

namespace spindrift::test {

/// Calls of operator new so far, on all threads.
std::size_t allocationCount();

/// What operator new has given out, and is not yet deleted.
std::size_t allocatedBytes();

}  // namespace spindrift::test
