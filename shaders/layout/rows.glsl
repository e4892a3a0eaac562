// Every pass is an instanced draw over rows, which carry all that differs between an effect's instances. A row arrives
// as instanced attributes, through a loader that the composer writes from these declarations. It works on the items
// from `offset` + gl_VertexID, and treats those from `count` on as padding.

// Time is counted in ticks of 2^-16 s, so that ages add up exactly.
const int ticksPerSecond = 65536;
const uint foreverTicks = 0xffffffffu;

// A stretch of the buffer being written, within one instance's segment: survivors first, then births.
struct Span {
    uint offset;
    uint count;
    uint source;  // where the first survivor is in the old buffer
    uint survivors;
    uint firstId;
    uint seed;
    uint tuning;
    uint nowTicks;  // the instance's time at the end of the step; it wraps
    uint stepTicks;
    uint motionTicks;  // no particle moves for longer than this
    uint longestLife;
    // Births at a steady rate: the first one's age at the end of the step and their spacing, in 32.32 fixed point.
    uint firstAge;
    uint firstAgeFraction;
    uint period;
    uint periodFraction;
    // One burst may fall among them.
    uint burstAt;
    uint burstCount;
    uint burstAge;
    // The instance at both ends of the step. Records are in the world or else local, and the transform comes from the
    // other of the two. A shift moves the births alone.
    uint isLocal;
    mat4x3 transformBefore;
    mat4x3 transformAfter;
    vec3 emitterVelocity;
    vec3 shiftBefore;
    vec3 shiftAfter;
    vec2 stageSize;
    float followTurn;  // at the end of the step
    // For children and ribbons: parents count from the first record's, and only some of them are still there.
    uint firstSlot;
    uint parentSource;  // where parent 0 is, or would be, in the parents' new buffer
    uint parentsBegin;
    uint parentsEnd;
    // As in MorphPhase, at the end of the step.
    uint morphFrom;
    float morphShare;
    float morphRate;
};

// Survivors that have the same drag and pull, so that one linear map steps them all.
struct Drift {
    uint source;
    uint stepTicks;
    vec2 integrals;  // as dragIntegrals gives them
    vec3 pull;
    float drag;
};

// One instance's records, to be drawn.
struct Sprites {
    uint offset;
    uint count;
    uint first;
    uint firstId;
    uint seed;
    uint tuning;
    uint quads;  // 0 draws one covering triangle each
    float sizeScale;
    vec3 origin;  // of the instance, in the space of its records
    vec4 tint;
    mat4x3 worldFromRecords;
    vec3 orbitAxis;  // in the space of the records
    vec3 orbitCenter;
    float time;
    vec2 spare;  // to a whole number of texels, since a sorted draw reads rows by index
};

const uint recordsPerTally = 256u;

// One instance's records, to be counted. Each item is the tally of recordsPerTally of them.
struct Tallies {
    uint offset;
    uint count;
    uint first;
    uint records;
    uint texelsPerRecord;
};

// One round of the depth sort.
struct Merge {
    uint offset;
    uint count;
    uint width;  // of the runs that are in order already
};
