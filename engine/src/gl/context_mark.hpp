#pragma once

#include "gl/name.hpp"

#include <string>

namespace spindrift::gl {

/// Marks a context, so that it can be told from any other. GL has no name for a context, and a new one hands out the
/// same names for its objects as an old one did.
class ContextMark {
public:
    /// Both this and the test below change the bindings of the draw framebuffer and of texture unit 0.
    explicit ContextMark(Context& gl);

    /// Whether the marked context is the current one, whose functions these are.
    bool isIn(Context& current) const;

private:
    std::string text_;
    ShaderName shader_;  ///< Its source is the unique text, but contexts that share objects all have it.
    TextureName texture_;
    FramebufferName framebuffer_;  ///< No other context has this, with that texture attached.
};

}  // namespace spindrift::gl
