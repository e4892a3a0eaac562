// What the vertex shaders of the draw pass share. They have no vertex buffers: a vertex finds its record and its corner
// from its index.
#include "sources.glsl"

#include "draw/color_space.glsl"
#include "emitter.glsl"
#include "layout/rows.glsl"
#include "scene.glsl"

// clang-format off
#include "kernel/geometry.glsl"
#include "kernel/random.glsl"
#include "kernel/packing.glsl"
#include "kernel/particle.glsl"
#include "kernel/value.glsl"
#include "kernel/appearance.glsl"
#include "kernel/turning.glsl"
// clang-format on

// What is not seen shrinks to this point inside the view, which no clipper has to look at.
const vec4 nowhere = vec4(0.0, 0.0, 0.0, 1.0);

vec4 worldOf(Sprites row, vec3 position) {
    return vec4(row.worldFromRecords * vec4(position, 1.0), 1.0);
}

vec4 clipOf(Sprites row, vec3 position) {
    return camera.clipFromWorld * worldOf(row, position);
}

// The direction on screen, in pixels, in which a point moves for a vector in the world.
vec2 pixelsAlong(vec4 clip, vec3 vector) {
    vec4 along = camera.clipFromWorld * vec4(vector, 0.0);
    return (along.xy * clip.w - clip.xy * along.w) / (camera.clipPerPixel * clip.w * clip.w);
}

// How sizes appear at one depth.
struct Lens {
    vec2 clipPerPixel;
    float pixelsPerSize;
};

Lens lensAt(vec4 clip, Sprites row) {
    if (sizeInPixels) return Lens(camera.clipPerPixel * clip.w, camera.pixelRatio);
    float unitsPerPixel = camera.clipPerPixel.y * clip.w / camera.clipPerUnit.y;
    return Lens(camera.clipPerUnit * unitsPerPixel, row.sizeScale / unitsPerPixel);
}

// Each coordinate is -1 or 1.
vec2 quadCorner(uint vertex) {
    uint corner = vertex < 3u ? vertex : 6u - vertex;  // 0 1 2, 3 2 1
    return vec2(corner & 1u, corner >> 1u) * 2.0 - 1.0;
}

vec4 blendable(vec4 color, float coverage) {
    color = vec4(forTarget(max(color.rgb, 0.0)), clamp(color.a, 0.0, 1.0));
    if (premultiply == premultiplyBoth) color.rgb *= color.a;
    return color * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage);
}
