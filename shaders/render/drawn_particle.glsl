// What is the same for all the vertices and pixels of one particle.

Particle drawnParticleAt(DrawItem item, uint index) {
    Particle p = withBirthTime(particleAt(item, index), item.emitterTime, 0.0);
    if (!isChild) p.key = keyOf(item.seed, item.firstId + index);
    return p;
}

// A particle fades out toward each side of its wrapping volume, so that its jump to the other side is not seen.
float opacityInVolume(Particle p, DrawItem item) {
    vec3 halfSize = 0.5 * settings.motion.wrapSize;
    vec3 inside = halfSize - abs(p.position - item.wrapCenter);
    vec3 shares = clamp(inside / max(settings.motion.wrapFade * halfSize, tinyLength), 0.0, 1.0);
    shares = mix(shares, vec3(1.0), equal(halfSize, vec3(0.0)));
    return shares.x * shares.y * shares.z;
}

struct Appearance {
    float size;
    vec4 color;
    vec4 center;  // This is the particle's place in clip space.
    ScreenScale scale;
    vec3 pixels;  // This is its size on screen, along each of its own axes.
};

Appearance appearanceOf(Particle p, DrawItem item) {
    float size = storesAppearance ? p.size : sizeOf(p);
    vec4 color = storesAppearance ? vec4(unpackColor(p.color), p.opacity) : colorOf(p, item.origin);
    if (wraps) color.a *= opacityInVolume(p, item);
    vec4 center = clipOf(item, p.position);
    ScreenScale scale = screenScaleAt(center.w, item);
    vec3 pixels =
        size * scale.pixelsPerSize * vec3(1.0, sprite == spriteImage && !isMesh ? settings.look.aspect : 1.0, 1.0);
    if (hasProportions) pixels *= proportionsOf(p);
    return Appearance(size, color, center, scale, pixels);
}
