// Casts a ray at the ground and the obstacles. Spheres, boxes and capsules are all boxes with rounded edges.
precision highp float;

struct Obstacle {
    mat4 localFromWorld;
    vec4 shape;  // The half extents are xyz, and the radius of the rounding is w.
};

uniform Obstacle obstacles[32];
uniform int obstacleCount;
uniform bool hasGround;
uniform bool hasMasonry;  // The ground is paved, and has a wall at its back.
uniform vec4 ground;      // Its middle is xyz, and the distance over which it fades is w.
uniform vec3 background;
uniform vec3 toLight;
uniform mat4 clipFromWorld;
uniform mat4 worldFromClip;
in vec2 uv;
out vec4 color;

const float miss = 1e30;  // This is the distance of a ray that hits nothing.
const int maxNewtonSteps = 16;
const float contactVisibility = 0.45;  // A point that touches an obstacle still sees this much of the sky.
// These four are fractions of an obstacle's bounding radius.
const float skin = 1e-3;  // An obstacle is drawn this much thicker, as version 1's depth colliders expect.
const float hitTolerance = 1e-6;
const float gradientStep = 0.01;
const float occlusionRange = 0.45;
// These three are fractions of the distance over which the ground fades.
const float wallDistance = 0.6;
const vec2 brickSize = vec2(0.15, 0.07);
const vec2 slabSize = vec2(0.16);

float signedDistance(int i, vec3 point) {
    vec3 beyond = abs((obstacles[i].localFromWorld * vec4(point, 1.0)).xyz) - obstacles[i].shape.xyz;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0) - obstacles[i].shape.w;
}

float boundingRadius(int i) {
    return length(obstacles[i].shape.xyz) + obstacles[i].shape.w;
}

// Returns the distance along the ray to an obstacle, by Newton's method. Each step goes to the tangent plane at the
// nearest point, which a convex solid never crosses. Sphere tracing would stop short by a different amount at each
// pixel, and a depth collider would take those terraces for slopes.
float traceObstacle(int i, vec3 origin, vec3 ray) {
    vec3 start = (obstacles[i].localFromWorld * vec4(origin, 1.0)).xyz;
    vec3 along = mat3(obstacles[i].localFromWorld) * ray;
    float size = boundingRadius(i), closest = -dot(start, along);
    if (length(start + closest * along) > size) return miss;
    float rayLength = max(closest - size, 0.0);
    for (int n = 0; n < maxNewtonSteps; ++n) {
        vec3 point = start + rayLength * along;
        vec3 fromCore = point - clamp(point, -obstacles[i].shape.xyz, obstacles[i].shape.xyz);
        float gap = length(fromCore) - obstacles[i].shape.w - skin * size;
        if (gap < hitTolerance * size) break;
        float closing = -dot(normalize(fromCore), along);
        if (closing <= 0.0) return miss;
        rayLength += gap / closing;
    }
    return rayLength;
}

vec3 normalOf(int i, vec3 point) {
    vec2 e = vec2(gradientStep * boundingRadius(i), 0.0);
    return normalize(vec3(signedDistance(i, point + e.xyy) - signedDistance(i, point - e.xyy),
                          signedDistance(i, point + e.yxy) - signedDistance(i, point - e.yxy),
                          signedDistance(i, point + e.yyx) - signedDistance(i, point - e.yyx)) +
                     1e-9);
}

// Estimates the fraction of the sky that the other obstacles leave open.
float ambientVisibility(vec3 point, int self) {
    float open = 1.0;
    for (int i = 0; i < obstacleCount; ++i) {
        if (i == self) continue;
        open *=
            mix(contactVisibility, 1.0, smoothstep(0.0, occlusionRange * boundingRadius(i), signedDistance(i, point)));
    }
    return open;
}

// Returns the brightness of stones in a running bond, about 1 on average. The place is in stones.
float masonry(vec2 place) {
    place.x += 0.5 * floor(place.y);
    vec2 toJoint = 0.5 - abs(fract(place) - 0.5);
    float face = smoothstep(0.0, 0.05, toJoint.x) * smoothstep(0.0, 0.08, toJoint.y);
    // Roberts's R2 sequence gives each stone a shade of its own.
    float shade = fract(dot(floor(place), vec2(0.7548777, 0.5698403)));
    return mix(0.35, 0.9 + 0.45 * shade, face);
}

// The materials take their hue from the background, so that they suit any effect.
vec3 groundColor(vec3 point) {
    vec2 away = (point.xz - ground.xz) / ground.w;
    vec3 lit = (1.5 * background + 0.09) * ambientVisibility(point, -1);
    if (hasMasonry) lit *= masonry(away / slabSize);
    return mix(background, lit, exp(-dot(away, away)));
}

vec3 wallColor(vec3 point) {
    vec2 away = (point.xy - ground.xy) / ground.w;
    return mix(background, (1.5 * background + 0.11) * masonry(away / brickSize), exp(-dot(away, away)));
}

// The wall faces +z, and is seen only from that side.
float traceWall(vec3 origin, vec3 ray) {
    float gap = origin.z - (ground.z - wallDistance * ground.w);
    return hasGround && hasMasonry && ray.z < 0.0 && gap > 0.0 ? -gap / ray.z : miss;
}

vec3 obstacleColor(int i, vec3 point, vec3 ray) {
    vec3 normal = normalOf(i, point);
    float diffuse = 0.35 + 0.15 * normal.y + 0.75 * max(dot(normal, toLight), 0.0);
    float sheen = 0.1 * pow(max(dot(reflect(ray, normal), toLight), 0.0), 16.0);
    return ((2.0 * background + 0.13) * diffuse + sheen) * ambientVisibility(point, i);
}

vec3 unproject(float depth) {
    vec4 point = worldFromClip * vec4(2.0 * uv - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

void main() {
    vec3 origin = unproject(-1.0);
    vec3 ray = normalize(unproject(0.9) - origin);
    float rayLength = hasGround && ray.y < 0.0 && origin.y > ground.y ? (ground.y - origin.y) / ray.y : miss;
    float toWall = traceWall(origin, ray);
    bool isWall = toWall < rayLength;
    rayLength = min(rayLength, toWall);
    int hit = -1;
    for (int i = 0; i < obstacleCount; ++i) {
        float toThis = traceObstacle(i, origin, ray);
        if (toThis < rayLength) {
            rayLength = toThis;
            hit = i;
        }
    }
    if (rayLength >= miss) discard;

    vec3 point = origin + rayLength * ray;
    // Jimenez's interleaved gradient noise hides the banding of the ground's slow fade.
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    vec3 surface = hit >= 0 ? obstacleColor(hit, point, ray) : isWall ? wallColor(point) : groundColor(point);
    color = vec4(surface + 0.9 * dither / 255.0, 1.0);
    vec4 clip = clipFromWorld * vec4(point, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
