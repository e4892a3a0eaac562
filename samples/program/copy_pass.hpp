#pragma once

#include "context/gl_api.hpp"

#include <array>
#include <cstddef>
#include <memory>

namespace spindrift::samples {

/// Measures the least that a step could cost, which the benchmark calls the floor: a feedback pass that only copies
/// records from one buffer to the other. Its context must be current for every call, and for the destructor.
class CopyPass {
public:
    static Result<std::unique_ptr<CopyPass>> create(Api api, std::size_t records, std::size_t recordBytes);

    explicit CopyPass(std::size_t records);
    CopyPass(const CopyPass&) = delete;
    CopyPass& operator=(const CopyPass&) = delete;
    ~CopyPass();

    /// Copies the records once. A framebuffer must be bound.
    void copy();

private:
    GLsizei records_;
    GLuint program_;
    std::array<GLuint, 2> buffers_{};
    std::array<GLuint, 2> arrays_{};  ///< Each reads the buffer of the same index.
    std::size_t source_ = 0;
};

}  // namespace spindrift::samples
