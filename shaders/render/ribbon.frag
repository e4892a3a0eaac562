// clang-format off
#include "gpu/particles.glsl"
#include "gpu/scene.glsl"
#include "render/fog.glsl"
#include "render/ribbon_track.glsl"
#include "render/ribbon_stroke.glsl"
#include "render/ribbon_varyings.glsl"
// clang-format on

layout(location = 0) out vec4 fragment;

// The fragment's distance in pixels from a stroke's piece, or `endless` if another piece has it.
float distanceInStroke(float halfWidth) {
    ivec4 numbers = ivec4(round(vPiece));
    ivec2 rivals = ivec2(round(vRivals.xy));
    Track track =
        Track(transpose(mat3x4(vScreenX, vScreenY, vScreenW)), uint(numbers.x << 16 | numbers.y), numbers.w, vRivals.z);
    vec2 pixel = floor(vPixel / vAcross.w) + 0.5;
    Piece own = pieceOf(track, numbers.z);
    bool yields = false;
    bool hasTurnedBack = false;
    for (int i = 0; i < rivals.x + rivals.y && !yields; ++i) {
        int steps = i < rivals.x ? -1 - i : 1 + i - rivals.x;
        int piece = numbers.z + steps;
        Piece rival = pieceOf(track, piece);
        bool isEnd = piece == (steps < 0 ? 0 : track.lastPiece);
        // Where the track goes back over itself, the newer piece has the pixel.
        hasTurnedBack = steps < 0 && (hasTurnedBack || dot(own.direction, rival.direction) < 0.0);
        yields = yieldsTo(own, rival, steps, isEnd, hasTurnedBack, halfWidth + 0.5 + vRivals.w * float(steps), pixel);
    }
    return yields ? endless : distanceTo(own, pixel);
}

void main() {
    // No ribbon's fragments read the emitter table, so there is no block to name.
    selectEmitter(0u);
    float fromMiddle = ribbonIsStroke ? distanceInStroke(vAcross.y / vAcross.w) * vAcross.w : abs(vAcross.x);
    float inside = vAcross.y - fromMiddle + 0.5 * vAcross.w;
    if (ribbonIsStroke && inside <= 0.0) discard;
    float coverage = clamp(inside / max(vAcross.z, vAcross.w), 0.0, 1.0);
    // A stroke's colour is extrapolated into its joins.
    vec4 tint = ribbonIsStroke ? vec4(max(vTint.rgb, 0.0), clamp(vTint.a, 0.0, 1.0)) : vTint;
    fragment = fogged(tint * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage));
}
