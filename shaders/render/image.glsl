// Samples a sprite's image. The engine's own images are premultiplied on upload, so that filtering leaves no dark
// fringe. For a linear target they are sRGB textures, so that filtering averages light.

// Emitters that are sorted together are drawn in one call, so each finds its texture in a slot of its own.
uniform highp sampler2D spriteTexture0;
uniform highp sampler2D spriteTexture1;
uniform highp sampler2D spriteTexture2;
uniform highp sampler2D spriteTexture3;
uniform highp sampler2D spriteTexture4;
uniform highp sampler2D spriteTexture5;
uniform highp sampler2D spriteTexture6;
uniform highp sampler2D spriteTexture7;

// A place in a sprite's image, and how far that moves from one pixel to the next.
struct Footprint {
    vec2 uv;
    vec2 alongX;
    vec2 alongY;
};

vec2 inTexture(vec2 uv) {
    return imageIsBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv;
}

// Samples a flipbook's frames or a region, and takes nothing from their neighbours on the sheet. A mipmap level keeps
// them apart as long as their edges fall between its texels. A coarser level serves only well away from those edges.
vec4 cellAt(highp sampler2D image, Footprint at) {
    const float footprintTexels = 2.0;
    const float roundingTexels = 1e-2;
    vec4 region = vec4(0.0, 0.0, 1.0, 1.0);
    if (hasRegion) region = loadMaterialSettings(settings.parts.material).region;
    vec2 cell = hasFlipbook ? region.zw / settings.look.flipbook.cells : region.zw;
    vec4 cells = hasFlipbook ? vFlipbookCells : vec4(0.0);
    vec2 size = vec2(textureSize(image, 0));
    vec2 frameTexels = size * cell;
    vec4 edges = vec4(frameTexels, size * region.xy);
    ivec4 whole = ivec4(round(edges));
    int sides = whole.x | whole.y | whole.z | whole.w;
    float lastAligned = distance(edges, vec4(whole)) < roundingTexels ? round(log2(float(sides & -sides))) : 0.0;
    vec2 toEdge = min(at.uv, 1.0 - at.uv) * frameTexels;
    float lastClear = floor(log2(max(min(toEdge.x, toEdge.y) / footprintTexels, 1.0)));
    float texelsPerPixel = max(length(at.alongX * frameTexels), length(at.alongY * frameTexels));
    float level = min(log2(max(texelsPerPixel, 1.0)), max(lastAligned, lastClear));

    vec2 inset = min(0.5 * exp2(ceil(level)) / frameTexels, 0.5);
    vec2 uv = clamp(at.uv, inset, 1.0 - inset);
    vec4 color = textureLod(image, inTexture(region.xy + (cells.xy + uv) * cell), level);
    if (!crossfades) return color;
    return mix(color, textureLod(image, inTexture(region.xy + (cells.zw + uv) * cell), level), vCrossfade);
}

vec4 sampleImage(highp sampler2D image, Footprint at) {
    if (hasFlipbook || hasRegion) return cellAt(image, at);
    if (textureSlots > 1 || mapsSprite || !hasDerivatives)
        return textureGrad(image, inTexture(at.uv), at.alongX, at.alongY);
    return texture(image, inTexture(at.uv));
}

vec4 imageAt(Footprint at) {
    int slot = int(round(vEmitter.z));
    if (textureSlots > 1 && slot == 1) return sampleImage(spriteTexture1, at);
    if (textureSlots > 2 && slot == 2) return sampleImage(spriteTexture2, at);
    if (textureSlots > 2 && slot == 3) return sampleImage(spriteTexture3, at);
    if (textureSlots > 4 && slot == 4) return sampleImage(spriteTexture4, at);
    if (textureSlots > 4 && slot == 5) return sampleImage(spriteTexture5, at);
    if (textureSlots > 4 && slot == 6) return sampleImage(spriteTexture6, at);
    if (textureSlots > 4 && slot == 7) return sampleImage(spriteTexture7, at);
    return sampleImage(spriteTexture0, at);
}
