// Places one vertex of a particle: of a sprite that lies in the screen, of one that lies in the world, or of a mesh.

struct Vertex {
    vec4 clip;
    vec2 spritePosition;
    float pixelWidth;
    float coverage;  // The particle really fills this fraction of what is drawn.
    mat3 axes;       // These are the sprite's right and top in the world, and the normal.
    vec3 color;
    bool isInView;
};

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this wide and dimmed by area instead.
float leastPixels() {
    return sprite == spriteSquare ? 1.0 : sprite == spriteDisc ? 1.5 : 3.0;
}
// A disc needs this much room for its antialiased rim.
float marginPixels() {
    return sprite == spriteDisc ? 0.5 : 0.0;
}
// This keeps a hard edge off pixel centres, where the rasteriser and the fragment shader could break a tie differently.
float nudgePixels() {
    return sprite == spriteSquare ? 1.0 / 64.0 : 0.0;
}

vec3 totalVelocityInWorld(Particle p, DrawItem item) {
    vec3 velocity = p.velocity;
    if (hasOrbit)
        velocity += angularVelocityAt(p, secondsOf(p.age)) * cross(item.orbitAxis, p.position - item.orbitCenter);
    return mat3(item.worldFromRecords) * velocity;
}

// What a particle faces along. One that rests keeps the heading with which it arrived, and is not stretched.
vec3 headingInWorld(Particle p, DrawItem item) {
    if (p.restingHeading == 0u) return totalVelocityInWorld(p, item);
    const float creepingSpeed = 1e-6;
    return mat3(item.worldFromRecords) * (creepingSpeed * unpackDirection(p.restingHeading));
}

mat2 rotationTo(vec2 xAxis) {
    return mat2(xAxis, -xAxis.y, xAxis.x);
}

mat2 rollOf(Particle p) {
    return mayRoll ? rotationTo(unitCircle(rotationOf(p))) : mat2(1.0);
}

// Gives all of a sprite's corner but its position and its axes. `offset` leads from the sprite's centre to the corner,
// in pixels along the sprite's axes.
Vertex cornerOfSprite(vec2 pixels, vec2 corner, out vec2 offset) {
    vec2 drawn = max(pixels, leastPixels());
    offset = corner * (0.5 * drawn + marginPixels());
    float coverage = (pixels.x * pixels.y) / (drawn.x * drawn.y);
    return Vertex(collapsed, offset / (0.5 * drawn), 2.0 / drawn.x, coverage, mat3(1.0), vec3(1.0), true);
}

// What multiplies a particle's size along each of its own axes.
vec3 proportionsOf(Particle p) {
    FormSettings form = loadFormSettings(settings.parts.form);
    float life = lifeFraction(p, secondsOf(p.age));
    return max(vec3(valueAt(form.width, widthCurve, p.key, streamProportions, life),
                    valueAt(form.height, heightCurve, p.key, streamProportions + 2u, life),
                    valueAt(form.depth, depthCurve, p.key, streamProportions + 4u, life)),
               0.0);
}

vec3 pivot() {
    if (!hasProportions) return vec3(0.0);
    return loadFormSettings(settings.parts.form).pivot;
}

Vertex vertexInScreen(Particle p, DrawItem item, vec4 center, ScreenScale scale, vec2 pixels, vec2 corner) {
    mat2 axes = rollOf(p);
    if (facing == facingCamera) axes = rotationTo(camera.spriteRight) * axes;
    if (facing == facingVelocity) {
        vec2 velocity = pixelsAlong(center, headingInWorld(p, item));
        vec2 up = normalizeOr(vec3(velocity, 0.0), vec3(0.0, 1.0, 0.0)).xy;
        axes = rotationTo(vec2(up.y, -up.x)) * axes;
        pixels.y += settings.look.facing.stretch * length(velocity);
    }
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels, corner, offset);
    if (hasProportions) offset -= pivot().xy * pixels;
    vertex.clip = center + vec4((axes * offset + nudgePixels()) * scale.clipPerPixel, 0.0, 0.0);
    vertex.axes = mat3(camera.screenRight, camera.screenTop, camera.screenFront) * mat3(axes);
    vec2 radius = length(0.5 * max(pixels, leastPixels()) + marginPixels()) * scale.clipPerPixel;
    if (hasProportions) radius += length(pivot().xy * pixels) * scale.clipPerPixel;
    vertex.isInView = center.w > 0.0 && all(lessThan(abs(center.xy), center.w + radius));
    return vertex;
}

// Tips a particle that has come to rest, by the least turn, until it lies flat on what it last hit.
mat3 settled(mat3 axes, Particle p, DrawItem item) {
    SplitNumber lived = timeSinceBirth(p, p.age);
    float rested = float(lived.whole - p.movingSeconds) + lived.fraction - secondsOf(p.movingTicks);
    float share = smoothstep(0.0, 1.0, rested / max(loadFormSettings(settings.parts.form).settle, tinyLength));
    vec3 ground = vec3(0.0, 1.0, 0.0);
    if (p.impactCount > 0u) ground = normalizeOr(mat3(item.worldFromRecords) * unpackNormal(p.impactNormal), ground);
    vec3 front = normalizeOr(axes[2], ground);
    if (dot(front, ground) < 0.0) front = -front;
    return rotationBetween(front, normalizeOr(mix(front, ground, share), ground)) * axes;
}

