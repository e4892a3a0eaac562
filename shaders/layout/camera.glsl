// The uniform block of one View is a Camera, followed by the point lights. C++ fills the same structs, so each group of
// lines is 16 bytes and std140 adds no padding. "World" in these members means the world as seen from `origin`, which
// lies at the camera. That keeps the numbers small, and so precise, however far the camera is from the world's origin.

const int mostPointLights = 8;

struct PointLightSettings {
    vec3 position;
    float inverseSquaredRange;

    vec3 color;
    float unused;
};

struct FogSettings {
    vec3 color;
    uint isPlanar;

    vec2 linear;  // Linear fog leaves x - y * distance of a colour.
    float density;
    float squaredDensity;

    float heightDensity;
    float height;
    float heightFalloff;
    uint isClear;  // If it is not 0, there is no fog of any kind.
};

struct Camera {
    mat4 clipFromWorld;
    mat4 worldFromClip;
    vec4 eye;             // It is homogeneous, so an orthographic view has the direction toward the eye here.
    vec4 depthFromWorld;  // This gives the distance in front of the camera.

    vec2 clipPerUnit;
    vec2 clipPerPixel;

    vec3 screenRight;  // These three are the screen's right, its top and the way to the viewer, in the world.
    float pixelRatio;

    vec3 screenTop;
    uint hasDepth;

    vec3 screenFront;
    float leastClipDepth;

    vec2 spriteRight;  // A sprite that faces the camera has its right this way on screen, before its own rotation.
    float unused4;
    uint hasColor;

    vec3 towardLight;
    uint pointLightCount;

    vec3 lightColor;
    float unused0;

    vec3 ambient;
    float unused1;

    vec3 origin;
    float unused2;

    vec3 originForHooks;  // This is the same point without the origin shifts, in the world as effects describe it.
    float unused3;

    FogSettings fog;
};
