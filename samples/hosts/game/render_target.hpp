#pragma once

#include "program.hpp"

#include <glm/vec2.hpp>

#include <array>

/// A multisampled framebuffer with two colour attachments: the picture, and the light of the scenery's lamps, which is
/// blurred into a glow. Its GL objects last as long as the context.
class RenderTarget {
public:
    static constexpr int colorAttachments = 2;

    explicit RenderTarget(glm::ivec2 size);

    void bind() const;
    /// Fills the picture with a colour, and clears the glow and the depth.
    static void clear(const glm::vec3& color);
    /// Resolves both attachments, and adds them together in the window.
    void copyToWindow() const;

private:
    glm::ivec2 size_;
    unsigned multisampled_ = 0;
    unsigned resolved_ = 0;
    std::array<unsigned, colorAttachments> textures_{};
    Program composite_{"screen.vert", "composite.frag"};
};
