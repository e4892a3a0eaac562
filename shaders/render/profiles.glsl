// The sprites that are functions of the radius, which is 0 at the centre and 1 at the rim. Each gives a colour with
// straight alpha. `pixel` is the width of a pixel in the same measure.

// The coverage of a pixel by the disc. The radius is drawn in by the little that the blur would add to the area.
float discAt(float radius, float pixel) {
    return clamp((sqrt(1.0 - pixel * pixel / 12.0) - radius) / pixel + 0.5, 0.0, 1.0);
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

// A glow's alpha is its brightness, which exceeds 1 near the centre.
vec4 glowAt(SpriteSettings s, float radius, float pixel) {
    const float leastContrast = 1e-6;
    float light = falloff == falloffLinear ? 1.0 - radius : 1.0 - radius * radius;
    if (falloff != falloffLinear && falloff != falloffQuadratic) {
        // A core that is narrower than a pixel would twinkle as it moves, so it is widened, and dimmed to match.
        float core = max(s.core, 0.5 * pixel);
        float dimming = falloff == falloffInverse ? s.core / core : s.core * s.core / (core * core);
        float rim = unboundedFalloff(1.0 / core);
        light = dimming * (unboundedFalloff(radius / core) - rim) / max(1.0 - rim, leastContrast);
    }
    return vec4(vec3(1.0), s.peak * max(light, 0.0));
}

vec4 profileAt(float radius, float pixel) {
    if (sprite == spriteDisc) return vec4(vec3(1.0), discAt(radius, pixel));
    if (sprite == spriteRing) return ringAt(settings.look.sprite, radius, pixel);
    if (sprite == spriteGlow) return glowAt(settings.look.sprite, radius, pixel);
    return gradientAt(spriteCurve, radius) * vec4(vec3(1.0), clamp((1.0 - radius) / pixel + 0.5, 0.0, 1.0));
}
