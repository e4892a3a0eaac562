/* Spindrift for C99 and for other languages, in the target spindrift::c. It mirrors <spindrift/engine.hpp>, which has
 * the full contract of each call.
 *
 * - Text is UTF-8. A matrix is 16 floats, column by column. No pointer is kept after a call, but for getProcAddress.
 * - A null pointer or a stale handle is an error, never a crash. "Optional" marks a pointer that may be null.
 * - `errors` is always optional. It is set to null on success, and on failure to a list for the caller to destroy.
 * - The engine's context must be current for every call marked GL. An engine is used by one thread at a time.
 * - A struct that starts with structSize may gain fields at its end. Start it with its spindriftInit function.
 *   A struct that lies inside another never grows. */
#ifndef SPINDRIFT_SPINDRIFT_H
#define SPINDRIFT_SPINDRIFT_H

#include <spindrift/export.h>
#include <spindrift/version.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** 0 is false, and all else is true. */
typedef int32_t SpindriftBool;

/** Handles name something inside one engine. 0 is always stale, and so is a handle of the other kind or from
 * another engine. */
typedef uint64_t SpindriftEffectId;
typedef uint64_t SpindriftInstanceId;

/** The SPINDRIFT_VERSION of the library that is loaded, which may be newer than this header. */
SPINDRIFT_API uint32_t spindriftVersion(void);

/* ---- Errors ---- */

/** Success, or the kind of the first error. The numbers never change, and more may be added. */
typedef int32_t SpindriftResult;
enum {
    SPINDRIFT_OK = 0,
    SPINDRIFT_ERROR_INVALID_VALUE = 1, /**< Also a null pointer, or a structSize that no version has. */
    SPINDRIFT_ERROR_UNKNOWN_KEY = 2,
    SPINDRIFT_ERROR_LIMIT_EXCEEDED = 3,
    SPINDRIFT_ERROR_SYNTAX = 4,
    SPINDRIFT_ERROR_FILE = 5,
    SPINDRIFT_ERROR_UNSUPPORTED = 6,
    SPINDRIFT_ERROR_STALE_HANDLE = 7,
    SPINDRIFT_ERROR_SHADER = 8,
    SPINDRIFT_ERROR_OUT_OF_MEMORY = 9,
    SPINDRIFT_ERROR_CONTEXT_LOST = 10,
    SPINDRIFT_ERROR_GL = 11,
    SPINDRIFT_ERROR_UNEXPECTED = -1 /**< An exception from a callback, or a fault in the library. */
};

/** Every problem that one call found. Null is an empty list. Its strings are never null, and last as long as it. */
typedef struct SpindriftErrors SpindriftErrors;

/** One line an error, as "file: path: message", with no newline at the end. */
SPINDRIFT_API const char* spindriftErrorsText(const SpindriftErrors* errors);
SPINDRIFT_API size_t spindriftErrorCount(const SpindriftErrors* errors);
/** The parts of one error. Past the end they are SPINDRIFT_OK and "". */
SPINDRIFT_API SpindriftResult spindriftErrorCode(const SpindriftErrors* errors, size_t index);
SPINDRIFT_API const char* spindriftErrorFile(const SpindriftErrors* errors, size_t index);
SPINDRIFT_API const char* spindriftErrorPath(const SpindriftErrors* errors, size_t index);
SPINDRIFT_API const char* spindriftErrorMessage(const SpindriftErrors* errors, size_t index);
/** The instance at fault, such as the one that lost births in an update. It is 0 if there is none, and past the end. */
SPINDRIFT_API SpindriftInstanceId spindriftErrorInstance(const SpindriftErrors* errors, size_t index);
SPINDRIFT_API void spindriftDestroyErrors(SpindriftErrors* errors);

/* ---- Effects, which need no GL ---- */

/** A valid effect with its images and meshes, in main memory. */
typedef struct SpindriftEffect SpindriftEffect;

/** Gives the bytes of a file that an effect names, with forward slashes, or returns an error. The bytes stay the
 * host's, and must last until the next call of the reader or the end of spindriftParseEffect. */
typedef SpindriftResult (*SpindriftFileReader)(void* user, const char* name, const void** bytes, size_t* size);

