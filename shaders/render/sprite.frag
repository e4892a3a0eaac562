#include "render/shading.glsl"

layout(location = 0) out vec4 fragment;

void main() {
    selectEmitter(uint(round(vEmitter.x)) << 16u | uint(round(vEmitter.y)));
    vec4 color = shade(dFdx(vSpritePosition), dFdy(vSpritePosition));

    // A covering triangle reaches past the top and the right. Zero leaves the target alone there, and unlike a discard
    // it keeps early depth tests. A disc and a glow come to zero by themselves, if their alpha multiplies them.
    bool endsAtRim = (sprite == spriteDisc || sprite == spriteGlow) && isPremultiplied();
    bool isInside = endsAtRim || !liesInScreen || max(vSpritePosition.x, vSpritePosition.y) <= vSpriteEdge;
    fragment = isInside ? color : vec4(0.0);
}
