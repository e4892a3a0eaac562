// The uniform block of one View. C++ fills the same struct, so each group of lines is 16 bytes and std140 adds no
// padding. "World" in these members means the world as seen from `origin`, which lies at the camera. That keeps the
// numbers small, and so precise, however far the camera is from the world's own origin.
struct Camera {
    mat4 clipFromWorld;
    mat4 worldFromClip;
    vec4 eye;             // It is homogeneous, so an orthographic view has the direction toward the eye here.
    vec4 depthFromWorld;  // This gives the distance in front of the camera.

    vec2 clipPerUnit;
    vec2 clipPerPixel;

    vec3 towardLight;
    float pixelRatio;

    vec3 lightOnScreen;  // This is towardLight along the screen's right, its top and the way to the viewer.
    uint hasDepth;

    vec3 lightColor;
    float leastClipDepth;

    vec3 ambient;
    float unused;

    vec3 origin;
    float padding;
};