/** Reads an effect file and the files that it names. */
SPINDRIFT_API SpindriftResult spindriftReadEffect(const char* path, SpindriftEffect** effect, SpindriftErrors** errors);
/** The same from `size` bytes of JSON. The optional `name` is what errors call the text. Without the optional `reader`,
 * which is handed `user`, an effect that names a file is an error. */
SPINDRIFT_API SpindriftResult spindriftParseEffect(const char* json, size_t size, const char* name,
                                                   SpindriftFileReader reader, void* user, SpindriftEffect** effect,
                                                   SpindriftErrors** errors);
SPINDRIFT_API void spindriftDestroyEffect(SpindriftEffect* effect);
SPINDRIFT_API size_t spindriftEmitterCount(const SpindriftEffect* effect);
/** False if no emitter has the name. */
SPINDRIFT_API SpindriftBool spindriftFindEmitter(const SpindriftEffect* effect, const char* name, size_t* emitter);

/* ---- The engine ---- */

typedef struct SpindriftEngine SpindriftEngine;

typedef void (*SpindriftGlFunction)(void);
/** Such as glfwGetProcAddress or eglGetProcAddress. It must find GL 1.1's functions too. */
typedef SpindriftGlFunction (*SpindriftGetProcAddress)(const char* name);

enum { SPINDRIFT_HOST_STATE_RESTORE = 0, SPINDRIFT_HOST_STATE_RESET = 1 };
enum { SPINDRIFT_MODE_GPU = 0, SPINDRIFT_MODE_CPU = 1 };
/** What the host's framebuffer holds: colours as they are written, or light. */
enum { SPINDRIFT_COLOR_SPACE_SRGB = 0, SPINDRIFT_COLOR_SPACE_LINEAR = 1 };
/** Which way is up in the host's world. Effects are written with +y up, and are turned to match. */
enum { SPINDRIFT_UP_POSITIVE_Y = 0, SPINDRIFT_UP_POSITIVE_Z = 1, SPINDRIFT_UP_NEGATIVE_Y = 2 };

typedef struct SpindriftEngineOptions {
    uint32_t structSize;
    int32_t hostState;                      /**< Default: SPINDRIFT_HOST_STATE_RESTORE. */
    SpindriftGetProcAddress getProcAddress; /**< Required. */
    int32_t mode;                           /**< Default: SPINDRIFT_MODE_GPU. The other is for comparison. */
    uint32_t threads;                       /**< In CPU mode. The default, 0, uses every core. */
    uint64_t memoryLimit;                   /**< Bytes on the GPU. The default, 0, sets no limit. */
    int32_t colorSpace;                     /**< Default: SPINDRIFT_COLOR_SPACE_SRGB. */
    SpindriftBool measureGpuTime;           /**< For SpindriftStatistics. Default: false. */
    int32_t up;                             /**< Default: SPINDRIFT_UP_POSITIVE_Y. */
    uint32_t eventCapacity;                 /**< This many events wait to be taken. Default: 65,536. */
    SpindriftBool useCompute;               /**< Lets the engine use compute shaders if it can. Default: true. */
    uint32_t reserved;
} SpindriftEngineOptions;

/** Sets structSize to `size`, which is the sizeof of the caller's struct, and the other fields to their defaults. */
SPINDRIFT_API void spindriftInitEngineOptions(SpindriftEngineOptions* options, size_t size);

/** GL. */
SPINDRIFT_API SpindriftResult spindriftCreateEngine(const SpindriftEngineOptions* options, SpindriftEngine** engine,
                                                    SpindriftErrors** errors);
/** GL, unless the context is lost. */
SPINDRIFT_API void spindriftDestroyEngine(SpindriftEngine* engine);

/** GL. Copies the effect, which may then be destroyed, and compiles its shaders. */
SPINDRIFT_API SpindriftResult spindriftLoad(SpindriftEngine* engine, const SpindriftEffect* effect,
                                            SpindriftEffectId* id, SpindriftErrors** errors);
/** Copies the effect, and leaves its shaders to the following updates. It can be played at once. If it fails to
 * compile, that update gives the errors and the effect is unloaded. */
