// The sprites that are functions of the radius, which is 0 at the centre and 1 at the rim. Each gives a colour with
// straight alpha; `blur` is the width of a pixel.

// Coverage of a pixel by the disc. The radius is drawn in by the little that the blur would add to the area.
float discAt(float radius, float blur) {
    return clamp((sqrt(1.0 - blur * blur / 12.0) - radius) / blur + 0.5, 0.0, 1.0);
}

// A smoothstep that is never sharper than a pixel.
float softEdge(vec2 edges, float radius, float blur) {
    float middle = 0.5 * (edges.x + edges.y);
    float reach = 0.5 * max(edges.y - edges.x, 1.5 * blur);
    return smoothstep(middle - reach, middle + reach, radius);
}

float bandAt(vec4 band, float radius, float blur) {
    float risen = band.y > 0.0 ? softEdge(band.xy, radius, blur) : 1.0;
    return max(risen - softEdge(band.zw, radius, blur), 0.0);
}

vec4 ringAt(SpriteSettings s, float radius, float blur) {
    float band = bandAt(s.band, radius, blur);
    float halo = bandAt(s.halo, radius, blur) * s.haloColor.a;
    return vec4(mix(s.haloColor.rgb, vec3(1.0), band), min(band * s.bandWeight + halo * s.haloWeight, 1.0));
}

// The laws that never reach zero, at a distance in cores. The two with a pole are softened to 1 at the centre.
float tailedLaw(float d) {
    if (falloff == falloffInverse) return inversesqrt(1.0 + d * d);
    if (falloff == falloffInverseSquare) return 1.0 / (1.0 + d * d);
    return exp(-d);
}

// Its alpha is the brightness, which exceeds 1 near the centre.
vec4 glowAt(SpriteSettings s, float radius, float blur) {
    float light = falloff == falloffLinear ? 1.0 - radius : 1.0 - radius * radius;
    if (falloff != falloffLinear && falloff != falloffQuadratic) {
        // A core narrower than a pixel would twinkle as it moves, so it is widened and dimmed to match.
        float core = max(s.core, 0.5 * blur);
        float dimming = falloff == falloffInverse ? s.core / core : s.core * s.core / (core * core);
        float rim = tailedLaw(1.0 / core);
        light = dimming * (tailedLaw(radius / core) - rim) / max(1.0 - rim, 1e-6);
    }
    return vec4(vec3(1.0), s.peak * max(light, 0.0));
}

vec4 profileAt(float radius, float blur) {
    if (sprite == spriteDisc) return vec4(vec3(1.0), discAt(radius, blur));
    if (sprite == spriteRing) return ringAt(settings.look.sprite, radius, blur);
    if (sprite == spriteGlow) return glowAt(settings.look.sprite, radius, blur);
    return gradientAt(spriteForm, radius) * vec4(vec3(1.0), clamp((1.0 - radius) / blur + 0.5, 0.0, 1.0));
}
