/* A program written against version 1.0 of the C API. Every later release must build and pass it as it stands. */
#include <spindrift/spindrift.h>

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void holds(int outcome, int line) {
    if (outcome) return;
    fprintf(stderr, "host.c:%d does not hold\n", line);
    ++failures;
}

#define EXPECT(outcome) holds(outcome, __LINE__)
#define SUCCEEDS(call) EXPECT((call) == SPINDRIFT_OK)

/* One particle that flies along x and falls. */
static const char stone[] =
    "{\"emitters\": [{\"name\": \"stone\", \"spawn\": {\"bursts\": [{\"count\": 1}]},"
    "\"birth\": {\"direction\": [1, 0, 0], \"speed\": 2, \"lifetime\": 10}, \"motion\": {\"gravity\": [0, -2, 0]},"
    "\"bind\": [{\"parameter\": \"power\", \"key\": \"birth.speed\", \"mode\": \"multiply\"}]}]}";

/* Other languages copy the numbers and the layouts, so those stay too. */
static void checkLayout(void) {
    EXPECT(SPINDRIFT_ERROR_INVALID_VALUE == 1 && SPINDRIFT_ERROR_STALE_HANDLE == 7 && SPINDRIFT_ERROR_GL == 11);
    EXPECT(SPINDRIFT_HOST_STATE_RESET == 1 && SPINDRIFT_MODE_CPU == 1 && SPINDRIFT_COLOR_SPACE_LINEAR == 1);
    EXPECT(SPINDRIFT_SPACE_WORLD == 1 && SPINDRIFT_SPACE_LOCAL == 2);
    EXPECT(offsetof(SpindriftPlayOptions, seed) == 92 && offsetof(SpindriftView, ambient) == 176);
    EXPECT(offsetof(SpindriftParticle, velocity) == 44);
    if (sizeof(void*) != 8) return;
    EXPECT(offsetof(SpindriftEngineOptions, measureGpuTime) == 36 && offsetof(SpindriftPlayOptions, prewarm) == 104);
    EXPECT(offsetof(SpindriftStatistics, gpuDrawSeconds) == 88);
}

static SpindriftResult readNothing(void* user, const char* name, const void** bytes, size_t* size) {
    *(int*)user = strcmp(name, "a.png") == 0;
    *bytes = NULL;
    *size = 0;
    return SPINDRIFT_ERROR_FILE;
}

static void readFiles(const char* folder) {
    static const char json[] = "{\"emitters\": [{\"look\": {\"sprite\": {\"type\": \"image\", \"file\": \"a.png\"}}}]}";
    SpindriftEffect* effect = NULL;
    SpindriftErrors* errors = NULL;
    int asked = 0;
    EXPECT(spindriftParseEffect(json, strlen(json), "a.json", readNothing, &asked, &effect, &errors) ==
           SPINDRIFT_ERROR_FILE);
    EXPECT(asked && spindriftErrorCount(errors) == 1 && spindriftErrorCode(errors, 0) == SPINDRIFT_ERROR_FILE);
    EXPECT(strcmp(spindriftErrorFile(errors, 0), "a.json") == 0);
    EXPECT(strcmp(spindriftErrorPath(errors, 0), "emitters[0].look.sprite.file") == 0);
    EXPECT(strstr(spindriftErrorsText(errors), spindriftErrorMessage(errors, 0)) != NULL);
    spindriftDestroyErrors(errors);

    char path[4096];
    size_t emitter = 0;
    snprintf(path, sizeof path, "%s/sprites.json", folder);
    SUCCEEDS(spindriftReadEffect(path, &effect, NULL));
    EXPECT(spindriftEmitterCount(effect) == 8 && spindriftFindEmitter(effect, "ring", &emitter) && emitter == 2);
    spindriftDestroyEffect(effect);
}