SPINDRIFT_API SpindriftResult spindriftLoadAsync(SpindriftEngine* engine, const SpindriftEffect* effect,
                                                 SpindriftEffectId* id, SpindriftErrors** errors);
/** GL. Replaces a loaded effect while it plays. A failure changes nothing. */
SPINDRIFT_API SpindriftResult spindriftEdit(SpindriftEngine* engine, SpindriftEffectId id,
                                            const SpindriftEffect* effect, SpindriftErrors** errors);
/** GL. Frees the effect and its instances. */
SPINDRIFT_API SpindriftResult spindriftUnload(SpindriftEngine* engine, SpindriftEffectId id);
/** Lends the engine a GL_TEXTURE_2D for every texture sprite of this name; 0 takes it back. */
SPINDRIFT_API SpindriftResult spindriftSetTexture(SpindriftEngine* engine, const char* name, uint32_t texture);

/** Adds the offset to everything that the engine has in the world, including events that have not been taken. */
SPINDRIFT_API SpindriftResult spindriftShiftOrigin(SpindriftEngine* engine, const double offset[3]);
/** Sets the share of later births that happen, from 0 to 1. */
SPINDRIFT_API SpindriftResult spindriftSetQuality(SpindriftEngine* engine, float quality);
/** Thins births further, so that no more than this many particles live. A null `particles` takes the budget away. */
SPINDRIFT_API SpindriftResult spindriftSetParticleBudget(SpindriftEngine* engine, const size_t* particles);

/** Tells the engine that its context is gone. */
SPINDRIFT_API SpindriftResult spindriftLoseContext(SpindriftEngine* engine);
/** GL. Moves the engine to the current context. Handles stay good; lent textures must be set again. */
SPINDRIFT_API SpindriftResult spindriftRestoreContext(SpindriftEngine* engine, SpindriftErrors** errors);
/** GL. Takes a SPINDRIFT_COLOR_SPACE constant. A change has the cost and the consequences of restoring the context. */
SPINDRIFT_API SpindriftResult spindriftSetColorSpace(SpindriftEngine* engine, int32_t colorSpace,
                                                     SpindriftErrors** errors);

/* ---- Instances ---- */

enum { SPINDRIFT_SPACE_FROM_EFFECT = 0, SPINDRIFT_SPACE_WORLD = 1, SPINDRIFT_SPACE_LOCAL = 2 };

/** What an instance gives up to save work. Distances are from the camera of spindriftSetCamera. */
typedef struct SpindriftLevelOfDetail {
    float fullWithin;           /**< All of its births happen within this distance. Default: infinity. */
    float noneBeyond;           /**< None happen beyond this one. Default: infinity. */
    float importance;           /**< A particle budget thins the least important instances first. Default: 0. */
    SpindriftBool sleepsUnseen; /**< It takes no steps while it is out of every view. Default: false. */
} SpindriftLevelOfDetail;

typedef struct SpindriftPlayOptions {
    uint32_t structSize;
    float worldFromLocal[16]; /**< Default: the identity. */
    float tint[4];            /**< Default: white. */
    int32_t space;            /**< Default: SPINDRIFT_SPACE_FROM_EFFECT. */
    SpindriftBool hasSeed;    /**< The default, false, gives each instance a seed of its own. */
    uint32_t seed;
    SpindriftBool killWhenFinished;
    double prewarm;        /**< Seconds that it has already played. */
    uint32_t layers;       /**< It is drawn in the views whose layers share a bit with these. Default: 1. */
    int32_t priority;      /**< It is drawn over every instance with a lower one. Default: 0. */
    SpindriftBool visible; /**< Default: true. */
    SpindriftLevelOfDetail detail;
    uint32_t reserved; /**< Must be 0. */
} SpindriftPlayOptions;

SPINDRIFT_API void spindriftInitPlayOptions(SpindriftPlayOptions* options, size_t size);

/** Starts an instance. `options` and `id` are optional. */
SPINDRIFT_API SpindriftResult spindriftPlay(SpindriftEngine* engine, SpindriftEffectId effect,
                                            const SpindriftPlayOptions* options, SpindriftInstanceId* id,
                                            SpindriftErrors** errors);
