// A beam is a band along the line from a particle to a point, which noise displaces.

// Random vectors at whole numbers, joined straight or smoothly. Each component is within -1 to 1.
vec3 valueNoise(uint seed, float x) {
    uint cell = uint(floor(x));
    float weight = beamIsSmooth ? smoothstep(0.0, 1.0, fract(x)) : fract(x);
    return 2.0 * mix(random3(keyOf(seed, cell), 0u), random3(keyOf(seed, cell + 1u), 0u), weight) - 1.0;
}

// Three octaves, at a place along the beam and a time that counts its shapes.
vec3 beamNoise(uint seed, float x, float time) {
    vec3 sum = vec3(0.0);
    float flow = smoothstep(0.0, 1.0, fract(time));
    for (uint i = 0u; i < (beamIsSmooth ? 6u : 3u); ++i) {
        uint octave = i % 3u;
        float weight = !beamIsSmooth ? 1.0 : i < 3u ? 1.0 - flow : flow;
        float scale = float(1u << octave);
        sum += valueNoise(keyOf(seed + octave, uint(time) + i / 3u), x * scale) * (weight / scale);
    }
    return sum / 1.75;
}

// The point that lies this share of the way along one particle's beam.
vec3 pointOfBeam(BeamSettings beam, Particle p, DrawItem item, float share) {
    const float pinnedShare = 0.15;  // The noise builds up over this much of the line from each end.
    float start = randomIn(beam.start, p.key, streamBeam);
    float t = min(start + share * randomIn(beam.span, p.key, streamBeam + 1u), 1.0);
    float time = item.time * beam.rate;
    vec3 line = item.beamTarget - p.position;
    vec3 direction = normalizeOr(line, vec3(0.0, 1.0, 0.0));

    // A branch leaves the common line at its start, and follows more and more of a course of its own.
    vec3 wander = beamNoise(item.instanceSeed, t * beam.frequency, time) * min(min(t, 1.0 - t) / pinnedShare, 1.0);
    vec3 stray = sampleSphere(random2(p.key, streamBeam + 2u)) * (beam.scatter * share);
    if (beam.scatter > 0.0) wander = mix(wander, beamNoise(p.key, t * 2.0 * beam.frequency, time), share);
    return p.position + t * line + item.recordsPerUnit * across(beam.noise * wander + stray, direction);
}

Vertex vertexOfBeam(Particle p, DrawItem item, uint quad, float size, vec2 corner) {
    BeamSettings beam = loadBeamSettings(settings.parts.beam);
    float piece = 6.0 / float(meshCorners);
    float share = (float(quad) + 0.5 + 0.5 * corner.y) * piece;
    vec3 tangent =
        pointOfBeam(beam, p, item, min(share + piece, 1.0)) - pointOfBeam(beam, p, item, max(share - piece, 0.0));
    float tiles =
        length(item.beamTarget - p.position) * randomIn(beam.span, p.key, streamBeam + 1u) / item.recordsPerUnit;
    return vertexOfBand(item, pointOfBeam(beam, p, item, share), tangent, size * (1.0 - beam.taper * share), corner.x,
                        bandTiles ? share * tiles : share);
}
