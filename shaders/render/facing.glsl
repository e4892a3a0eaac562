// Places one vertex of a particle: of a sprite that lies in the screen, of one that lies in the world, or of a mesh.

struct Vertex {
    vec4 clip;
    vec2 spritePosition;
    float pixelWidth;
    float coverage;  // The particle really fills this fraction of what is drawn.
    vec3 towardLight;
    vec3 color;
    bool isInView;
};

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this wide and dimmed by area instead.
const float leastPixels = sprite == spriteSquare ? 1.0 : sprite == spriteDisc ? 1.5 : 3.0;
// A disc needs this much room for its antialiased rim.
const float marginPixels = sprite == spriteDisc ? 0.5 : 0.0;
// This keeps a hard edge off pixel centres, where the rasteriser and the fragment shader could break a tie differently.
const float nudgePixels = sprite == spriteSquare ? 1.0 / 64.0 : 0.0;

vec3 totalVelocityInWorld(Particle p, DrawItem item) {
    vec3 velocity = p.velocity;
    if (hasOrbit)
        velocity += angularVelocityAt(p, secondsOf(p.age)) * cross(item.orbitAxis, p.position - item.orbitCenter);
    return mat3(item.worldFromRecords) * velocity;
}

mat2 rotationTo(vec2 xAxis) {
    return mat2(xAxis, -xAxis.y, xAxis.x);
}

mat2 rollOf(Particle p) {
    return mayRoll ? rotationTo(unitCircle(rotationOf(p))) : mat2(1.0);
}

// Gives all of a sprite's corner but its position and its light. `offset` leads from the sprite's centre to the corner,
// in pixels along the sprite's axes.
Vertex cornerOfSprite(vec2 pixels, vec2 corner, out vec2 offset) {
    vec2 drawn = max(pixels, leastPixels);
    offset = corner * (0.5 * drawn + marginPixels);
    float coverage = (pixels.x * pixels.y) / (drawn.x * drawn.y);
    return Vertex(collapsed, offset / (0.5 * drawn), 2.0 / drawn.x, coverage, vec3(0.0), vec3(1.0), true);
}

Vertex vertexInScreen(Particle p, DrawItem item, vec4 center, ScreenScale scale, vec2 pixels, vec2 corner) {
    mat2 axes = rollOf(p);
    if (facing == facingVelocity) {
        vec2 velocity = pixelsAlong(center, totalVelocityInWorld(p, item));
        vec2 up = normalizeOr(vec3(velocity, 0.0), vec3(0.0, 1.0, 0.0)).xy;
        axes = rotationTo(vec2(up.y, -up.x)) * axes;
        pixels.y += settings.look.facing.stretch * length(velocity);
    }
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels, corner, offset);
    vertex.clip = center + vec4((axes * offset + nudgePixels) * scale.clipPerPixel, 0.0, 0.0);
    vertex.towardLight = vec3(camera.lightOnScreen.xy * axes, camera.lightOnScreen.z);
    vec2 radius = length(0.5 * max(pixels, leastPixels) + marginPixels) * scale.clipPerPixel;
    vertex.isInView = center.w > 0.0 && all(lessThan(abs(center.xy), center.w + radius));
    return vertex;
}

// A particle's right, top and front in the world.
mat3 axesOf(Particle p, DrawItem item, vec3 towardEye) {
    FacingSettings turned = settings.look.facing;
    mat3 instanceAxes = mat3(item.worldFromRecords);
    instanceAxes = mat3(normalizeOr(instanceAxes[0], vec3(0.0)), normalizeOr(instanceAxes[1], vec3(0.0)),
                        normalizeOr(instanceAxes[2], vec3(0.0)));
    mat3 axes = instanceAxes;
    if (facing == facingFree) {
        vec3 turns = mix(turned.rotationMin, turned.rotationMax, random3(p.key, streamTumble)) +
                     mix(turned.spinMin, turned.spinMax, random3(p.key, streamTumble + 3u)) * secondsOf(p.age);
        axes = instanceAxes * eulerRotation(turns) * basisAround(turned.axis);
    } else if (facing != facingCamera) {
        vec3 along = facing == facingAxis ? instanceAxes * turned.axis : totalVelocityInWorld(p, item);
        vec3 top = normalizeOr(along, vec3(0.0, 1.0, 0.0));
        vec3 front = facing == facingAxis ? towardEye : vec3(0.0, 0.0, 1.0);
        vec3 right = normalizeOr(cross(top, front), basisAround(top)[0]);
        axes = mat3(right, top, cross(right, top));
    }
    return axes * mat3(rollOf(p));
}

// `index` is the vertex's in its mesh. A mesh's corner is two texels of the bulk data: its position and its packed
// colour, and then its normal and its height in the mesh, from -1/2 to 1/2.
Vertex vertexInWorld(Particle p, DrawItem item, vec4 center, vec2 pixels, vec2 corner, uint index) {
    vec3 towardEye = camera.eye.xyz - camera.eye.w * worldOf(item, p.position).xyz;
    mat3 axes = axesOf(p, item, towardEye);
    float unitsPerPixel = camera.clipPerPixel.y * center.w / camera.clipPerUnit.y;
    vec2 offset;
    Vertex vertex = cornerOfSprite(pixels, corner, offset);
    vec3 arm = vec3(offset * unitsPerPixel, 0.0);
    vec3 normal = faceforward(axes[2], -towardEye, axes[2]);
    if (isMesh) {
        uvec4 texel = fetchData(settings.look.firstCorner + 2u * index);
        vec4 surface = uintBitsToFloat(fetchData(settings.look.firstCorner + 2u * index + 1u));
        arm = uintBitsToFloat(texel.xyz) * (pixels.x * unitsPerPixel);
        if (facing == facingVelocity)
            arm.y += surface.w * settings.look.facing.stretch * length(totalVelocityInWorld(p, item));
        normal = axes * surface.xyz;
        vertex = Vertex(collapsed, vec2(0.0), 1.0, 1.0, vec3(0.0), unpackColor(texel.w), true);
    }
    vertex.clip = center + camera.clipFromWorld * vec4(axes * arm, 0.0);
    vertex.towardLight = vec3(0.0, 0.0, dot(normal, camera.towardLight));
    return vertex;
}
