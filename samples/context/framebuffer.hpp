#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>
#include <spindrift/value.hpp>

#include <array>

namespace spindrift::samples {

/// Fills the bound framebuffer with a colour, and its depth with 1.
void clearTo(const Color& color);

/// An offscreen RGBA8 target with depth. Its context must be current for every call, and for the destructor.
class Framebuffer {
public:
    /// Creates the framebuffer and binds it. A size that the driver cannot hold is an error.
    static Result<Framebuffer> create(glm::ivec2 size);

    Framebuffer(Framebuffer&& other) noexcept;
    Framebuffer& operator=(Framebuffer&& other) noexcept;
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    /// Binds it for drawing and reading, and sets the viewport to all of it.
    void bind() const;
    /// Binds it for reading, and waits for its pixels.
    Image read() const;

    glm::ivec2 size() const { return size_; }

private:
    Framebuffer() = default;

    glm::ivec2 size_{0};
    unsigned name_ = 0;
    std::array<unsigned, 2> renderbuffers_{};
};

}  // namespace spindrift::samples
