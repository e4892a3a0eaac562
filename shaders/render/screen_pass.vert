// Covers a box of the viewport's pixels with a quad.
// clang-format off
#include "render/screen.glsl"
#include "gpu/screen_pass.glsl"
// clang-format on

varying vec2 vPixel;

void main() {
    ScreenPass pass = loadScreenPass(0u);
    vPixel = vec2(pass.firstPixel) + (0.5 * quadCorner(uint(gl_VertexID)) + 0.5) * vec2(pass.pixels);
    gl_Position = vec4(2.0 * vPixel / pass.viewportSize - 1.0, 0.5, 1.0);
}
