// Settings that few emitters have. Each lies among the extras of those that do, where Settings::parts says.

// A bit for each enumerator of Modulated. The feature `modulated` has those that an emitter's curves multiply.
const int modulatesRate = 1;
const int modulatesBirthSpeed = 2;
const int modulatesLifetime = 4;
const int modulatesShape = 8;
const int modulatesSpread = 16;
const int modulatesForces = 32;
const int modulatesSpeed = 64;
const int modulatesSize = 128;
const int modulatesRotation = 256;
const int modulatesOpacity = 512;
const int modulatesColor = 1024;

const uint driverTime = 0u;
const uint driverBirthTime = 1u;
const uint driverLife = 2u;
const uint driverSpeed = 3u;

struct ModulationSettings {
    uint target;
    uint driver;
    uint firstStop;
    uint stops;

    vec2 range;
    uint forces;  // It has a bit for each force that it multiplies. Any other curve has all of them.
    uint unused;
};

// Evenly spaced points in the bulk data, a texel each, and the box about them.
struct Polyline {
    uint first;
    uint points;
    vec3 least;
    vec3 greatest;
};

struct GuideSettings {
    ValueSettings progress;
    vec3 target;
    uint targetIsLocal;
    Polyline path;
};

struct FormSettings {
    ValueSettings width;
    ValueSettings height;
    ValueSettings depth;

    vec3 pivot;
    float settle;

    vec3 bandNormal;
    uint stretchesByAge;  // A strip's texture is then stretched by its particles' lives, and else by their number.
};

struct BeamSettings {
    vec3 to;
    uint isLocal;

    float noise;
    float frequency;
    float rate;
    float scatter;

    vec2 start;
    vec2 span;

    float taper;
};

struct MappingSettings {
    vec2 tiling;
    vec2 offset;

    vec2 scroll;
    float twist;
    uint isRandom;

    uint repeats;
    uint isPolar;
    vec2 padding;
};

struct MaterialSettings {
    vec4 region;
    MappingSettings spriteMapping;
    MappingSettings maskMapping;
    ValueSettings spriteSlide;
    ValueSettings maskSlide;
    ValueSettings erosion;
    vec4 edgeColor;
    vec4 rimColor;

    float erosionSoftness;
    float edge;
    float rimPower;
    float centerOpacity;

    float maskOpacity;
    float warp;
    vec2 nearFade;

    float distortion;
    float distortionOpacity;
};
