// What the vertex shaders of the draw pass share. They have no vertex buffers: a vertex finds its record and its corner
// from its index.
// clang-format off
#include "gpu/particles.glsl"
#include "gpu/scene.glsl"
#include "render/color_space.glsl"
// clang-format on

// What is not seen shrinks to this point. It lies inside the view, so that no clipper has to look at it.
const vec4 collapsed = vec4(0.0, 0.0, 0.0, 1.0);

vec4 worldOf(DrawItem item, vec3 position) {
    return vec4(item.worldFromRecords * vec4(position, 1.0), 1.0);
}

vec4 clipOf(DrawItem item, vec3 position) {
    return camera.clipFromWorld * worldOf(item, position);
}

// The pixels by which a point moves on screen, for a small vector in the world.
vec2 pixelsAlong(vec4 clip, vec3 vector) {
    vec4 along = camera.clipFromWorld * vec4(vector, 0.0);
    return (along.xy * clip.w - clip.xy * along.w) / (camera.clipPerPixel * clip.w * clip.w);
}

// How sizes appear at one depth.
struct ScreenScale {
    vec2 clipPerPixel;
    float pixelsPerSize;
};

ScreenScale screenScaleAt(float clipW, DrawItem item) {
    if (sizeInPixels) return ScreenScale(camera.clipPerPixel * clipW, camera.pixelRatio);
    float unitsPerPixel = camera.clipPerPixel.y * clipW / camera.clipPerUnit.y;
    return ScreenScale(camera.clipPerUnit * unitsPerPixel, item.sizeScale / unitsPerPixel);
}

// Without indices, a quad's six vertices are the corners 0 1 2 and 3 2 1. Each coordinate of a corner is -1 or 1.
vec2 quadCorner(uint vertex) {
    uint corner = vertex < 3u ? vertex : 6u - vertex;
    return vec2(corner & 1u, corner >> 1u) * 2.0 - 1.0;
}

// In an indexed draw, gl_VertexID starts from 0 even if the draw has only a later piece of its row.
uint firstItemOfIndices() {
    return drawRange[0].w;
}

// Makes a colour with straight alpha ready for the blend, where it covers this fraction of each pixel.
vec4 blendable(vec4 color, float coverage) {
    color = vec4(inTargetSpace(max(color.rgb, 0.0)), clamp(color.a, 0.0, 1.0));
    if (premultiply == premultiplyBoth) color.rgb *= color.a;
    return color * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage);
}