/** Removes the instance and its particles at once. */
SPINDRIFT_API SpindriftResult spindriftKill(SpindriftEngine* engine, SpindriftInstanceId id);
/** Kills every instance, or those of the optional `effect`. */
SPINDRIFT_API SpindriftResult spindriftKillAll(SpindriftEngine* engine, const SpindriftEffectId* effect);

/** Moves the instance during the next update, so that births fall along the way. */
SPINDRIFT_API SpindriftResult spindriftSetTransform(SpindriftEngine* engine, SpindriftInstanceId id,
                                                    const float worldFromLocal[16]);
/** Moves the instance at once. */
SPINDRIFT_API SpindriftResult spindriftTeleport(SpindriftEngine* engine, SpindriftInstanceId id,
                                                const float worldFromLocal[16]);
SPINDRIFT_API SpindriftResult spindriftSetPointer(SpindriftEngine* engine, SpindriftInstanceId id,
                                                  const float position[3]);
SPINDRIFT_API SpindriftResult spindriftSetStageSize(SpindriftEngine* engine, SpindriftInstanceId id,
                                                    const float size[2]);
SPINDRIFT_API SpindriftResult spindriftSetTint(SpindriftEngine* engine, SpindriftInstanceId id, const float tint[4]);
SPINDRIFT_API SpindriftResult spindriftSetLayers(SpindriftEngine* engine, SpindriftInstanceId id, uint32_t layers);
SPINDRIFT_API SpindriftResult spindriftSetPriority(SpindriftEngine* engine, SpindriftInstanceId id, int32_t priority);
/** A hidden instance plays on. */
SPINDRIFT_API SpindriftResult spindriftSetVisible(SpindriftEngine* engine, SpindriftInstanceId id,
                                                  SpindriftBool visible);
/** A null `detail` gives the defaults back. */
SPINDRIFT_API SpindriftResult spindriftSetLevelOfDetail(SpindriftEngine* engine, SpindriftInstanceId id,
                                                        const SpindriftLevelOfDetail* detail);
/** Applies the effect's bindings of this name, with 1 to 4 components. A `count` of 0 gives the values back. */
SPINDRIFT_API SpindriftResult spindriftSetParameter(SpindriftEngine* engine, SpindriftInstanceId id, const char* name,
                                                    const float* components, size_t count, SpindriftErrors** errors);
/** Moves the vertices of an emitter's animated mesh shape for later births. Each has an x, a y and a z. */
SPINDRIFT_API SpindriftResult spindriftSetShapeVertices(SpindriftEngine* engine, SpindriftInstanceId id, size_t emitter,
                                                        const float* positions, size_t vertexCount,
                                                        SpindriftErrors** errors);
SPINDRIFT_API SpindriftResult spindriftSetRateScale(SpindriftEngine* engine, SpindriftInstanceId id, double scale);
SPINDRIFT_API SpindriftResult spindriftSetTimeScale(SpindriftEngine* engine, SpindriftInstanceId id, double scale);
SPINDRIFT_API SpindriftResult spindriftSetPaused(SpindriftEngine* engine, SpindriftInstanceId id, SpindriftBool paused);
/** Ends the scheduled births. The living finish their lives. */
SPINDRIFT_API SpindriftResult spindriftStopEmitting(SpindriftEngine* engine, SpindriftInstanceId id);
/** Undoes spindriftStopEmitting, with no backlog. */
SPINDRIFT_API SpindriftResult spindriftStartEmitting(SpindriftEngine* engine, SpindriftInstanceId id);
/** Takes the instance's morphs off the clock. A null `progress` gives them back. */
SPINDRIFT_API SpindriftResult spindriftSetMorphProgress(SpindriftEngine* engine, SpindriftInstanceId id,
                                                        const float* progress);
/** Makes the next update start from this time. */
SPINDRIFT_API SpindriftResult spindriftSeek(SpindriftEngine* engine, SpindriftInstanceId id, double seconds);
/** Removes the particles and starts again from time 0. `seed` is optional. */
SPINDRIFT_API SpindriftResult spindriftRestart(SpindriftEngine* engine, SpindriftInstanceId id, const uint32_t* seed);