// A particle's right, top and front in the world.
mat3 axesOf(Particle p, DrawItem item, vec3 towardEye) {
    FacingSettings turned = settings.look.facing;
    mat3 instanceAxes = mat3(item.worldFromRecords);
    instanceAxes = mat3(normalizeOr(instanceAxes[0], vec3(0.0)), normalizeOr(instanceAxes[1], vec3(0.0)),
                        normalizeOr(instanceAxes[2], vec3(0.0)));
    if (keepsBirthAxes) {
        instanceAxes *=
            mat3(unpackDirection(p.birthAxes.x), unpackDirection(p.birthAxes.y), unpackDirection(p.birthAxes.z));
    }
    mat3 axes = instanceAxes;
    if (facing == facingFree) {
        vec3 spin = mix(turned.spinMin, turned.spinMax, random3(p.key, streamTumble + 3u));
        SplitNumber time = turningTime(p);
        vec3 turns = mix(turned.rotationMin, turned.rotationMax, random3(p.key, streamTumble)) +
                     vec3(turnsAfter(spin.x, time), turnsAfter(spin.y, time), turnsAfter(spin.z, time));
        axes = instanceAxes * eulerRotation(turns) * basisAround(turned.axis);
        if (settles) axes = settled(axes, p, item);
    } else if (facing != facingCamera) {
        vec3 along = facing == facingAxis ? instanceAxes * turned.axis : headingInWorld(p, item);
        vec3 top = normalizeOr(along, vec3(0.0, 1.0, 0.0));
        vec3 front = facing == facingAxis ? towardEye : vec3(0.0, 0.0, 1.0);
        vec3 right = normalizeOr(cross(top, front), basisAround(top)[0]);
        axes = mat3(right, top, cross(right, top));
    }
    return axes * mat3(rollOf(p));
}

// A mesh's corner is two texels of the bulk data. The first has its position and its packed colour. The second has its
// uv, its packed normal, and its height in the mesh, from -1/2 to 1/2.
uvec4 cornerTexel(uint index, uint texel) {
    return fetchData(settings.look.firstCorner + 2u * index + texel);
}

// The vector from a particle to a corner of its mesh, along the particle's axes.
vec3 armOfMesh(uint index, vec3 size, float stretch) {
    vec3 arm = (uintBitsToFloat(cornerTexel(index, 0u).xyz) - pivot()) * size;
    if (facing == facingVelocity) arm.y += (uintBitsToFloat(cornerTexel(index, 1u).w) - pivot().y) * stretch;
    return arm;
}

// Whether a corner's triangle is on the far side of a closed mesh. This needs no state of the host's, such as its depth
// buffer or which winding it calls the front, and it holds under a mirror.
bool isOnFarSide(uint index, mat3 axes, vec3 size, float stretch, vec3 towardEye) {
    uint first = index - index % 3u;
    vec3 a = axes * armOfMesh(first, size, stretch);
    vec3 b = axes * armOfMesh(first + 1u, size, stretch);
    vec3 c = axes * armOfMesh(first + 2u, size, stretch);
    return settings.look.winding * determinant(axes) * dot(cross(b - a, c - a), towardEye - camera.eye.w * a) < 0.0;
}

// `index` is the vertex's in its mesh.
Vertex vertexInWorld(Particle p, DrawItem item, vec4 center, vec3 pixels, vec2 corner, uint index) {
    vec3 towardEye = camera.eye.xyz - camera.eye.w * worldOf(item, p.position).xyz;
    mat3 axes = axesOf(p, item, towardEye);
    float unitsPerPixel = camera.clipPerPixel.y * center.w / camera.clipPerUnit.y;
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels.xy, corner, offset);
    vec3 arm = (vec3(offset, 0.0) - pivot() * pixels) * unitsPerPixel;
    vec3 normal = faceforward(axes[2], -towardEye, axes[2]);
    if (isMesh) {
        vec3 size = pixels * unitsPerPixel;
        float stretch = settings.look.facing.stretch * length(headingInWorld(p, item));
        uvec4 surface = cornerTexel(index, 1u);
        arm = armOfMesh(index, size, stretch);
        normal = unpackNormal(surface.z);
        if (hasProportions) normal = normalizeOr(normal * size.yzx * size.zxy, normal);
        normal = axes * normal;
        vertex = Vertex(collapsed, vec2(2.0, -2.0) * (uintBitsToFloat(surface.xy) - 0.5), 1.0, 1.0, mat3(1.0),
                        unpackColor(cornerTexel(index, 0u).w), !isOnFarSide(index, axes, size, stretch, towardEye));
    }
    vertex.clip = center + camera.clipFromWorld * vec4(axes * arm, 0.0);
    vertex.axes[2] = normal;
    return vertex;
}
