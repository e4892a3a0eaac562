/* Spindrift for C99 and for other languages, in the target spindrift::c. It mirrors <spindrift/engine.hpp>, which has
 * the full contract of each call.
 *
 * - Text is UTF-8. A matrix is 16 floats, column by column. No pointer is kept after a call, but for getProcAddress.
 * - A null pointer or a stale handle is an error, never a crash. "Optional" marks a pointer that may be null.
 * - `errors` is always optional. It is set to null on success, and on failure to a list for the caller to destroy.
 * - The engine's context must be current for every call marked GL. An engine is used by one thread at a time.
 * - A struct that starts with structSize may gain fields at its end. Start it with its spindriftInit function. */
#ifndef SPINDRIFT_SPINDRIFT_H
#define SPINDRIFT_SPINDRIFT_H

#include <spindrift/export.h>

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

typedef struct SpindriftEngineOptions {
    uint32_t structSize;
    int32_t hostState;                      /**< Default: SPINDRIFT_HOST_STATE_RESTORE. */
    SpindriftGetProcAddress getProcAddress; /**< Required. */
    int32_t mode;                           /**< Default: SPINDRIFT_MODE_GPU. The other is for comparison. */
    uint32_t threads;                       /**< In CPU mode. The default, 0, uses every core. */
    uint64_t memoryLimit;                   /**< Bytes on the GPU. The default, 0, sets no limit. */
    int32_t colorSpace;                     /**< Default: SPINDRIFT_COLOR_SPACE_SRGB. */
    SpindriftBool measureGpuTime;           /**< For SpindriftStatistics. Default: false. */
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
/** GL. Replaces a loaded effect while it plays. A failure changes nothing. */
SPINDRIFT_API SpindriftResult spindriftEdit(SpindriftEngine* engine, SpindriftEffectId id,
                                            const SpindriftEffect* effect, SpindriftErrors** errors);
/** GL. Frees the effect and its instances. */
SPINDRIFT_API SpindriftResult spindriftUnload(SpindriftEngine* engine, SpindriftEffectId id);
/** Lends the engine a GL_TEXTURE_2D for every texture sprite of this name; 0 takes it back. */
SPINDRIFT_API SpindriftResult spindriftSetTexture(SpindriftEngine* engine, const char* name, uint32_t texture);

/** Tells the engine that its context is gone. */
SPINDRIFT_API SpindriftResult spindriftLoseContext(SpindriftEngine* engine);
/** GL. Moves the engine to the current context. Handles stay good; lent textures must be set again. */
SPINDRIFT_API SpindriftResult spindriftRestoreContext(SpindriftEngine* engine, SpindriftErrors** errors);

/* ---- Instances ---- */

enum { SPINDRIFT_SPACE_FROM_EFFECT = 0, SPINDRIFT_SPACE_WORLD = 1, SPINDRIFT_SPACE_LOCAL = 2 };

typedef struct SpindriftPlayOptions {
    uint32_t structSize;
    float worldFromLocal[16]; /**< Default: the identity. */
    float tint[4];            /**< Default: white. */
    int32_t space;            /**< Default: SPINDRIFT_SPACE_FROM_EFFECT. */
    SpindriftBool hasSeed;    /**< The default, false, gives each instance a seed of its own. */
    uint32_t seed;
    SpindriftBool killWhenFinished;
    double prewarm; /**< Seconds that it has already played. */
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
/** Applies the effect's bindings of this name, with 1 to 4 components. A `count` of 0 gives the values back. */
SPINDRIFT_API SpindriftResult spindriftSetParameter(SpindriftEngine* engine, SpindriftInstanceId id, const char* name,
                                                    const float* components, size_t count, SpindriftErrors** errors);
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
    int32_t emitter;           /**< Its index. The default, -1, is all but the sub-emitters. */
    int32_t count;             /**< For each emitter. The default, -1, takes that of its first burst, if it has one. */
    SpindriftBool hasPosition; /**< The default, false, uses the instance's own. */
    float position[3];         /**< In the world. */
} SpindriftBurstRequest;

SPINDRIFT_API void spindriftInitBurstRequest(SpindriftBurstRequest* request, size_t size);

/** Births at the end of the next update. `request` is optional. */
SPINDRIFT_API SpindriftResult spindriftBurst(SpindriftEngine* engine, SpindriftInstanceId id,
                                             const SpindriftBurstRequest* request);

/* ---- Frames ---- */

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
} SpindriftView;

SPINDRIFT_API void spindriftInitView(SpindriftView* view, size_t size);

/** The scene that a depth collider meets in the updates from now on. */
SPINDRIFT_API SpindriftResult spindriftSetCollisionView(SpindriftEngine* engine, const SpindriftView* view);
/** GL. Advances every instance. */
SPINDRIFT_API SpindriftResult spindriftUpdate(SpindriftEngine* engine, double seconds, SpindriftErrors** errors);
/** GL. Draws every instance in view into the bound framebuffer, as of the last update. */
SPINDRIFT_API SpindriftResult spindriftDraw(SpindriftEngine* engine, const SpindriftView* view,
                                            SpindriftErrors** errors);

/* ---- Queries. A spindriftGet function that returns false has no answer, and has written nothing. ---- */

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
} SpindriftStatistics;

SPINDRIFT_API void spindriftInitStatistics(SpindriftStatistics* statistics, size_t size);
/** Fills in as much as structSize has room for. */
SPINDRIFT_API SpindriftBool spindriftGetStatistics(const SpindriftEngine* engine, SpindriftStatistics* statistics);

#ifdef __cplusplus
}
#endif

#endif