typedef struct SpindriftBurstRequest {
    uint32_t structSize;
    int32_t emitter;            /**< Its index. The default, -1, is all but the sub-emitters. */
    int32_t count;              /**< For each emitter. The default, -1, takes that of its first burst, if it has one. */
    SpindriftBool hasPosition;  /**< The default, false, uses the instance's own. */
    float position[3];          /**< In the world. */
    SpindriftBool hasDirection; /**< The default, false, leaves the burst turned as the instance is. */
    float direction[3];         /**< In the world. The effect's +y is turned to point this way. */
    float velocity[3];          /**< In the world, added to each particle's. */
    float color[4];             /**< Multiplies every colour. Default: white. */
    float scale;                /**< Multiplies the instance's scale. Default: 1. */
} SpindriftBurstRequest;

SPINDRIFT_API void spindriftInitBurstRequest(SpindriftBurstRequest* request, size_t size);

/** Births at the end of the next update. `request` is optional. */
SPINDRIFT_API SpindriftResult spindriftBurst(SpindriftEngine* engine, SpindriftInstanceId id,
                                             const SpindriftBurstRequest* request);

/* ---- Frames ---- */

enum { SPINDRIFT_MAX_POINT_LIGHTS = 8 };

/** At a distance d it gives color / d^2, faded so that it ends at its range. */
typedef struct SpindriftPointLight {
    float position[3];
    float color[3]; /**< Default: white. */
    float range;    /**< Default: 10. */
} SpindriftPointLight;

/** Linear, exponential, squared and height fog, which multiply. Each is off by default. <spindrift/view.hpp> has their
 * laws. */
typedef struct SpindriftFog {
    float color[3];
    float start;
    float end; /**< Linear fog is off unless this is beyond `start`. */
    float density;
    float squaredDensity;
    float heightDensity;
    float height;
    float heightFalloff;  /**< Default: 1. */
    SpindriftBool planar; /**< Measures distances along the camera's axis, and not from the eye. */
} SpindriftFog;

/** A camera with GL's conventions. */
typedef struct SpindriftView {
    uint32_t structSize;
    float viewFromWorld[16];      /**< Default: the identity. */
    float clipFromView[16];       /**< Default: the identity. */
    int32_t viewportSize[2];      /**< Required: of the viewport that the host has set, in framebuffer pixels. */
    float pixelRatio;             /**< Framebuffer pixels in a logical pixel. Default: 1. */
    uint32_t depthTexture;        /**< A GL_TEXTURE_2D with the scene's depth, not attached to the target; or 0. */
    SpindriftBool depthZeroToOne; /**< Whether clip depth runs from 0 rather than from -1. */
    float lightDirection[3];      /**< In which it shines, in the world. */
    float lightColor[3];
    float ambient[3];
    uint32_t layers; /**< It shows the instances whose layers share a bit with these. Default: all. */
    uint32_t pointLightCount;
    SpindriftPointLight pointLights[SPINDRIFT_MAX_POINT_LIGHTS];
    SpindriftFog fog;
    SpindriftBool upright;            /**< Sprites keep their tops toward the world's up when the camera rolls. */
    SpindriftBool hasFramebufferInfo; /**< The default, false, ignores the next two and lets the engine ask GL. */
    int32_t colorAttachments;         /**< The framebuffer's draw buffers. Particles go to the first. Default: 1. */
    SpindriftBool multisampled;
    uint32_t colorTexture;        /**< A GL_TEXTURE_2D with a copy of the scene's colour, for distortion; or 0. */
    int32_t lowResolutionDivisor; /**< For emitters with lowResolution, from 1 to 4. Default: 2. */
} SpindriftView;

SPINDRIFT_API void spindriftInitView(SpindriftView* view, size_t size);

/** The scene that a depth collider meets in the updates from now on. */
SPINDRIFT_API SpindriftResult spindriftSetCollisionView(SpindriftEngine* engine, const SpindriftView* view);
/** The player's camera for the updates from now on. Wrapping volumes follow it, and levels of detail measure from it.
 */
