#include "gl/state_guard.hpp"

#include "gl/texture.hpp"

#include <algorithm>

namespace spindrift::gl {
namespace {

void setBlendFactors(Context& gl, const std::array<GLenum, 4>& factors) {
    const auto [color, destinationColor, alpha, destinationAlpha] = factors;
    if (gl.has.indexedBlending) return gl.BlendFuncSeparatei(0, color, destinationColor, alpha, destinationAlpha);
    gl.BlendFuncSeparate(color, destinationColor, alpha, destinationAlpha);
}

void setBlendEquations(Context& gl, GLenum color, GLenum alpha) {
    if (gl.has.indexedBlending) return gl.BlendEquationSeparatei(0, color, alpha);
    gl.BlendEquationSeparate(color, alpha);
}

void switchBlending(Context& gl, bool on) {
    if (gl.isDesktop() || gl.has.indexedBlending) return (on ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    (on ? gl.Enable : gl.Disable)(GL_BLEND);
}

}  // namespace

void setBlending(Context& gl, GLenum source, GLenum destination) {
    switchBlending(gl, true);
    setBlendEquations(gl, GL_FUNC_ADD, GL_FUNC_ADD);
    setBlendFactors(gl, {source, destination, source, destination});
}

StateGuard::StateGuard(Context& gl, Work work) : gl_(gl) {
    if (work == Work::Texturing) {
        saveTextureUnits(textureUnits, allTextureUnits);
        return;
    }
    saveBuffer(GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING);
    if (work == Work::Reading) return;
    saveBindings();
    switchOff(GL_RASTERIZER_DISCARD);
    if (gl.isDesktop()) switchOff(GL_PRIMITIVE_RESTART);  // Before GL 4.5 it may cut unindexed draws too.
    if (gl.isTimed && gl.VERSION_4_4 != 0) {              // A query's answer would go into that buffer.
        saveBuffer(GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING);
        gl.BindBuffer(GL_QUERY_BUFFER, 0);
    }
    if (work == Work::Simulating) saveFramebuffer();
    if (work != Work::Drawing) {
        saveBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
        saveFeedback();
        resetUnpacking();
    } else {
        saveBlending();
        resetRasterizer();
    }
}

StateGuard::~StateGuard() {
    while (count_ > 0) {
        const Saved& saved = saved_[--count_];
        saved.restore(gl_, saved);
    }
}

void StateGuard::save(std::initializer_list<Query> queries, Restore restore, GLenum target, GLuint index) {
    Saved& saved = saved_.at(count_++) = {restore, target, index};
    std::transform(queries.begin(), queries.end(), saved.values.begin(), [this](Query query) {
        std::array<GLint, 2> value{query.initial};  // Some drivers answer GL_POLYGON_MODE with two.
        if (asks()) gl_.GetIntegerv(query.name, value.data());
        return value[0];
    });
}

void StateGuard::saveSwitch(GLenum capability) {
    save(
        {}, [](Context& gl, const Saved& s) { (s[0] != 0 ? gl.Enable : gl.Disable)(s.target); }, capability);
    if (asks()) saved_[count_ - 1].values[0] = gl_.IsEnabled(capability);
}

void StateGuard::switchOff(GLenum capability) {
    saveSwitch(capability);
    gl_.Disable(capability);
}

void StateGuard::saveBuffer(GLenum target, GLenum query) {
    save(
        {query}, [](Context& gl, const Saved& s) { gl.BindBuffer(s.target, s[0]); }, target);
}

void StateGuard::saveIndexedBuffer(GLenum target, GLuint index, const std::array<GLenum, 3>& queries) {
    const Restore restore = [](Context& gl, const Saved& s) {
        if (s[0] == 0 || s.values[2] <= 0) return gl.BindBufferBase(s.target, s.index, s[0]);
        gl.BindBufferRange(s.target, s.index, s[0], static_cast<GLintptr>(s.values[1]),
                           static_cast<GLsizeiptr>(s.values[2]));
    };
    save({}, restore, target, index);
    for (std::size_t i = 0; i < queries.size() && asks(); ++i)
        gl_.GetInteger64i_v(queries[i], index, &saved_[count_ - 1].values[i]);
}

void StateGuard::saveBindings() {
    // A program that the host deleted while it was in use is gone as soon as ours replaces it.
    save({GL_CURRENT_PROGRAM},
         [](Context& gl, const Saved& s) { gl.UseProgram(s[0] != 0 && gl.IsProgram(s[0]) == GL_TRUE ? s[0] : 0); });
    save({GL_VERTEX_ARRAY_BINDING}, [](Context& gl, const Saved& s) { gl.BindVertexArray(s[0]); });
    saveBuffer(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING);
    // Binding an index also sets the generic point, so that one is saved first and restored last.
    saveBuffer(GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING);
    for (GLuint index = 0; index < uniformBindings; ++index) {
        saveIndexedBuffer(GL_UNIFORM_BUFFER, index,
                          {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE});
    }

    save({{GL_ACTIVE_TEXTURE, GL_TEXTURE0}}, [](Context& gl, const Saved& s) { gl.ActiveTexture(s[0]); });
    saveTextureUnits(0, textureUnits);
}

void StateGuard::saveTextureUnits(GLuint first, GLuint end) {
    const Restore restoreUnit = [](Context& gl, const Saved& s) {
        gl.ActiveTexture(GL_TEXTURE0 + s.index);
        gl.BindTexture(s.target, s[0]);
        gl.BindSampler(s.index, s[1]);
    };
    for (GLuint unit = first; unit < end; ++unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        save({GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}, restoreUnit, GL_TEXTURE_2D, unit);
        if (gl_.isDesktop())
            save({GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING}, restoreUnit, GL_TEXTURE_BUFFER, unit);
    }
}

void StateGuard::saveFramebuffer() {
    save({GL_DRAW_FRAMEBUFFER_BINDING},
         [](Context& gl, const Saved& s) { gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, s[0]); });
}

void StateGuard::saveFeedback() {
    saveBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING);
    if (gl_.has.feedbackObjects) {
        save({GL_TRANSFORM_FEEDBACK_BINDING},
             [](Context& gl, const Saved& s) { gl.BindTransformFeedback(GL_TRANSFORM_FEEDBACK, s[0]); });
    } else {
        saveIndexedBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, 0,
                          {GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BUFFER_START,
                           GL_TRANSFORM_FEEDBACK_BUFFER_SIZE});
    }
}

