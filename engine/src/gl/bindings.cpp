#include "gl/bindings.hpp"

#include "gl/context.hpp"

#include <utility>

namespace spindrift::gl {
namespace {

/// These are the members of a KnownState::Unit.
enum Slot : std::size_t { PlainTexture, BufferTexture, Sampler };

void activate(Context& gl, GLuint unit) {
    if (std::exchange(gl.known.activeUnit, unit) != unit) gl.ActiveTexture(GL_TEXTURE0 + unit);
}

void setSlot(Context& gl, GLuint unit, std::size_t slot, GLuint name) {
    if (std::exchange(gl.known.units[unit][slot], name) == name) return;
    if (slot == Sampler) return gl.BindSampler(unit, name);
    activate(gl, unit);
    gl.BindTexture(slot == PlainTexture ? GL_TEXTURE_2D : GL_TEXTURE_BUFFER, name);
}

void saveSlot(Context& gl, GLuint unit, Slot slot) {
    constexpr std::array<GLenum, 3> queries{GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING};
    std::optional<GLuint>& hosts = gl.hostTextures[unit][slot];
    if (hosts) return;
    hosts = 0;
    if (gl.hostState == HostState::Reset) return;
    activate(gl, unit);
    gl.known.units[unit][slot] = hosts = gl.integer(queries[slot]);
}

}  // namespace

void bindTexture(Context& gl, int unit, GLenum target, GLuint texture, GLuint sampler) {
    const Slot slot = target == GL_TEXTURE_2D ? PlainTexture : BufferTexture;
    saveSlot(gl, unit, slot);
    setSlot(gl, unit, slot, texture);
    saveSlot(gl, unit, Sampler);
    setSlot(gl, unit, Sampler, sampler);
}

void bindForEditing(Context& gl, GLenum target, GLuint texture) {
    bindTexture(gl, 0, target, texture);
    activate(gl, 0);
}

void useProgram(Context& gl, GLuint program) {
    if (std::exchange(gl.known.program, program) != program) gl.UseProgram(program);
}

void bindUniforms(Context& gl, int binding, GLuint buffer) {
    if (std::exchange(gl.known.uniformBuffers[binding], buffer) == buffer) return;
    gl.BindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
}

void setDepth(Context& gl, bool tests, bool writes) {
    if (std::exchange(gl.known.testsDepth, tests) != tests) (tests ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    if (std::exchange(gl.known.writesDepth, writes) != writes) gl.DepthMask(writes ? GL_TRUE : GL_FALSE);
}

void setBlending(Context& gl, const BlendFactors& factors) {
    if (!gl.known.blendFactors) {
        switchBlending(gl, true);
        setBlendEquations(gl, GL_FUNC_ADD, GL_FUNC_ADD);
    }
    if (std::exchange(gl.known.blendFactors, factors) != factors) setBlendFactors(gl, factors);
}

void assumeEmptyTextureUnits(Context& gl) {
    for (GLuint unit = 0; unit < commonTextureUnits; ++unit) {
        gl.hostTextures[unit][PlainTexture] = gl.hostTextures[unit][Sampler] = 0;
        if (gl.has.textureBuffers) gl.hostTextures[unit][BufferTexture] = 0;
    }
}

void restoreTextures(Context& gl) {
    for (GLuint unit = 0; unit < textureUnits; ++unit) {
        for (std::size_t slot = 0; slot < gl.hostTextures[unit].size(); ++slot) {
            if (const auto hosts = std::exchange(gl.hostTextures[unit][slot], {})) setSlot(gl, unit, slot, *hosts);
        }
    }
}

void switchBlending(Context& gl, bool on) {
    if (gl.isDesktop() || gl.has.indexedBlending) return (on ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    (on ? gl.Enable : gl.Disable)(GL_BLEND);
}

void setBlendFactors(Context& gl, const BlendFactors& factors) {
    const auto [color, destinationColor, alpha, destinationAlpha] = factors;
    if (gl.has.indexedBlending) return gl.BlendFuncSeparatei(0, color, destinationColor, alpha, destinationAlpha);
    gl.BlendFuncSeparate(color, destinationColor, alpha, destinationAlpha);
}

void setBlendEquations(Context& gl, GLenum color, GLenum alpha) {
    if (gl.has.indexedBlending) return gl.BlendEquationSeparatei(0, color, alpha);
    gl.BlendEquationSeparate(color, alpha);
}

}  // namespace spindrift::gl
