#include "allocations.hpp"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations{0};
std::atomic<std::size_t> bytesInUse{0};

}  // namespace

std::size_t spindrift::test::allocationCount() {
    return allocations;
}

std::size_t spindrift::test::allocatedBytes() {
    return bytesInUse;
}

// A sanitiser brings every form of its own, so each form that pairs with these deletes must be replaced too.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
    bytesInUse += malloc_usable_size(memory);
    return memory;
}

void* operator new(std::size_t bytes) {
    if (void* memory = operator new(bytes, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    bytesInUse -= malloc_usable_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}
