// Draws a grid on a plane through the origin, with the two axes that lie in it. The colour is premultiplied.
precision highp float;

uniform mat4 worldFromClip;
uniform mat4 clipFromWorld;
uniform ivec3 axes;   // The plane's two axes and its normal, each as 0 for x, 1 for y or 2 for z.
uniform float cell;   // The side of a cell, in world units.
uniform vec4 fading;  // The grid is strongest at xyz, and is gone at the distance w from there.
uniform vec3 lineColor;
in vec2 uv;
out vec4 color;

const float cellsPerMajorLine = 10.0;
// The grid is moved toward the eye by this share of a cell, so that a floor in the same plane does not hide it.
const float depthBias = 0.1;
const mat3 axisColors = mat3(0.93, 0.33, 0.35, 0.5, 0.8, 0.3, 0.3, 0.55, 0.96);

vec3 unproject(float depth) {
    vec4 point = worldFromClip * vec4(2.0 * uv - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

// Returns how much of the pixel is covered by lines that are one pixel wide. They fade out before they crowd.
float coverageOfLines(vec2 place, vec2 pixel, float spacing) {
    vec2 away = abs(fract(place / spacing + 0.5) - 0.5) * spacing / pixel;
    vec2 covered = max(1.0 - away, 0.0) * smoothstep(2.0, 8.0, spacing / pixel);
    return max(covered.x, covered.y);
}

void main() {
    vec3 from = unproject(-1.0);
    vec3 direction = normalize(unproject(0.0) - from);
    float along = -from[axes.z] / direction[axes.z];
    vec3 hit = from + along * direction;
    vec2 place = vec2(hit[axes.x], hit[axes.y]);
    vec2 pixel = fwidth(place);
    if (!(along > 0.0)) discard;

    float lines =
        max(0.13 * coverageOfLines(place, pixel, cell), 0.28 * coverageOfLines(place, pixel, cellsPerMajorLine * cell));
    vec2 onAxis = 0.7 * clamp(1.2 - abs(place) / pixel, 0.0, 1.0).yx;
    color = vec4(lineColor, 1.0) * lines;
    color = mix(color, vec4(axisColors[axes.x], 1.0), onAxis.x);
    color = mix(color, vec4(axisColors[axes.y], 1.0), onAxis.y);
    color *= 1.0 - smoothstep(0.3 * fading.w, fading.w, distance(hit, fading.xyz));

    vec4 clip = clipFromWorld * vec4(hit - depthBias * cell * direction / max(abs(direction[axes.z]), 0.1), 1.0);
    gl_FragDepth = clamp(0.5 * clip.z / clip.w + 0.5, 0.0, 1.0);
}
