// The sprites that are functions of the radius, which is 0 at the centre and 1 at the rim. Each gives a colour with
// straight alpha. `pixel` is the width of a pixel in the same measure.

// A pixel's coverage by the disc is x less y times the radius. The rim is drawn in by the little that the blur would
// add to the area.
vec2 termsOfDisc(float pixel) {
    return vec2(sqrt(1.0 - pixel * pixel / 12.0) / pixel + 0.5, 1.0 / pixel);
}

// This is a smoothstep that is never sharper than a pixel.
float softEdge(vec2 edges, float radius, float pixel) {
    const float steepestSlope = 1.5;  // A smoothstep is this steep at its middle.
    float middle = 0.5 * (edges.x + edges.y);
    float halfWidth = 0.5 * max(edges.y - edges.x, steepestSlope * pixel);
    return smoothstep(middle - halfWidth, middle + halfWidth, radius);
}

float bandAt(vec4 band, float radius, float pixel) {
    float risen = band.y > 0.0 ? softEdge(band.xy, radius, pixel) : 1.0;
    return max(risen - softEdge(band.zw, radius, pixel), 0.0);
}

vec4 ringAt(SpriteSettings s, float radius, float pixel) {
    float band = bandAt(s.band, radius, pixel);
    float halo = bandAt(s.halo, radius, pixel) * s.haloColor.a;
    return vec4(mix(s.haloColor.rgb, vec3(1.0), band), min(band * s.bandWeight + halo * s.haloWeight, 1.0));
}

// These are the laws that never reach zero, at a distance in cores. The two with a pole are softened to 1 at the
// centre.
float unboundedFalloff(float d) {
    if (falloff == falloffInverse) return inversesqrt(1.0 + d * d);
    if (falloff == falloffInverseSquare) return 1.0 / (1.0 + d * d);
    return exp(-d);
}

bool falloffReachesZero() {
    return falloff == falloffLinear || falloff == falloffQuadratic;
}

// A glow's terms are a gain, the cores in its radius, and what its law gives at the rim.
vec3 termsOfGlow(SpriteSettings s, float pixel) {
    const float leastContrast = 1e-6;
    if (falloffReachesZero()) return vec3(s.peak, 0.0, 0.0);
    // A core that is narrower than a pixel would twinkle as it moves, so it is widened, and dimmed to match.
    float core = max(s.core, 0.5 * pixel);
    float dimming = falloff == falloffInverse ? s.core / core : s.core * s.core / (core * core);
    float rim = unboundedFalloff(1.0 / core);
    return vec3(s.peak * dimming / max(1.0 - rim, leastContrast), 1.0 / core, rim);
}

// A glow's alpha is its brightness, which exceeds 1 near the centre.
float glowAt(float radius, vec3 terms) {
    float light = falloff == falloffLinear ? 1.0 - radius : 1.0 - radius * radius;
    if (!falloffReachesZero()) light = unboundedFalloff(radius * terms.y) - terms.z;
    return terms.x * max(light, 0.0);
}

// All of a round sprite's pixels have one width, so its vertices work out the terms of its profile for them.
bool isRound() {
    return liesInScreen && facing == facingCamera && !hasProportions && !mapsSprite;
}

// The part of a profile that does not depend on the radius.
vec3 termsOfProfile(float pixel) {
    if (sprite == spriteDisc) return vec3(termsOfDisc(pixel), 0.0);
    if (sprite == spriteGlow) return termsOfGlow(settings.look.sprite, pixel);
    return vec3(pixel, 0.0, 0.0);
}

vec4 profileAt(float radius, vec3 terms) {
    if (sprite == spriteDisc) return vec4(vec3(1.0), clamp(terms.x - terms.y * radius, 0.0, 1.0));
    if (sprite == spriteGlow) return vec4(vec3(1.0), glowAt(radius, terms));
    float pixel = terms.x;
    if (sprite == spriteRing) return ringAt(settings.look.sprite, radius, pixel);
    return gradientAt(spriteCurve, radius) * vec4(vec3(1.0), clamp((1.0 - radius) / pixel + 0.5, 0.0, 1.0));
}
