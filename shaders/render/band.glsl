// A band is a strip of quads along a line in the world, which sprite.frag shades. A quad's corner has the side of the
// band in x, and the quad's end in y.

Particle particleAt(DrawItem item, uint index) {
    return loadParticle(item.first + min(index, item.count - 1u) * uint(recordTexels));
}

// The point and the tangent are in the records' space, and the width is in Look::sizeUnit.
Vertex vertexOfBand(DrawItem item, vec3 point, vec3 tangent, float width, float side, float u) {
    vec3 place = worldOf(item, point).xyz;
    vec4 center = clipOf(item, point);
    vec3 along = normalizeOr(mat3(item.worldFromRecords) * tangent, camera.screenRight);
    vec3 towardEye = camera.eye.xyz - camera.eye.w * place;
    vec3 top = normalizeOr(cross(bandIsFlat ? item.bandNormal : towardEye, along), camera.screenTop);
    vec3 front = cross(along, top);

    // A band that is narrower than a pixel is drawn that wide, and dimmed.
    float unitsPerPixel = camera.clipPerPixel.y * abs(center.w) / camera.clipPerUnit.y;
    float units = width * (sizeInPixels ? camera.pixelRatio * unitsPerPixel : item.sizeScale);
    float drawn = max(units, max(unitsPerPixel, tinyLength));
    return Vertex(center + camera.clipFromWorld * vec4(0.5 * side * drawn * top, 0.0), vec2(2.0 * u - 1.0, side), 1.0,
                  units / drawn, mat3(along, top, faceforward(front, -towardEye, front)), vec3(1.0), true);
}

// One end of a quad of the strip through an emitter's particles. That end is at the particle with this index.
Vertex vertexOfStrip(Particle p, DrawItem item, uint index, float size, vec2 corner) {
    const uint idsPerRepeat = 4096u;
    Particle older = particleAt(item, max(index, 1u) - 1u);
    Particle newer = particleAt(item, index + 1u);
    vec3 tangent = (isAlive(newer) ? newer.position : p.position) - (isAlive(older) ? older.position : p.position);

    // The newest particle is at u = 1. Tiles are counted from each quad's older end, so that none spans a wrap.
    uint toNewerEnd = corner.y > 0.0 ? 1u : 0u;
    float u = float(index) / float(max(item.count, 2u) - 1u);
    if (loadFormSettings(settings.parts.form).stretchesByAge != 0u) u = 1.0 - lifeFraction(p, secondsOf(p.age));
    if (bandTiles) u = float((item.firstId + index - toNewerEnd) % idsPerRepeat + toNewerEnd);
    Vertex vertex = vertexOfBand(item, p.position, tangent, size, corner.x, u);
    vertex.isInView = corner.y > 0.0 ? isAlive(older) : isAlive(newer);
    return vertex;
}
