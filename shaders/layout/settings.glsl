// An emitter's numbers, as the uniform block holds them. C++ fills the same structs, so they must need no std140
// padding: every group of lines is 16 bytes. Angles are in turns and times in seconds.

const int shapePoint = 0;
const int shapeLine = 1;
const int shapeRectangle = 2;
const int shapeCircle = 3;
const int shapeBox = 4;
const int shapeSphere = 5;
const int shapeCone = 6;
const int shapeClusters = 7;
const int shapeSource = 8;  // a mesh or an image

const int triggerDeath = 0;
const int triggerBirth = 1;
const int triggerLife = 2;
const int triggerCollision = 3;

const uint responseBounce = 0u;
const uint responseStick = 1u;
const uint responseDie = 2u;

const int facingCamera = 0;
const int facingVelocity = 1;
const int facingAxis = 2;
const int facingFree = 3;

const int easingLinear = 0;
const int easingQuadraticIn = 1;
const int easingQuadraticOut = 2;
const int easingQuadraticInOut = 3;
const int easingCubicInOut = 4;
const int easingSineInOut = 5;

const int colorFromNothing = 0;
const int colorFromPosition = 1;
const int colorFromDirection = 2;
const int colorFromSpeed = 3;
const int colorFromPalette = 4;

const int spriteDisc = 0;
const int spriteSquare = 1;
const int spriteRing = 2;
const int spriteGlow = 3;
const int spriteGradient = 4;
const int spriteImage = 5;

const int falloffLinear = 0;
const int falloffQuadratic = 1;
const int falloffInverse = 2;
const int falloffInverseSquare = 3;
const int falloffExponential = 4;

const int clampNone = 0;
const int clampEnds = 1;
const int clampResult = 2;

const int premultiplyBoth = 0;
const int premultiplySprite = 1;
const int premultiplyNone = 2;

// The structure of a value. It is a constant of the program, so the parts that a value lacks cost nothing.
struct Form {
    bool hasEnd;
    int firstStop;  // in the uniform block's array of stops
    int stops;
};

struct ValueSettings {
    vec2 start;  // least and greatest
    vec2 end;
};

struct ColorSettings {
    vec4 startMin;
    vec4 startMax;
    vec4 endMin;
    vec4 endMax;
};

struct ShapeSettings {
    vec3 axis;  // or normal
    float radius;

    vec3 size;     // for a line, from one end to the other
    float hollow;  // the share of the area or volume that the inner radius leaves empty

    vec3 corner;
    float height;

    vec2 stageShare;
    float wobble;
    float lobes;
};

struct LineageSettings {
    uint slots;     // that each parent reserves
    uint children;  // at a birth or a death; along a life, 0 for none
    uint period;    // between children along a life, or between a ribbon's points, in 32.32 fixed-point ticks
    uint periodFraction;
};

struct BirthSettings {
    ShapeSettings shape;
    LineageSettings lineage;

    vec3 position;
    float expansion;

    vec3 direction;
    float spread;

    vec3 fanNormal;
    float followRadius;

    vec3 followNormal;
    float followSpeed;

    vec3 velocityMin;
    uint choices;  // entries in the table

    vec3 velocityMax;
    float inheritVelocity;

    vec2 speed;
    vec2 lifetime;

    float inheritEmitterVelocity;
    float unused;
    vec2 spare;
};

struct OrbitSettings {
    ValueSettings speed;
    ValueSettings radius;

    vec3 axis;
    float ramp;

    vec3 center;
    float unused;

    float pulseAmount;
    float pulseFrequency;
    vec2 spare;
};

struct MorphSettings {
    uint targets;
    float stagger;
    float scatter;
    float leg;  // the hold and the duration together, in durations
};

struct MotionSettings {
    MorphSettings morph;
    ValueSettings drag;

    vec3 gravity;
    float quadraticDrag;

    vec3 wind;
    float maxSpeed;
};

struct SpriteSettings {
    vec4 band;  // the radii of its rise and its fall
    vec4 halo;
    vec4 haloColor;

    float bandWeight;
    float haloWeight;
    float peak;
    float core;
};

struct ColorSourceSettings {
    mat4 colorFromPlace;  // for a place in the box, from 0 to 1 along each side

    vec3 origin;  // of the box; or the axis
    float span;   // for speeds, gradients per unit

    vec3 boxesPerUnit;
    float offset;  // a parent's greatest; for speeds, the least speed

    uint colors;
    float unused;
    vec2 spare;
};

struct RibbonSettings {
    ColorSettings color;
    ValueSettings width;

    float softness;
    float unused;
    vec2 spare;
};

struct FacingSettings {
    vec3 axis;  // or normal
    float stretch;

    vec4 rotationMin;
    vec4 rotationMax;
    vec4 spinMin;
    vec4 spinMax;
};

struct FlipbookSettings {
    vec2 cells;
    float frames;
    float fps;
};

struct LookSettings {
    FacingSettings facing;
    FlipbookSettings flipbook;
    SpriteSettings sprite;
    ColorSourceSettings source;
    ColorSettings color;
    ValueSettings size;
    ValueSettings opacity;
    ValueSettings rotation;

    vec2 spin;
    float aspect;  // height over width
    float lighting;

    float softDistance;
    float unused;
    vec2 spare;
};

// WebGL lets structs nest four deep, and counts the block as one. So the orbit and the ribbon stand here.
struct Settings {
    BirthSettings birth;
    MotionSettings motion;
    OrbitSettings orbit;
    LookSettings look;
    RibbonSettings ribbon;
    vec4 hookValues;
};

// A force or a collider lies among the stops: this, and then its own struct.
struct ElementSettings {
    uint isLocal;
    uint response;
    float side;  // -1 for a collider that keeps particles in
    float margin;

    float bounce;
    float friction;
    vec2 spare;
};