SPINDRIFT_API SpindriftResult spindriftSetCamera(SpindriftEngine* engine, const SpindriftView* view);
/** GL. Advances every instance. */
SPINDRIFT_API SpindriftResult spindriftUpdate(SpindriftEngine* engine, double seconds, SpindriftErrors** errors);
/** GL. Draws every instance in view into the bound framebuffer, as of the last update. */
SPINDRIFT_API SpindriftResult spindriftDraw(SpindriftEngine* engine, const SpindriftView* view,
                                            SpindriftErrors** errors);
/** GL. Draws these `count` instances alone. With a `count` of 0 it draws none, and `instances` is optional. */
SPINDRIFT_API SpindriftResult spindriftDrawInstances(SpindriftEngine* engine, const SpindriftView* view,
                                                     const SpindriftInstanceId* instances, size_t count,
                                                     SpindriftErrors** errors);

/* ---- Events ---- */

enum { SPINDRIFT_EVENT_BIRTH = 0, SPINDRIFT_EVENT_DEATH = 1, SPINDRIFT_EVENT_COLLISION = 2 };

/** Something that happened to a particle of an emitter that asks for events. Vectors are in the world. It may gain
 * fields at its end. */
typedef struct SpindriftEvent {
    SpindriftInstanceId instance; /**< It may have been killed since. */
    uint64_t emitter;
    uint64_t id;
    double time; /**< The instance's, in seconds. */
    int32_t kind;
    float position[3];
    float velocity[3]; /**< For a collision, that with which the particle arrived. */
    float normal[3];   /**< Of the surface, for a collision and for a death that it caused. Otherwise zero. */
} SpindriftEvent;

/** GL. Moves the oldest of the events that have arrived into `events`, at most `capacity` of them, and sets `count` to
 * their number. The rest wait for the next call. It never waits for the GPU. `eventSize` is the caller's
 * sizeof(SpindriftEvent). */
SPINDRIFT_API SpindriftResult spindriftTakeEvents(SpindriftEngine* engine, SpindriftEvent* events, size_t eventSize,
                                                  size_t capacity, size_t* count);
/** Takes the instances that have finished in the same way, including those that were killed for it. */
SPINDRIFT_API SpindriftResult spindriftTakeFinished(SpindriftEngine* engine, SpindriftInstanceId* instances,
                                                    size_t capacity, size_t* count);

/* ---- Queries. A spindriftGet function that returns false has no answer, and has written nothing. ---- */

/** False while an effect is still loading, and for a stale handle. */
SPINDRIFT_API SpindriftBool spindriftReady(const SpindriftEngine* engine, SpindriftEffectId id);
/** False for a stale handle. */
SPINDRIFT_API SpindriftBool spindriftExists(const SpindriftEngine* engine, SpindriftInstanceId id);
/** True once no particle can be alive and none is due, and for a stale handle. */
SPINDRIFT_API SpindriftBool spindriftFinished(const SpindriftEngine* engine, SpindriftInstanceId id);
SPINDRIFT_API SpindriftBool spindriftGetTime(const SpindriftEngine* engine, SpindriftInstanceId id, double* seconds);
/** Gives the seconds by which a very long update has left the instance's particles behind its time. */
SPINDRIFT_API SpindriftBool spindriftGetLag(const SpindriftEngine* engine, SpindriftInstanceId id, double* seconds);
/** A box in the world that is never too small. There is none while the instance holds no records. */
SPINDRIFT_API SpindriftBool spindriftGetBounds(const SpindriftEngine* engine, SpindriftInstanceId id, float min[3],
                                               float max[3]);
/** The bytes in one particle's record. */
SPINDRIFT_API SpindriftBool spindriftGetRecordBytes(const SpindriftEngine* engine, SpindriftEffectId id, size_t emitter,
                                                    size_t* bytes);
/** The share of the instance's births that happened in the last update, after quality, distance and the budget. */
SPINDRIFT_API SpindriftBool spindriftGetBirthShare(const SpindriftEngine* engine, SpindriftInstanceId id, float* share);
/** Writes the 1 to 4 components of a parameter that has been set, and their number. */
SPINDRIFT_API SpindriftBool spindriftGetParameter(const SpindriftEngine* engine, SpindriftInstanceId id,
                                                  const char* name, float components[4], size_t* count);
