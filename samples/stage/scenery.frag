// Casts a ray at the ground and the obstacles. Spheres, boxes and capsules are all boxes with rounded edges.
precision highp float;

struct Obstacle {
    mat4 localFromWorld;
    vec4 shape;  // half extents, and the radius round them
};

uniform Obstacle obstacles[32];
uniform int obstacleCount;
uniform bool hasGround;
uniform vec4 ground;  // its middle, and the distance over which it fades
uniform vec3 background;
uniform vec3 toLight;
uniform mat4 clipFromWorld;
uniform mat4 worldFromClip;
in vec2 place;
out vec4 color;

const float miss = 1e30;

float gapTo(int i, vec3 point) {
    vec3 beyond = abs((obstacles[i].localFromWorld * vec4(point, 1.0)).xyz) - obstacles[i].shape.xyz;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0) - obstacles[i].shape.w;
}

float sizeOf(int i) {
    return length(obstacles[i].shape.xyz) + obstacles[i].shape.w;
}

// Marches only within the bounding sphere, which most rays miss.
float wayTo(int i, vec3 origin, vec3 ray) {
    vec3 start = (obstacles[i].localFromWorld * vec4(origin, 1.0)).xyz;
    vec3 along = mat3(obstacles[i].localFromWorld) * ray;
    float size = sizeOf(i), closest = -dot(start, along);
    if (length(start + closest * along) > size) return miss;
    float way = max(closest - size, 0.0);
    for (int n = 0; n < 96 && way < closest + size; ++n) {
        float gap = gapTo(i, origin + way * ray);
        if (gap < 1e-3 * size) return way;
        way += gap;
    }
    return miss;
}

vec3 normalOf(int i, vec3 point) {
    vec2 e = vec2(0.01 * sizeOf(i), 0.0);
    return normalize(vec3(gapTo(i, point + e.xyy) - gapTo(i, point - e.xyy),
                          gapTo(i, point + e.yxy) - gapTo(i, point - e.yxy),
                          gapTo(i, point + e.yyx) - gapTo(i, point - e.yyx)) +
                     1e-9);
}

// The share of the sky that the other obstacles leave open.
float openness(vec3 point, int self) {
    float open = 1.0;
    for (int i = 0; i < obstacleCount; ++i) {
        if (i != self) open *= mix(0.45, 1.0, smoothstep(0.0, 0.45 * sizeOf(i), gapTo(i, point)));
    }
    return open;
}

// Both materials take their hue from the background, so that they suit any effect.
vec3 groundColor(vec3 point) {
    vec2 away = (point.xz - ground.xz) / ground.w;
    vec3 lit = (1.5 * background + 0.09) * openness(point, -1);
    return mix(background, lit, exp(-dot(away, away)));
}

vec3 obstacleColor(int i, vec3 point, vec3 ray) {
    vec3 normal = normalOf(i, point);
    float diffuse = 0.35 + 0.15 * normal.y + 0.75 * max(dot(normal, toLight), 0.0);
    float sheen = 0.1 * pow(max(dot(reflect(ray, normal), toLight), 0.0), 16.0);
    return ((2.0 * background + 0.13) * diffuse + sheen) * openness(point, i);
}

vec3 unproject(float depth) {
    vec4 point = worldFromClip * vec4(2.0 * place - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

void main() {
    vec3 origin = unproject(-1.0);
    vec3 ray = normalize(unproject(0.9) - origin);
    float way = hasGround && ray.y < 0.0 && origin.y > ground.y ? (ground.y - origin.y) / ray.y : miss;
    int hit = -1;
    for (int i = 0; i < obstacleCount; ++i) {
        float toThis = wayTo(i, origin, ray);
        if (toThis < way) {
            way = toThis;
            hit = i;
        }
    }
    if (way >= miss) discard;

    vec3 point = origin + way * ray;
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    color = vec4((hit < 0 ? groundColor(point) : obstacleColor(hit, point, ray)) + 0.9 * dither / 255.0, 1.0);
    vec4 clip = clipFromWorld * vec4(point, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
