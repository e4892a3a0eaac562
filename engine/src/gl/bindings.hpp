#pragma once

#include <glad/gl.h>

#include <array>
#include <optional>

// State that changes from one draw to the next is set through these functions, which leave out what is set already.
// They may be called only while a StateGuard exists.
namespace spindrift::gl {

struct Context;

/// Most programs use the texture units from 0 up to this.
inline constexpr int commonTextureUnits = 7;
/// Those with hooks, a mask, a distortion or several sprites use further units, up to this.
inline constexpr int textureUnits = 16;
/// The engine uses the uniform buffer binding points from 0 up to this.
inline constexpr int uniformBindings = 2;

/// These are the source and the destination for colour, and then for alpha.
using BlendFactors = std::array<GLenum, 4>;

/// What the engine has set. An empty member is not known.
struct KnownState {
    /// A unit has a 2D texture, a buffer texture and a sampler.
    using Unit = std::array<std::optional<GLuint>, 3>;

    std::array<Unit, textureUnits> units{};
    std::optional<GLuint> activeUnit{};
    std::optional<GLuint> program{};
    std::array<std::optional<GLuint>, uniformBindings> uniformBuffers{};
    std::optional<BlendFactors> blendFactors{};
    std::optional<bool> testsDepth{};
    std::optional<bool> writesDepth{};
};

/// What the host had in the texture units. Each binding is asked for only when the engine is about to change it.
using HostTextures = std::array<KnownState::Unit, textureUnits>;

void bindTexture(Context& gl, int unit, GLenum target, GLuint texture, GLuint sampler = 0);
/// Binds a texture in the active unit, for the calls that allocate or fill it.
void bindForEditing(Context& gl, GLenum target, GLuint texture);
void useProgram(Context& gl, GLuint program);
void bindUniforms(Context& gl, int binding, GLuint buffer);
void setDepth(Context& gl, bool tests, bool writes);
/// Turns blending on, with factors whose products are added.
void setBlending(Context& gl, const BlendFactors& factors);

/// Makes restoreTextures clear the common units, whether or not they get used.
void assumeEmptyTextureUnits(Context& gl);
/// Gives the host back its textures and samplers. It changes the active unit.
void restoreTextures(Context& gl);

// These three set the first draw buffer alone, where the driver can tell the draw buffers apart.
void switchBlending(Context& gl, bool on);
void setBlendFactors(Context& gl, const BlendFactors& factors);
void setBlendEquations(Context& gl, GLenum color, GLenum alpha);

}  // namespace spindrift::gl
