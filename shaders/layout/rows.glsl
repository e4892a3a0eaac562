// Every pass is an instanced draw, in which each GL instance is a row: one of the structs below, which arrives as
// instanced attributes. A row works on the items from `offset` + gl_VertexID, and treats those from `count` on as
// padding. Places in a buffer are counted in texels of 16 bytes.

// Time is counted in ticks of 2^-16 s, so that ages add up exactly.
const int ticksPerSecond = 65536;
const uint foreverTicks = 0xffffffffu;
// An immortal's age is counted in epochs as well, as common/age.glsl describes. No step is longer than one.
const uint ticksPerEpoch = 0x40000000u;
const uint leastImmortalLifetime = 0xff000000u;

// Births at a steady rate have the first one's age at the end of the step, and their spacing, in 32.32 fixed point.
struct BirthAges {
    uint first;
    uint firstFraction;
    uint period;
    uint periodFraction;
};

// A stretch of one instance's segment, to be taken through one step: first the survivors, then the births.
struct WorkItem {
    // A survivor that coasts needs only these first three texels. Vectors are in simulation space.
    uint offset;
    uint source;  // The first survivor's record is here in the old buffer.
    vec2 coastingIntegrals;
    vec3 coastingAcceleration;
    float coastingDrag;
    vec3 anchorShift;  // It takes a position from the last step's anchor to this step's.
    uint stepTicks;

    uint count;
    uint survivors;
    uint firstId;
    uint seed;
    vec3 gravity;
    uint rescales;  // If it is not 0, the survivors need the frame's changes of gravity and wind.
    vec3 wind;
    uint longestLife;

    BirthAges steadyBirths;
    // One burst may fall among those.
    uint burstAt;
    uint burstCount;
    uint burstAge;

    uint block;  // The emitter's numbers are here in the emitter table.
    uint frame;  // The StepFrame is here in the frame table.

    // Children and ribbons number their parents from the first record's. Only some of those parents are still there.
    uint slots;  // Each parent reserves this many records.
    uint firstSlot;
    uint parentSource;  // Parent 0 is here in the parents' new buffer, or would be.
    uint parentsBegin;
    uint parentsEnd;
    uint childShare;     // This fraction of 2^32 of the children are born. With all bits set, every one is.
    uint trailsInWorld;  // If it is not 0, a ribbon's points go through the frame's transforms.
};

// Where an instance is during one step. Simulation space is the instance's own if `isLocal`, and otherwise the world
// as seen from `anchor`. The transforms lead into it from the other of those two spaces.
struct StepFrame {
    mat4x3 transformBefore;
    mat4x3 transformAfter;
    vec3 emitterVelocity;
    uint isLocal;
    vec3 birthShiftBefore;  // The pointer, or a burst's own position, moves the births alone.
    float followTurn;
    vec3 birthShiftAfter;
    uint nowTicks;  // This is the instance's time at the end of the step, modulo 2^32.
    vec2 stageSize;
    // These are the members of MorphPhase, at the end of the step.
    float morphFraction;
    float morphRate;
    float morphLeg;
    uint morphFrom;
    vec2 stiffness;        // The forces need substeps of at most (x * speed + y)^(-1/3) seconds.
    vec3 anchor;           // This one is in the world as effects describe it, without the origin shifts.
    uint forceClocks;      // Each force's ForceClock is in the frame table, from here on.
    vec3 gravityChange;    // A change of scale has changed gravity and wind by this much in local space.
    uint colliderMotions;  // Likewise each collider's ColliderMotion. It is 0 if none moves by itself.
    vec3 windChange;
    uint burst;  // The births' BurstFrame is here in the frame table. It is 0 if they have none.

    vec3 sceneAnchor;  // This is the anchor in the host's scene, with the origin shifts.
    float sizeScale;

    vec3 wrapCenter;
    float unused;

    vec2 emitterTime;  // This is the emitter's time at the end of the step, and its period or 0.
    float waitShift;   // It makes the least wait across the shape zero.
    uint longestWait;
    // A capacity displaces these ids of parents during the step, at the times that these runs give.
    uint firstDisplaced;
    uint displacedCount;
    uint firstDisplacingRun;
    uint displacingRuns;
};

// What a burst on demand does to its births.
struct BurstFrame {
    mat4x3 change;  // Its axes turn and scale them in the instance. Its last column is a velocity in simulation space.
};

// A force's own time at the end of the step. It adds up a rate, so a change of that rate makes no jump.
struct ForceClock {
    uint whole;
    float fraction;
    float rate;
    float unused;
};

// How a parameter moves a collider. Each vector has the place in x, y and z, and the radius in w.
struct ColliderMotion {
    vec4 offset;  // At the end of the step it is this far from what the block says.
    vec4 velocity;
};

// Births that displace records, from the one that comes `first` after the frame's firstDisplaced.
struct DisplacingRun {
    BirthAges ages;
    uint first;
    uint recordsPerBirth;
    vec2 padding;
};

// One instance's records, to be sorted or drawn.
struct DrawItem {
    uint offset;
    uint count;
    uint first;
    uint recordTexels;
    uint firstId;
    uint seed;
    uint block;
    uint vertices;  // Each record has this many. A sprite is a covering triangle, a quad or an octagon.
    mat4x3 worldFromRecords;
    vec4 tint;
    vec3 origin;  // The instance's origin and its orbit are in simulation space.
    float sizeScale;
    vec3 orbitAxis;
    float time;
    vec3 orbitCenter;
    uint row;  // A sorted draw finds this row again by its index.

    vec3 wrapCenter;
    uint textureSlot;

    vec3 beamTarget;
    uint instanceSeed;

    vec3 bandNormal;       // This one is in the world.
    float recordsPerUnit;  // A unit of the instance is this long in the records' space.

    vec2 emitterTime;  // It is as in StepFrame.
    vec2 padding;
};

const uint recordsPerPartialCount = 256u;

// One instance's records, to be counted. Each item counts the living among recordsPerPartialCount of them.
struct CountItem {
    uint offset;
    uint count;
    uint first;
    uint records;
    uint recordTexels;
};

const uint stageMerge = 0u;
const uint stageRank = 1u;
const uint stagePlace = 2u;

// One draw's entries in one pass of the depth sort.
struct MergeItem {
    uint offset;
    uint count;
    uint first;
    uint width;  // Runs of this length are in order already,
    uint runs;   // and this many of them become one.
    uint stage;
    vec2 padding;
};
