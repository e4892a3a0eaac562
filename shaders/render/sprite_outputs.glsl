// Fills in all that sprite.frag reads, for a vertex of any kind of surface.
#include "render/profiles.glsl"

void chooseFrames(Particle p) {
    FlipbookSettings book = settings.look.flipbook;
    float age = secondsOf(p.age);
    // Played once with a crossfade, the last frame is reached at death. Without one, each frame has an equal time.
    float once = min(lifeFraction(p, age) * (crossfades ? book.frames - 1.0 : book.frames), book.frames - 1.0);
    // The allowance keeps an age that falls exactly on a change of frame from rounding to the frame before.
    const float allowance = 1e-4;
    float looped = turnsAfter(book.fps / book.frames, timeSinceBirth(p, p.age)) * book.frames + allowance;
    float at =
        (loopsFrames ? looped : once) + (startsAtAnyFrame ? floor(random(p.key, streamFrame) * book.frames) : 0.0);
    vec2 frames = floor(mod(floor(at) + vec2(0.5, 1.5), book.frames)) + settings.look.firstFrame;
    vec2 sheetRows = floor((frames + 0.5) / book.cells.x);
    vFlipbookCells = vec4(frames - sheetRows * book.cells.x, sheetRows).xzyw;
    vCrossfade = fract(at);
}

// The part of a mapping that is the same over a particle's whole surface.
vec2 offsetOf(MappingSettings mapping, float slide, Particle p, uint stream) {
    SplitNumber time = timeSinceBirth(p, p.age);
    vec2 scrolled = mapping.scroll * joined(time);
    if (mapping.repeats != 0u) scrolled = vec2(turnsAfter(mapping.scroll.x, time), turnsAfter(mapping.scroll.y, time));
    return mapping.offset + scrolled + vec2(slide, 0.0) + float(mapping.isRandom) * random2(p.key, stream);
}

void animateMaterial(Particle p) {
    MaterialSettings material = loadMaterialSettings(settings.parts.material);
    float life = lifeFraction(p, secondsOf(p.age));
    float spriteSlide = valueAt(material.spriteSlide, spriteSlideCurve, p.key, streamSpriteSlide, life);
    float maskSlide = valueAt(material.maskSlide, maskSlideCurve, p.key, streamMaskSlide, life);
    vMappingOffsets = vec4(offsetOf(material.spriteMapping, spriteSlide, p, streamSpriteOffset),
                           offsetOf(material.maskMapping, maskSlide, p, streamMaskOffset));
    vErosion = valueAt(material.erosion, erosionCurve, p.key, streamErosion, life);
}

// `center` is the particle's own place in clip space.
void fillVaryings(Particle p, DrawItem item, Vertex vertex, vec4 center, vec4 color) {
    vSpritePosition = vertex.spritePosition;
    vProfile = termsOfProfile(vertex.pixelWidth);
    // Only a covering triangle needs an edge. A multisampled quad rightly covers pixels whose centres lie outside it.
    const float farOutside = 1e4;
    vSpriteEdge = item.vertices == 3u ? 1.0 + marginPixels() * vertex.pixelWidth : farOutside;
    vWorldPosition = worldOf(item, p.position) + camera.worldFromClip * (vertex.clip - center);
    vRight = vertex.axes[0];
    vTop = vertex.axes[1];
    vFront = vec4(vertex.axes[2], settings.look.lighting);
    // A sprite that adds light may be splatted, and then has no corners to take the fog from.
    bool isFoggedAsOne = liesInScreen && fogFade == fogDims;
    vec3 inFog = isFoggedAsOne ? worldOf(item, p.position).xyz : vWorldPosition.xyz / vWorldPosition.w;
    vTint = withFog(blendable(color * item.tint * vec4(vertex.color, 1.0), vertex.coverage), clearnessAt(inFog));
    vEmitter = vec3(item.block >> 16u, item.block & 0xffffu, item.textureSlot);
    if (hasFlipbook) chooseFrames(p);
    if (hasMaterial) animateMaterial(p);
    if (hasShadeHook) {
        vHookTimes = vec3(joined(timeSinceBirth(p, p.age)), lifeFraction(p, secondsOf(p.age)), item.time);
        vHookRandom = random4(p.key, streamHook);
        vHookValues = settings.hookValues;
        vHookData = p.hookData;
    }
}

void emitVertex(Particle p, DrawItem item, Vertex vertex, vec4 center, vec4 color) {
    fillVaryings(p, item, vertex, center, color);
    gl_Position = vertex.isInView ? vertex.clip : collapsed;
}
