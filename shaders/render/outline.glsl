// A wide sprite is drawn as an octagon that leaves out its clear corners and margins.

// How far filtering can carry a sprite's colour beyond its outline, when it is drawn at this size.
float blurOfOutline(vec2 pixels) {
    vec2 texels = settings.look.outline.frameTexels;
    vec2 drawn = max(pixels, 1.0);
    if (texels.x == 0.0) return 2.0 / min(drawn.x, drawn.y);
    // A texel of a mipmap level takes colour from all its width, and spreads it half as far again.
    float levelTexels = exp2(ceil(log2(max(max(texels.x / drawn.x, texels.y / drawn.y), 1.0))));
    return 3.0 * (levelTexels - 1.0) / min(texels.x, texels.y);
}

// The vertices go counter-clockwise from the top of the right side, two to each corner of the square.
vec2 outlineCorner(uint vertex, vec2 pixels) {
    float blur = blurOfOutline(pixels);
    uint quadrant = vertex >> 1u;
    bool isRight = quadrant == 0u || quadrant == 3u;
    bool isTop = quadrant < 2u;
    vec4 sides = min(settings.look.outline.sides + blur, 1.0);
    vec4 corners = settings.look.outline.corners;
    vec2 side = vec2(isRight ? sides.x : sides.z, isTop ? sides.y : sides.w);
    float sum = (isTop ? (isRight ? corners.x : corners.y) : (isRight ? corners.w : corners.z)) + 2.0 * blur;
    sum = min(sum, side.x + side.y);
    bool isOnUprightSide = (vertex & 1u) == (quadrant & 1u);
    vec2 corner = isOnUprightSide ? vec2(side.x, sum - side.x) : vec2(sum - side.y, side.y);
    return corner * vec2(isRight ? 1.0 : -1.0, isTop ? 1.0 : -1.0);
}
