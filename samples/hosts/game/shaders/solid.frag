#version 330 core
// The lights and the fog follow the laws in <spindrift/view.hpp>, so that scenery and particles match.
const int maxPointLights = 8;

uniform vec3 albedo;
uniform float emission;
uniform float stoneSize;  // Metres. A surface with 0 is smooth.

uniform vec3 eye;
uniform vec3 ambient;
uniform vec3 moonDirection;
uniform vec3 moonColor;
uniform int pointLightCount;
uniform vec4 pointLights[2 * maxPointLights];  // Each has its position and range, and then its colour.
uniform vec3 fogColor;
uniform float fogDensity;
uniform float fogHeightDensity;
uniform float fogHeight;
uniform float fogHeightFalloff;

in vec3 modelPosition;
in vec3 worldPosition;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 glow;

// Returns the brightness of masonry, whose stones are twice as long as they are high and differ in shade.
float masonryAt(vec3 position, vec3 normal) {
    const float jointWidth = 0.04;
    vec2 onFace = abs(normal.z) > 0.5 ? position.xy : vec2(abs(normal.x) > 0.5 ? position.y : position.x, position.z);
    vec2 stones = onFace / (stoneSize * vec2(2.0, 1.0));
    vec2 pixel = fwidth(stones);
    stones.x += 0.5 * floor(stones.y);
    vec2 fromJoint = 0.5 - abs(fract(stones) - 0.5);
    vec2 inside = smoothstep(vec2(0.0), jointWidth * vec2(0.5, 1.0) + pixel, fromJoint);
    // These steps are those of Roberts's R2 sequence, which sets neighbours far apart.
    float shade = fract(dot(floor(stones), vec2(0.7549, 0.5698)));
    return mix(0.55, 0.8 + 0.3 * shade, inside.x * inside.y);
}

vec3 lightAt(vec3 position, vec3 normal) {
    vec3 sum = ambient + moonColor * max(dot(normal, -normalize(moonDirection)), 0.0);
    for (int i = 0; i < pointLightCount; ++i) {
        vec3 toLight = pointLights[2 * i].xyz - position;
        float way = length(toLight);
        float window = max(1.0 - pow(way / pointLights[2 * i].w, 4.0), 0.0);
        sum += pointLights[2 * i + 1].rgb * max(dot(normal, toLight / way), 0.0) * window * window / (way * way);
    }
    return sum;
}

// Returns the share of a surface's colour that reaches the eye.
float transmittanceTo(vec3 position) {
    const float leastRise = 1e-3;  // A level ray would otherwise divide zero by zero.
    float rise = max(fogHeightFalloff * abs(position.z - eye.z), leastRise);
    float atLowerEnd = fogHeightDensity * exp(fogHeightFalloff * (fogHeight - min(position.z, eye.z)));
    return exp(-distance(position, eye) * (fogDensity + atLowerEnd * (1.0 - exp(-rise)) / rise));
}

void main() {
    vec3 normal = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)));
    vec3 surface = albedo * (stoneSize > 0.0 ? masonryAt(modelPosition, normal) : 1.0);
    float transmittance = transmittanceTo(worldPosition);
    color = vec4(mix(fogColor, surface * (lightAt(worldPosition, normal) + emission), transmittance), 1.0);
    glow = vec4(surface * emission * transmittance, 1.0);
}
