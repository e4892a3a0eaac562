// The uniform block of one View. As in settings.glsl, it needs no padding.
struct Camera {
    mat4 clipFromWorld;
    mat4 worldFromClip;
    vec4 eye;             // homogeneous: for an orthographic view, the direction toward it
    vec4 depthFromWorld;  // the distance in front of the camera

    vec2 clipPerUnit;  // across and up the screen
    vec2 clipPerPixel;

    vec3 towardLight;
    float pixelRatio;

    vec3 lightOnScreen;  // the same direction, as right, up and toward the viewer
    uint hasDepth;

    vec3 lightColor;
    float leastClipDepth;  // -1 or 0

    vec3 ambient;
    float unused;
};
