#pragma once

#include <cstddef>

namespace spindrift::test {

/// Counts the calls of operator new so far, on all threads.
std::size_t allocationCount();

/// Counts the bytes that operator new has given out, and that are not yet deleted.
std::size_t allocatedBytes();

}  // namespace spindrift::test
