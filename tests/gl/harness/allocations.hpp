#pragma once

#include <cstddef>

namespace spindrift::test {

/// Calls of operator new so far, on all threads.
std::size_t allocationCount();

}  // namespace spindrift::test