void StateGuard::resetUnpacking() {
    saveBuffer(GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    const auto reset = [this](GLenum name, GLint value) {
        save(
            {{name, value}}, [](Context& gl, const Saved& s) { gl.PixelStorei(s.target, static_cast<GLint>(s[0])); },
            name);
        gl_.PixelStorei(name, value);
    };
    reset(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}) reset(name, 0);
    if (gl_.isDesktop()) reset(GL_UNPACK_SWAP_BYTES, 0);
}

void StateGuard::saveBlending() {
    save({GL_BLEND}, [](Context& gl, const Saved& s) { switchBlending(gl, s[0] != 0); });
    save({{GL_BLEND_SRC_RGB, GL_ONE}, GL_BLEND_DST_RGB, {GL_BLEND_SRC_ALPHA, GL_ONE}, GL_BLEND_DST_ALPHA},
         [](Context& gl, const Saved& s) {
             setBlendFactors(gl, {s[0], s[1], s[2], s[3]});
         });
    save({{GL_BLEND_EQUATION_RGB, GL_FUNC_ADD}, {GL_BLEND_EQUATION_ALPHA, GL_FUNC_ADD}},
         [](Context& gl, const Saved& s) { setBlendEquations(gl, s[0], s[1]); });
}

void StateGuard::resetRasterizer() {
    saveSwitch(GL_DEPTH_TEST);
    save({{GL_DEPTH_WRITEMASK, GL_TRUE}},
         [](Context& gl, const Saved& s) { gl.DepthMask(static_cast<GLboolean>(s[0])); });
    for (const GLenum capability : {GL_CULL_FACE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE}) {
        switchOff(capability);
    }
    if (!gl_.isDesktop()) return;
    for (const GLenum capability : {GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE})
        switchOff(capability);
    for (int i = 0; i < std::min(gl_.has.clipDistances, 32); ++i) switchOff(GL_CLIP_DISTANCE0 + i);
    save({{GL_POLYGON_MODE, GL_FILL}}, [](Context& gl, const Saved& s) { gl.PolygonMode(GL_FRONT_AND_BACK, s[0]); });
    gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

}  // namespace spindrift::gl
