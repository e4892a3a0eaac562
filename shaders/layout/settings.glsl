// An emitter's numbers. Its block in GPU memory is a Settings, followed by the extras: its curves and its modules.
// C++ fills the same structs, and each group of lines is one texel. Angles are in turns, times are in seconds, and
// directions are unit vectors.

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
const int easingCubicIn = 6;
const int easingCubicOut = 7;
const int easingSineIn = 8;
const int easingSineOut = 9;
const int easingExponentialIn = 10;
const int easingExponentialOut = 11;
const int easingExponentialInOut = 12;
const int easingBackIn = 13;
const int easingBackOut = 14;
const int easingBackInOut = 15;
const int easingElasticOut = 16;
const int easingBounceOut = 17;
const int easingHold = 18;

const int alignNone = 0;
const int alignNormal = 1;
const int alignVelocity = 2;

const int bandNone = 0;
const int bandStrip = 1;
const int bandBeam = 2;
const int bandRibbon = 3;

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

// Thick fog turns a fragment into one of these, by what its blend does.
const int fogNone = 0;
const int fogDims = 1;
const int fogToColor = 2;
const int fogToStraightColor = 3;
const int fogToWhite = 4;
const int fogToClear = 5;

// A curve descriptor says which parts a value has, and where its stops are among the extras. A stop of a number is one
// texel: its place, its value, and the two slopes of the piece that leads to it, or else that piece's easing and
// `noTangent`. A stop of a colour is two: one with its place and its easing, and then the colour.
const float noTangent = 1e30f;

struct Curve {
    bool hasEnd;
    int firstStop;
    int stops;
    bool isUniform;  // Each end is known to be the same for all particles, so it needs no random number.
    int easing;      // This is of the way from the start to the end.
};

// Each end of a value is a range, as (least, greatest).
struct ValueSettings {
    vec2 start;
    vec2 end;
};

struct ColorSettings {
    vec4 startMin;
    vec4 startMax;
    vec4 endMin;
    vec4 endMax;
};

// How children hang on their parent.
struct SubEmitterLink {
    uint children;  // A parent has this many at a birth, a death or an impact. Along a life, 0 means none.
    uint period;    // The time between children along a life is in 32.32 fixed-point ticks.
    uint periodFraction;
    uint unused;
};

struct BirthSettings {
    SubEmitterLink link;

    vec3 position;
    float expansion;

    vec3 direction;
    float spread;

    vec3 fanNormal;
    float followRadius;

    vec3 followNormal;
    float followSpeed;

    vec3 velocityMin;
    float inheritEmitterVelocity;

    vec3 velocityMax;
    float inheritParentVelocity;

    vec2 speed;
    vec2 lifetime;

    vec3 waitAlong;
    float waitOutward;

    vec2 waitTime;
    float chance;
    uint places;
};

struct MorphSettings {
    uint targets;
    uint firstTarget;  // The targets lie among the extras, each as a Source.
    float stagger;
    float scatter;
};

struct MotionSettings {
    MorphSettings morph;
    ValueSettings drag;

    vec3 gravity;
    float quadraticDrag;

    vec3 wind;
    float maxSpeed;

    vec3 wrapSize;
    float wrapFade;

    vec3 unused;
    float collisionRadius;
};

struct OrbitSettings {
    ValueSettings speed;
    ValueSettings radius;

    vec3 axis;
    float ramp;

    vec3 center;
    float unused;

    float pulseAmount;
    float pulsePeriod;
    vec2 padding;
};

struct SpriteSettings {
    vec4 band;  // A band has the two radii of its rise, and then the two of its fall.
    vec4 halo;
    vec4 haloColor;

    float bandWeight;
    float haloWeight;
    float peak;
    float core;
};

struct ColorSourceSettings {
    mat4 colorFromPlace;  // A place runs from 0 to 1 along each side of the box.

    vec3 boxMin;
    float span;

    vec3 boxMax;
    float parentOffset;

    vec3 axis;
    float unused;

    vec2 speeds;
    vec2 padding;
};

struct FacingSettings {
    vec3 axis;  // A free particle has its normal here.
    float stretch;

    vec3 rotationMin;
    float unused0;
    vec3 rotationMax;
    float unused1;
    vec3 spinMin;
    float unused2;
    vec3 spinMax;
    float unused3;
};

struct FlipbookSettings {
    vec2 cells;
    float frames;
    float fps;
};

// An octagon outside which a sprite is clear, in the measure in which the sprite runs from -1 to 1.
struct OutlineSettings {
    vec4 sides;    // These are the greatest of x, y, -x and -y.
    vec4 corners;  // These are the greatest of x + y, y - x, -x - y and x - y.

    vec2 frameTexels;  // This is the size of an image's frame. A sprite with no image has 0.
    vec2 padding;
};

struct LookSettings {
    OutlineSettings outline;
    FacingSettings facing;
    FlipbookSettings flipbook;
    SpriteSettings sprite;
    ColorSourceSettings source;
    ColorSettings color;
    ValueSettings size;
    ValueSettings opacity;
    ValueSettings rotation;

    vec2 spin;
    float aspect;  // This is the height over the width.
    float lighting;

    float softDistance;
    uint firstCorner;  // A mesh particle's corners are here in the bulk data.
    float winding;     // It is 1 or -1 for a closed mesh, as compiler/closed_mesh.hpp has it, and 0 for an open one.
    float firstFrame;
};

// One record of a ribbon holds at least the four slots that describe its head, and at most this many.
const int mostRibbonTexels = 12;

struct RibbonSettings {
    uint slots;
    uint texels;    // A ribbon takes this many, which is its slots and what fills up their last record.
    uint interval;  // Its points are this many ticks apart.
    uint unused;

    ColorSettings color;
    ValueSettings width;

    vec3 bandNormal;
    float softness;
};

// Each of these is the texel of the extras at which a struct of layout/parts.glsl lies, if the emitter has one.
struct Parts {
    uint guide;
    uint form;
    uint beam;
    uint material;

    uint firstModulation;
    uint modulations;
    vec2 padding;
};

struct Settings {
    // The emitter's features are packed into these bits, for the programs that several emitters share.
    uvec4 features0;
    uvec4 features1;
    uvec4 features2;
    uvec4 features3;
    uvec4 features4;
    uvec4 features5;
    Parts parts;

    BirthSettings birth;
    MotionSettings motion;
    OrbitSettings orbit;
    LookSettings look;
    RibbonSettings ribbon;
    vec4 hookValues;

    uint dataStart;  // The emitter's bulk data starts here in the buffer that holds it.
    // Long loops add this to their bounds. Direct3D's compiler unrolls those that are constant, which takes it minutes.
    uint opaqueZero;
    vec2 padding;
};

// The shape, the forces and the colliders each have one of these among the extras, in that order.
struct ModuleHeader {
    uint type;    // This is its index in the variant Shape, Force or Collider.
    uint fields;  // The module's own struct is here among the extras.
    uint isLocal;
    uint response;

    float side;  // It is -1 for a collider that keeps particles in, and otherwise 1.
    float margin;
    float bounce;
    float friction;
};
