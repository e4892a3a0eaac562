// What the shading hook sees. Users' files rely on every name in Shading.
struct Shading {
    vec2 uv;
    vec3 position;
    float age;
    float life;
    float time;
    vec4 random;
    vec4 values;
};

vec4 onShade(vec4 color, Shading at);
