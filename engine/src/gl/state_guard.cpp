#include "gl/state_guard.hpp"

#include <algorithm>

namespace spindrift::gl {
namespace {

/// Compute shaders read their rows from the first of these binding points, and write to the second.
constexpr GLuint storageBindings = 2;

void setColorMask(Context& gl, GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha) {
    if (gl.isDesktop() || gl.has.indexedBlending) return gl.ColorMaski(0, red, green, blue, alpha);
    gl.ColorMask(red, green, blue, alpha);
}

}  // namespace

StateGuard::StateGuard(Context& gl, Work work)
    : gl_(gl),
      asks_(gl.hostState == HostState::Restore || work == Work::Redirecting),
      ownsBindings_(work == Work::Simulating || work == Work::Drawing) {
    if (work == Work::Reading || ownsBindings_) saveBuffer(GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING);
    if (ownsBindings_) {
        gl.known = {};
        saveBindings();
        if (gl.isDesktop()) switchOff(GL_PRIMITIVE_RESTART);  // Before GL 4.5 it may cut unindexed draws too.
        if (gl.isTimed && gl.VERSION_4_4 != 0) {              // A query's answer would go into that buffer.
            saveBuffer(GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING);
            gl.BindBuffer(GL_QUERY_BUFFER, 0);
        }
    }
    if (work == Work::Simulating) saveFramebuffer();
    if (work == Work::Simulating || work == Work::Sorting) {
        saveSwitch(GL_RASTERIZER_DISCARD);
        saveBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
        saveFeedback();
        resetUnpacking();
    }
    if (work == Work::Drawing) {
        saveBlending();
        resetRasterizer();
    }
    if (work == Work::Computing) saveStorageBuffers();
    if (work == Work::Redirecting) resetTarget();
}

StateGuard::~StateGuard() {
    if (ownsBindings_) restoreTextures(gl_);
    while (count_ > 0) {
        const Saved& saved = saved_[--count_];
        saved.restore(gl_, saved);
    }
    if (ownsBindings_) gl_.known = {};
}

void StateGuard::save(std::initializer_list<Query> queries, Restore restore, GLenum target, GLuint index) {
    Saved& saved = saved_.at(count_++) = {restore, target, index};
    std::transform(queries.begin(), queries.end(), saved.values.begin(), [this](Query query) {
        std::array<GLint, 2> value{query.initial};  // Some drivers answer GL_POLYGON_MODE with two.
        if (asks_) gl_.GetIntegerv(query.name, value.data());
        return value[0];
    });
}

void StateGuard::saveVector(GLenum query, Restore restore) {
    std::array<GLint, 4> values{};
    gl_.GetIntegerv(query, values.data());
    saved_.at(count_++) = {restore, 0, 0, {values[0], values[1], values[2], values[3]}};
}

bool StateGuard::differsFrom(GLint value) {
    const bool differs = !asks_ || saved_[count_ - 1].values[0] != value;
    if (!differs) --count_;
    return differs;
}

void StateGuard::saveSwitch(GLenum capability) {
    save(
        {}, [](Context& gl, const Saved& s) { (s[0] != 0 ? gl.Enable : gl.Disable)(s.target); }, capability);
    if (asks_) saved_[count_ - 1].values[0] = gl_.IsEnabled(capability);
}

void StateGuard::switchOff(GLenum capability) {
    if (asks_) saveSwitch(capability);
    if (differsFrom(GL_FALSE)) gl_.Disable(capability);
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
    std::array<GLint64, 4>& values = saved_[count_ - 1].values;
    // With no buffer, there is no range to ask for.
    for (std::size_t i = 0; asks_ && i < queries.size() && (i == 0 || values[0] != 0); ++i)
        gl_.GetInteger64i_v(queries[i], index, &values[i]);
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
    if (!asks_) assumeEmptyTextureUnits(gl_);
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

void StateGuard::saveStorageBuffers() {
    saveBuffer(GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING);
    for (GLuint index = 0; index < storageBindings; ++index) {
        saveIndexedBuffer(
            GL_SHADER_STORAGE_BUFFER, index,
            {GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE});
    }
}

void StateGuard::resetUnpacking() {
    saveBuffer(GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    if (differsFrom(0)) gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    const auto reset = [this](GLenum name, GLint value) {
        save(
            {{name, value}}, [](Context& gl, const Saved& s) { gl.PixelStorei(s.target, static_cast<GLint>(s[0])); },
            name);
        if (differsFrom(value)) gl_.PixelStorei(name, value);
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
    for (const GLenum name : {GL_RASTERIZER_DISCARD, GL_CULL_FACE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE})
        switchOff(name);
    if (!gl_.isDesktop()) return;
    for (const GLenum capability : {GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE})
        switchOff(capability);
    for (int i = 0; i < std::min(gl_.has.clipDistances, 32); ++i) switchOff(GL_CLIP_DISTANCE0 + i);
    save({{GL_POLYGON_MODE, GL_FILL}}, [](Context& gl, const Saved& s) { gl.PolygonMode(GL_FRONT_AND_BACK, s[0]); });
    if (differsFrom(GL_FILL)) gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void StateGuard::resetTarget() {
    saveFramebuffer();
    save({GL_READ_FRAMEBUFFER_BINDING},
         [](Context& gl, const Saved& s) { gl.BindFramebuffer(GL_READ_FRAMEBUFFER, s[0]); });
    saveVector(GL_VIEWPORT, [](Context& gl, const Saved& s) {
        const glm::ivec4 box(s.values[0], s.values[1], s.values[2], s.values[3]);
        gl.Viewport(box.x, box.y, box.z, box.w);
    });
    saveVector(GL_COLOR_WRITEMASK, [](Context& gl, const Saved& s) {
        const glm::vec<4, GLboolean> mask(s[0], s[1], s[2], s[3]);
        setColorMask(gl, mask.r, mask.g, mask.b, mask.a);
    });
    setColorMask(gl_, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    switchOff(GL_SCISSOR_TEST);
    switchOff(GL_STENCIL_TEST);
}

}  // namespace spindrift::gl
