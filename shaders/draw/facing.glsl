// Places one vertex of a particle: of a sprite that lies in the screen, of one that lies in the world, or of a mesh.

struct Vertex {
    vec4 clip;
    vec2 spot;
    float blur;
    float coverage;  // the share of what is drawn that the particle really fills
    vec3 light;      // the direction toward it, along the surface's axes
    vec3 color;
    bool inView;
};

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this wide and dimmed by area instead.
const float leastPixels = sprite == spriteSquare ? 1.0 : sprite == spriteDisc ? 1.5 : 3.0;
// Room for a disc's antialiased rim.
const float marginPixels = sprite == spriteDisc ? 0.5 : 0.0;
// Keeps a hard edge off pixel centres, where the rasteriser and the fragment shader could break the tie differently.
const float nudgePixels = sprite == spriteSquare ? 1.0 / 64.0 : 0.0;

// How fast it really goes, in the world.
vec3 paceOf(Particle p, Sprites row) {
    vec3 pace = p.velocity;
    if (hasOrbit)
        pace += tau * orbitSpeedAt(p, secondsOf(p.age)) * rampShare(secondsOf(p.age)) *
                cross(row.orbitAxis, p.position - row.orbitCenter);
    return mat3(row.worldFromRecords) * pace;
}

mat2 turnOf(vec2 circle) {
    return mat2(circle, -circle.y, circle.x);
}

// All but the position and the light of a sprite's corner. `offset` is from its centre, in pixels along its axes.
Vertex cornerOfSprite(vec2 pixels, vec2 corner, out vec2 offset) {
    vec2 drawn = max(pixels, leastPixels);
    offset = corner * (0.5 * drawn + marginPixels);
    float coverage = (pixels.x * pixels.y) / (drawn.x * drawn.y);
    return Vertex(nowhere, offset / (0.5 * drawn), 2.0 / drawn.x, coverage, vec3(0.0), vec3(1.0), true);
}

Vertex inScreen(Particle p, Sprites row, vec4 center, Lens lens, vec2 pixels, vec2 corner) {
    mat2 axes = turnOf(unitCircle(rotationOf(p)));
    if (facing == facingVelocity) {
        vec2 pace = pixelsAlong(center, paceOf(p, row));
        vec2 up = normalizeOr(vec3(pace, 0.0), vec3(0.0, 1.0, 0.0)).xy;
        axes = turnOf(vec2(up.y, -up.x)) * axes;
        pixels.y += settings.look.facing.stretch * length(pace);
    }
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels, corner, offset);
    vertex.clip = center + vec4((axes * offset + nudgePixels) * lens.clipPerPixel, 0.0, 0.0);
    vertex.light = vec3(camera.lightOnScreen.xy * axes, camera.lightOnScreen.z);
    vec2 reach = length(0.5 * max(pixels, leastPixels) + marginPixels) * lens.clipPerPixel;
    vertex.inView = center.w > 0.0 && all(lessThan(abs(center.xy), center.w + reach));
    return vertex;
}

// A particle's right, top and front in the world.
mat3 axesOf(Particle p, Sprites row, vec3 towardEye) {
    FacingSettings turned = settings.look.facing;
    mat3 carried = mat3(row.worldFromRecords);
    carried = mat3(normalizeOr(carried[0], vec3(0.0)), normalizeOr(carried[1], vec3(0.0)),
                   normalizeOr(carried[2], vec3(0.0)));
    mat3 axes = carried;
    if (facing == facingFree) {
        vec3 turns = mix(turned.rotationMin.xyz, turned.rotationMax.xyz, random3(p.key, drawTumble)) +
                     mix(turned.spinMin.xyz, turned.spinMax.xyz, random3(p.key, drawTumble + 3u)) * secondsOf(p.age);
        axes = carried * rotationFrom(turns) * frameAround(turned.axis);
    } else if (facing != facingCamera) {
        vec3 top = normalizeOr(facing == facingAxis ? carried * turned.axis : paceOf(p, row), vec3(0.0, 1.0, 0.0));
        vec3 right =
            normalizeOr(cross(top, facing == facingAxis ? towardEye : vec3(0.0, 0.0, 1.0)), frameAround(top)[0]);
        axes = mat3(right, top, cross(right, top));
    }
    return axes * mat3(turnOf(unitCircle(rotationOf(p))));
}

// `index` is the vertex's in its mesh, whose corners are (position, colour) and (normal, height from -1/2 to
// 1/2) in the table.
Vertex inWorld(Particle p, Sprites row, vec4 center, vec2 pixels, vec2 corner, uint index) {
    vec3 towardEye = camera.eye.xyz - camera.eye.w * worldOf(row, p.position).xyz;
    mat3 axes = axesOf(p, row, towardEye);
    float unitsPerPixel = camera.clipPerPixel.y * center.w / camera.clipPerUnit.y;
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels, corner, offset);
    vec3 arm = vec3(offset * unitsPerPixel, 0.0);
    vec3 normal = faceforward(axes[2], -towardEye, axes[2]);
    if (meshCorners > 0) {
        uvec4 texel = fetchTable(uint(meshFirst) + 2u * index);
        vec4 front = uintBitsToFloat(fetchTable(uint(meshFirst) + 2u * index + 1u));
        arm = uintBitsToFloat(texel.xyz) * (pixels.x * unitsPerPixel);
        if (facing == facingVelocity) arm.y += front.w * settings.look.facing.stretch * length(paceOf(p, row));
        normal = axes * front.xyz;
        vertex = Vertex(nowhere, vec2(0.0), 1.0, 1.0, vec3(0.0), unpackColor(texel.w), true);
    }
    vertex.clip = center + camera.clipFromWorld * vec4(axes * arm, 0.0);
    vertex.light = vec3(0.0, 0.0, dot(normal, camera.towardLight));
    return vertex;
}
