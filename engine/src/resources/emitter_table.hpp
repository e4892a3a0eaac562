#pragma once

#include "compiler/glsl.hpp"
#include "gl/texel_buffer.hpp"
#include "resources/peak_usage.hpp"

#include <map>
#include <vector>

namespace spindrift {

/// One buffer with every emitter's block, every instance's overrides and all small bulk data. It is what lets one pass
/// step particles of many effects. A copy in main memory takes the writes, and only what has changed is uploaded.
class EmitterTable {
public:
    /// Owns a stretch of the table, or none. Giving it back touches no GL.
    class Range {
    public:
        Range() = default;
        Range(Range&& other) noexcept { swap(other); }
        Range& operator=(Range other) noexcept {
            swap(other);
            return *this;
        }
        ~Range();

        explicit operator bool() const { return table_ != nullptr; }
        std::uint32_t first() const { return first_; }
        /// Gives its texels for writing, and marks them for the next upload.
        std::span<glsl::Texel> edit() const;

    private:
        friend EmitterTable;

        void swap(Range& other) noexcept;

        EmitterTable* table_ = nullptr;
        std::uint32_t first_ = 0;
        std::uint32_t size_ = 0;
    };

    explicit EmitterTable(gl::Context& gl);
    EmitterTable(const EmitterTable&) = delete;
    EmitterTable& operator=(const EmitterTable&) = delete;
    ~EmitterTable() = default;

    Result<Range> allocate(std::size_t texels);
    void upload();
    /// Gives back memory that has not been needed for a while.
    void trim(double now);
    /// Goes back to an earlier capacity, once the ranges that made it grow have been given back.
    void shrinkTo(std::size_t capacity);

    const gl::TexelBuffer& buffer() const { return buffer_; }
    std::span<const glsl::Texel> texels() const { return texels_; }

private:
    struct Interval {
        std::uint32_t begin;
        std::uint32_t end;
    };

    Status reallocate(std::size_t capacity);
    void markDirty(Interval interval);
    void free(Interval interval);

    gl::TexelBuffer buffer_;
    std::vector<glsl::Texel> texels_;
    std::map<std::uint32_t, std::uint32_t> holes_;  ///< Each maps its beginning to its end.
    std::uint32_t end_ = 0;                         ///< Everything from here on is free.
    std::vector<Interval> dirty_;
    PeakUsage usage_;
};

}  // namespace spindrift
