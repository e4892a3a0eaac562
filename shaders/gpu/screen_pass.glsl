// What the passes over a box of the viewport's pixels share.
#include "layout/screen_pass.glsl"

uniform uvec4 arguments[5];
uniform highp sampler2D targetDepth;  // This is a copy of the host's depth buffer.

uvec4 fetchArgument(uint index) {
    return arguments[index];
}

#pragma load ScreenPass from fetchArgument

// The pixel is counted from the viewport's corner.
float targetDepthAt(ScreenPass pass, vec2 pixel) {
    return texelFetch(targetDepth, ivec2(max(pixel + pass.viewportOrigin, 0.0)), 0).x;
}

// Splatted pixels lie in their buffer row by row.
uint placeInBox(ScreenPass pass, vec2 pixel) {
    uvec2 inBox = uvec2(ivec2(pixel)) - pass.firstPixel;
    return inBox.y * pass.pixels.x + inBox.x;
}
