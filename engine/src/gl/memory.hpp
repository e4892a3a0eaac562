#pragma once

#include "gl/context.hpp"

#include <utility>

namespace spindrift::gl {

/// The part of Statistics::gpuBytes that one buffer or texture holds.
class Memory {
public:
    explicit Memory(Context& gl) : gl_(&gl) {}
    Memory(Memory&& other) noexcept : gl_(other.gl_), bytes_(std::exchange(other.bytes_, 0)) {}
    Memory& operator=(Memory&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Memory() { set(0); }

    std::size_t bytes() const { return bytes_; }
    bool mayGrowTo(std::size_t bytes) const { return bytes <= bytes_ || bytes - bytes_ <= gl_->freeBytes(); }
    void set(std::size_t bytes) { gl_->counted.gpuBytes += bytes - std::exchange(bytes_, bytes); }

private:
    Context* gl_;
    std::size_t bytes_ = 0;
};

inline Error outOfMemory(std::size_t bytes) {
    return {ErrorCode::OutOfMemory, "", "no room for " + std::to_string(bytes) + " bytes on the GPU"};
}

}  // namespace spindrift::gl