/** False if no texture is lent under this name. */
SPINDRIFT_API SpindriftBool spindriftGetTexture(const SpindriftEngine* engine, const char* name, uint32_t* texture);
SPINDRIFT_API SpindriftBool spindriftGetQuality(const SpindriftEngine* engine, float* quality);
/** False if there is no budget. */
SPINDRIFT_API SpindriftBool spindriftGetParticleBudget(const SpindriftEngine* engine, size_t* particles);

/** All that the host has set on an instance, but for its parameters. */
typedef struct SpindriftInstanceSettings {
    uint32_t structSize;
    uint32_t seed;
    SpindriftEffectId effect;
    float worldFromLocal[16];
    float tint[4];
    int32_t space;
    SpindriftBool killWhenFinished;
    uint32_t layers;
    int32_t priority;
    SpindriftBool visible;
    SpindriftLevelOfDetail detail;
    SpindriftBool hasPointer;
    float pointer[3];
    float stageSize[2];
    SpindriftBool paused;
    SpindriftBool emitting;
    SpindriftBool hasMorphProgress;
    float morphProgress;
    double rateScale;
    double timeScale;
} SpindriftInstanceSettings;

SPINDRIFT_API void spindriftInitInstanceSettings(SpindriftInstanceSettings* settings, size_t size);
/** Fills in as much as structSize has room for. */
SPINDRIFT_API SpindriftBool spindriftGetSettings(const SpindriftEngine* engine, SpindriftInstanceId id,
                                                 SpindriftInstanceSettings* settings);

/** GL. Starts an exact count of the particles alive now, unless one is under way. */
SPINDRIFT_API SpindriftResult spindriftRequestLiveCount(SpindriftEngine* engine, SpindriftErrors** errors);
/** GL. The answer to the latest request that the GPU has finished. Never waits. */
SPINDRIFT_API SpindriftBool spindriftGetLiveCount(SpindriftEngine* engine, size_t* count);
/** GL. The same for one instance. */
SPINDRIFT_API SpindriftBool spindriftGetInstanceLiveCount(SpindriftEngine* engine, SpindriftInstanceId id,
                                                          size_t* count);

/** A living particle, in the world. It may gain fields at its end. */
typedef struct SpindriftParticle {
    uint64_t emitter;
    uint64_t id;
    double age;
    double lifetime;
    float position[3];
    float velocity[3];
} SpindriftParticle;

/** GL. Waits for the GPU, sets `count` to the number of living particles, and writes the first `capacity` of them.
 * `particleSize` is the caller's sizeof(SpindriftParticle). With a `capacity` of 0, `particles` is optional. */
SPINDRIFT_API SpindriftResult spindriftReadParticles(SpindriftEngine* engine, SpindriftInstanceId id,
                                                     SpindriftParticle* particles, size_t particleSize, size_t capacity,
                                                     size_t* count, SpindriftErrors** errors);

typedef struct SpindriftStatistics {
    uint32_t structSize;
    /* Since the start of the last update: */
    uint64_t uploadBytes;
    uint64_t passes;
    uint64_t drawCalls;
    uint64_t recordsDrawn;
    /* Now: */
    uint64_t instances;
    uint64_t records;
    uint64_t gpuBytes;
    /* Since the engine was made: */
    uint64_t displaced;
    uint64_t programsCompiled;
    /* Of one call, a few frames ago. Each is -1 without measureGpuTime, or without timer queries in the driver: */
    double gpuUpdateSeconds;
    double gpuDrawSeconds;
    uint64_t sleepingInstances; /**< Now. */
    uint64_t droppedEvents;     /**< Since the engine was made. */
} SpindriftStatistics;

SPINDRIFT_API void spindriftInitStatistics(SpindriftStatistics* statistics, size_t size);
/** Fills in as much as structSize has room for. */
SPINDRIFT_API SpindriftBool spindriftGetStatistics(const SpindriftEngine* engine, SpindriftStatistics* statistics);

#ifdef __cplusplus
}
#endif

#endif
