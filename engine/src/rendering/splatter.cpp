#include "rendering/splatter.hpp"

namespace spindrift {
namespace {

/// Clearing, copying depth and resolving cost by the pixel. One sprite that is splatted saves about as much as this
/// many pixels cost, and the extra calls take this many sprites to repay.
constexpr std::size_t pixelsRepaidBySprite = 12;
constexpr std::size_t leastSplattedSprites = 4096;

/// GL promises storage blocks of 128 MB.
constexpr std::size_t mostSplattedPixels = (std::size_t{1} << 27U) / sizeof(glsl::Texel);

/// In a float target, light is summed to the precision of a 16-bit float near 1/16, and up to four times its greatest.
constexpr float levelsOfFloats = 16'384;
constexpr float brightestFloat = 65'504;

/// An 8-bit target rounds after each sprite, so rounding each sprite's light gives the very same sum.
glsl::ScreenPass splatPassOver(const gl::PixelBox& box, const gl::TargetDescription& target, const DrawState& state) {
    glsl::ScreenPass pass = screenPassOver(box, target);
    const bool isFloat = target.color == gl::rgba16f;
    pass.levels = isFloat ? levelsOfFloats : 255;
    pass.brightest = isFloat ? brightestFloat : 1;
    pass.wordsPerPixel = isFloat ? 4 : 1;
    pass.weighsByAlpha = state.blend.source == BlendFactor::SourceAlpha ? 1 : 0;

    pass.leastDepth = target.depthIsZeroToOne ? 0 : -1;
    const float slope = (target.depthRange.y - target.depthRange.x) / (1 - pass.leastDepth);
    pass.windowDepth = {slope, target.depthRange.y - slope};
    if (!target.depth || !state.depthTest) return pass;
    pass.depthFunction = target.depthFunction & glsl::passesAlways;
    const bool isFloatDepth = target.depth == gl::depth32f || target.depth == gl::depth32fStencil8;
    pass.depthStep = isFloatDepth ? 0 : std::exp2(target.depth == gl::depth16 ? -17.0F : -24.0F);
    return pass;
}

std::size_t texelsOfSums(const glsl::ScreenPass& pass) {
    return (std::size_t{pass.pixels.x} * pass.pixels.y * pass.wordsPerPixel + 3) / 4;
}

}  // namespace

bool Splatter::draw(const DrawCall& draw, gl::DrawTarget& target, const glm::ivec2& viewportSize) {
    if (!draw.hasTinySprites || draw.records < leastSplattedSprites || target.isMultisampled()) return false;
    const gl::PixelBox box = pixelsOf(draw.footprint, viewportSize);
    if (box.pixels() > std::min(draw.records * pixelsRepaidBySprite, mostSplattedPixels)) return false;

    // Triangles need no memory, so under a limit splatting may take only a small share of what particles could use.
    const std::size_t viewportPixels = gl::PixelBox{{0, 0}, viewportSize}.pixels();
    if (gl::TexelBuffer::bytesFor(shared_.gl, viewportPixels) > shared_.gl.memoryLimit / 16) return false;

    // A stencil operation would count pixels instead of sprites, and an sRGB target rounds unevenly.
    const std::optional<gl::TargetDescription>& described = target.describe();
    if (!described || described->size != viewportSize || described->isMultisampled || described->testsStencil ||
        described->color == gl::srgba8)
        return false;

    const glsl::ScreenPass pass = splatPassOver(box, *described, draw.first->state);
    GLuint depth = issuer_.white();
    if (pass.depthFunction != glsl::passesAlways) {
        const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Redirecting);
        if (!targets_.depth().copy(*described, box)) return false;
        depth = targets_.depth().texture();
    }
    if (!clearSums(texelsOfSums(pass))) return false;
    splat(draw, pass, depth);
    resolve(draw, pass);
    return true;
}

Status Splatter::clearSums(std::size_t texels) {
    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
    Status room = sums_.reserve(std::max<std::size_t>(texels, 1));
    if (room) sums_.clear(texels);
    return room;
}

void Splatter::splat(const DrawCall& draw, const glsl::ScreenPass& pass, GLuint depth) {
    const Program& program = draw.first->resources().splat;
    issuer_.use(draw, program);
    gl::bindTexture(shared_.gl, targetDepthUnit, GL_TEXTURE_2D, depth);
    issuer_.dispatch(draw, program, pass, sums_.buffer());
    if (shared_.gl.has.texelsPerRow == 0) return;
    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Sorting);
    sums_.publish(0, texelsOfSums(pass));
}

void Splatter::resolve(const DrawCall& draw, const glsl::ScreenPass& pass) {
    const Program& program = draw.first->effect->resources.resolveSplats;
    shared_.use(program, {.records = &sums_});
    issuer_.cover(program, pass, GL_ONE);
}

void Splatter::warmUp(const DrawCall& draw, WarmUpAllowance& allowance) {
    const glsl::ScreenPass pass = screenPassOver({}, {.size = {1, 1}});
    if (allowance.admitsFirstRun(draw.first->resources().splat) && clearSums(1)) splat(draw, pass, issuer_.white());
    if (allowance.admitsFirstRun(draw.first->effect->resources.resolveSplats) && clearSums(1)) resolve(draw, pass);
}

}  // namespace spindrift
