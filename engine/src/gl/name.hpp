#pragma once

#include "gl/context.hpp"

#include <utility>

namespace spindrift::gl {

/// The one owner of a GL name, or of none. `Kind` says how it is deleted.
template <class Kind, class Id = GLuint>
class Name {
public:
    Name() = default;
    explicit Name(Context& gl) : Name(gl, Kind::make(gl)) {}
    Name(Context& gl, Id id) : gl_(&gl), id_(id) {}
    Name(Name&& other) noexcept { swap(other); }
    Name& operator=(Name other) noexcept {
        swap(other);
        return *this;
    }
    ~Name() {
        if (id_ == Id{} || gl_->lost) return;
        Kind::destroy(*gl_, id_);
        gl_->known = {};  // Deleting unbinds, and the name may be given out again.
    }

    Id get() const { return id_; }
    Context& context() const { return *gl_; }
    explicit operator bool() const { return id_ != Id{}; }

private:
    void swap(Name& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(id_, other.id_);
    }

    Context* gl_ = nullptr;
    Id id_{};
};

/// The kinds that come from a glGen and a glDelete function.
template <auto Generate, auto Delete>
struct Generated {
    static GLuint make(Context& gl) {
        GLuint id = 0;
        (gl.*Generate)(1, &id);
        return id;
    }
    static void destroy(Context& gl, GLuint id) { (gl.*Delete)(1, &id); }
};

template <auto Delete>
struct Created {
    static void destroy(Context& gl, auto id) { (gl.*Delete)(id); }
};

using BufferName = Name<Generated<&Context::GenBuffers, &Context::DeleteBuffers>>;
using TextureName = Name<Generated<&Context::GenTextures, &Context::DeleteTextures>>;
using SamplerName = Name<Generated<&Context::GenSamplers, &Context::DeleteSamplers>>;
using VertexArrayName = Name<Generated<&Context::GenVertexArrays, &Context::DeleteVertexArrays>>;
using FramebufferName = Name<Generated<&Context::GenFramebuffers, &Context::DeleteFramebuffers>>;
using FeedbackName = Name<Generated<&Context::GenTransformFeedbacks, &Context::DeleteTransformFeedbacks>>;
using QueryName = Name<Generated<&Context::GenQueries, &Context::DeleteQueries>>;
using ShaderName = Name<Created<&Context::DeleteShader>>;
using ProgramName = Name<Created<&Context::DeleteProgram>>;
using FenceName = Name<Created<&Context::DeleteSync>, GLsync>;

}  // namespace spindrift::gl
