// Covers a box of the viewport's pixels with tiles, and leaves out those over which the layer is clear. The box is
// only the smoke's bounds, and a pixel of upsample.frag costs as much as several layers of smoke.
// clang-format off
#include "render/screen.glsl"
#include "gpu/screen_pass.glsl"
// clang-format on

uniform highp sampler2D layerColor;

varying vec2 vPixel;

// Whether all the texels are clear that these pixels blend. A filtered sample between four texels sees them all.
bool isClear(vec2 firstPixel, vec2 endPixel, vec2 viewportSize) {
    vec2 size = vec2(textureSize(layerColor, 0));
    vec2 first = floor((firstPixel + 0.5) / viewportSize * size - 0.5);
    vec2 last = floor((endPixel - 0.5) / viewportSize * size + 0.5);
    vec4 sum = vec4(0.0);
    for (float y = first.y; y <= last.y; y += 2.0) {
        for (float x = first.x; x <= last.x; x += 2.0)
            sum += abs(textureLod(layerColor, (vec2(x, y) + 1.0) / size, 0.0));
    }
    return sum == vec4(0.0);
}

void main() {
    ScreenPass pass = loadScreenPass(0u);
    uint columns = max((pass.pixels.x + pixelsPerTile - 1u) / pixelsPerTile, 1u);
    uint tile = firstItemOfIndices() + uint(gl_VertexID) / 4u;
    uvec2 inBox = uvec2(tile % columns, tile / columns) * pixelsPerTile;
    vec2 first = vec2(pass.firstPixel + inBox);
    vec2 end = vec2(pass.firstPixel + min(inBox + pixelsPerTile, pass.pixels));
    vPixel = mix(first, end, 0.5 * quadCorner(uint(gl_VertexID) % 4u) + 0.5);
    gl_Position = vec4(2.0 * vPixel / pass.viewportSize - 1.0, 0.5, 1.0);
    if (isClear(first, end, pass.viewportSize)) gl_Position = collapsed;
}