static void control(SpindriftEngine* engine, SpindriftInstanceId id, const SpindriftPlayOptions* play) {
    const float origin[3] = {0, 0, 0};
    const float power = 3;
    SUCCEEDS(spindriftSetTransform(engine, id, play->worldFromLocal));
    SUCCEEDS(spindriftTeleport(engine, id, play->worldFromLocal));
    SUCCEEDS(spindriftSetTint(engine, id, play->tint));
    SUCCEEDS(spindriftSetPointer(engine, id, origin));
    SUCCEEDS(spindriftSetStageSize(engine, id, origin));
    SUCCEEDS(spindriftSetMorphProgress(engine, id, NULL));
    SUCCEEDS(spindriftSetRateScale(engine, id, 1));
    SUCCEEDS(spindriftSetTimeScale(engine, id, 1));
    SUCCEEDS(spindriftSetPaused(engine, id, 0));
    SUCCEEDS(spindriftStopEmitting(engine, id));
    SUCCEEDS(spindriftStartEmitting(engine, id));
    SUCCEEDS(spindriftRestart(engine, id, &play->seed));
    SUCCEEDS(spindriftSetParameter(engine, id, "power", &power, 1, NULL));
    SUCCEEDS(spindriftSeek(engine, id, 1));

    SpindriftBurstRequest request;
    spindriftInitBurstRequest(&request, sizeof request);
    EXPECT(request.emitter == -1 && request.count == -1 && !request.hasPosition && request.position[2] == 0);
    request.count = 4;
    SUCCEEDS(spindriftBurst(engine, id, &request));
    EXPECT(spindriftExists(engine, id) && !spindriftExists(engine, 0));
}

static void query(SpindriftEngine* engine, SpindriftEffectId effect, SpindriftInstanceId id) {
    SpindriftParticle first = {0};
    size_t count = 0;
    SUCCEEDS(spindriftRequestLiveCount(engine, NULL));
    SUCCEEDS(spindriftReadParticles(engine, id, &first, sizeof first, 1, &count, NULL));
    EXPECT(count == 5 && first.emitter == 0 && first.id == 0 && first.age == 2 && first.lifetime == 10);
    EXPECT(first.position[0] > 11.999 && first.position[0] < 12.001 && first.velocity[1] < -3.999);
    EXPECT(!spindriftGetLiveCount(engine, &count) || count == 5);
    EXPECT(!spindriftGetInstanceLiveCount(engine, id, &count) || count == 5);

    double seconds = 0;
    float least[3], greatest[3];
    EXPECT(spindriftGetTime(engine, id, &seconds) && seconds == 2 && !spindriftFinished(engine, id));
    EXPECT(spindriftGetBounds(engine, id, least, greatest) && greatest[0] >= 12);
    EXPECT(spindriftGetRecordBytes(engine, effect, 0, &count) && count > 0);
    SpindriftStatistics statistics;
    spindriftInitStatistics(&statistics, sizeof statistics);
    EXPECT(spindriftGetStatistics(engine, &statistics) && statistics.instances == 1 && statistics.recordsDrawn == 5);
}

/* Needs a current context with a framebuffer of 64 by 64, and the folder of effects. Gives the number of failures. */
int runCHost(SpindriftGetProcAddress getProcAddress, const char* folder) {
    checkLayout();
    readFiles(folder);

    SpindriftEngineOptions options;
    SpindriftPlayOptions play;
    SpindriftView view;
    spindriftInitEngineOptions(&options, sizeof options);
    spindriftInitPlayOptions(&play, sizeof play);
    spindriftInitView(&view, sizeof view);
    options.getProcAddress = getProcAddress;
    view.viewportSize[0] = view.viewportSize[1] = 64;

    SpindriftEngine* engine = NULL;
    SpindriftEffect* effect = NULL;
    SpindriftEffectId loaded = 0;
    SpindriftInstanceId id = 0;
    SUCCEEDS(spindriftCreateEngine(&options, &engine, NULL));
    SUCCEEDS(spindriftParseEffect(stone, strlen(stone), NULL, NULL, NULL, &effect, NULL));
    SUCCEEDS(spindriftLoad(engine, effect, &loaded, NULL));
    SUCCEEDS(spindriftEdit(engine, loaded, effect, NULL));
    spindriftDestroyEffect(effect);
    SUCCEEDS(spindriftPlay(engine, loaded, &play, &id, NULL));
    control(engine, id, &play);
    SUCCEEDS(spindriftSetTexture(engine, "lent", 0));
    SUCCEEDS(spindriftSetCollisionView(engine, &view));
    SUCCEEDS(spindriftUpdate(engine, 1, NULL));
    SUCCEEDS(spindriftDraw(engine, &view, NULL));
    query(engine, loaded, id);

    SUCCEEDS(spindriftLoseContext(engine));
    EXPECT(spindriftUpdate(engine, 1, NULL) == SPINDRIFT_ERROR_CONTEXT_LOST);
    SUCCEEDS(spindriftRestoreContext(engine, NULL));
    SUCCEEDS(spindriftKill(engine, id));
    EXPECT(spindriftKill(engine, id) == SPINDRIFT_ERROR_STALE_HANDLE);
    SUCCEEDS(spindriftKillAll(engine, NULL));
    SUCCEEDS(spindriftUnload(engine, loaded));
    spindriftDestroyEngine(engine);
    return failures;
}
