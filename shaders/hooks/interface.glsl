// What hooks see. Users' files rely on every name here, so these alone keep their names when a shader is assembled.
// Both stages declare all of it, so that one file can hold any of the hooks.
struct Live {
    vec3 position;
    vec3 velocity;
    float age;
    float lifetime;
    float time;
    vec4 random;
    vec4 values;
    vec4 attributes;
};

struct Shading {
    vec2 uv;
    vec3 position;
    float age;
    float life;
    float time;
    vec4 random;
    vec4 values;
    vec4 attributes;
};

uniform highp sampler2D hookTexture0;
uniform highp sampler2D hookTexture1;

void onBirth(inout Live particle);
void onUpdate(inout Live particle, float seconds);
vec4 onShade(vec4 color, Shading at);
