// The uniform block of one draw call of the host's. As in settings.glsl, it needs no padding.
struct Camera {
    mat4 clipFromWorld;

    vec2 clipPerUnit;  // across and up the screen
    vec2 clipPerPixel;

    float pixelRatio;
    float unused;
    vec2 spare;
};
