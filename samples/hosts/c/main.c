/* A host in plain C: a fountain of sparks, and a burst wherever the mouse is held down.
 * With --frames N it runs N frames, and fails unless the last one shows something. */
#include <spindrift/spindrift.h>

#include <GLFW/glfw3.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char sparksJson[] =
    "{ \"emitters\": [{"
    "    \"name\": \"sparks\","
    "    \"spawn\": { \"rate\": 3000 },"
    "    \"birth\": { \"spread\": 18, \"speed\": { \"min\": 8, \"max\": 14 },"
    "                 \"lifetime\": { \"min\": 1, \"max\": 2.4 } },"
    "    \"motion\": { \"gravity\": [0, -9.8, 0], \"drag\": 0.3 },"
    "    \"look\": { \"size\": { \"start\": 0.25, \"end\": 0.1 }, \"sprite\": { \"type\": \"glow\" },"
    "                \"color\": { \"overLife\": [[0, \"#ffd890\"], [0.6, \"#ff7020\"], [1, \"#c0200000\"]] },"
    "                \"blend\": \"additive\" }"
    "}] }";

/* The view is orthographic, and reaches this far above and below the origin. */
static const float halfHeight = 5;

typedef struct Scene {
    SpindriftEngine* engine;
    SpindriftInstanceId fountain;
    size_t sparks;
} Scene;

static void report(SpindriftErrors* errors) {
    if (errors != NULL) fprintf(stderr, "%s\n", spindriftErrorsText(errors));
    spindriftDestroyErrors(errors);
}

static bool createScene(Scene* scene) {
    SpindriftEngineOptions options;
    spindriftInitEngineOptions(&options, sizeof options);
    options.getProcAddress = glfwGetProcAddress;

    SpindriftPlayOptions play;
    spindriftInitPlayOptions(&play, sizeof play);
    play.worldFromLocal[13] = 1 - halfHeight; /* The y of its translation. */

    SpindriftErrors* errors = NULL;
    SpindriftEffect* effect = NULL;
    SpindriftEffectId loaded = 0;
    const bool created =
        spindriftCreateEngine(&options, &scene->engine, &errors) == SPINDRIFT_OK &&
        spindriftParseEffect(sparksJson, strlen(sparksJson), "sparks", NULL, NULL, &effect, &errors) == SPINDRIFT_OK &&
        spindriftFindEmitter(effect, "sparks", &scene->sparks) &&
        spindriftLoad(scene->engine, effect, &loaded, &errors) == SPINDRIFT_OK &&
        spindriftPlay(scene->engine, loaded, &play, &scene->fountain, &errors) == SPINDRIFT_OK;
    spindriftDestroyEffect(effect);
    report(errors);
    return created;
}

static void burstAtCursor(const Scene* scene, GLFWwindow* window) {
    double x, y;
    int width, height;
    glfwGetCursorPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    SpindriftBurstRequest request;
    spindriftInitBurstRequest(&request, sizeof request);
    request.emitter = (int32_t)scene->sparks;
    request.count = 50;
    request.hasPosition = true;
    request.position[0] = (float)((2 * x - width) / height) * halfHeight;
    request.position[1] = (float)(1 - 2 * y / height) * halfHeight;
    spindriftBurst(scene->engine, scene->fountain, &request);
}

static bool drawFrame(const Scene* scene, int width, int height, double seconds) {
    SpindriftView view;
    spindriftInitView(&view, sizeof view);
    view.viewportSize[0] = width;
    view.viewportSize[1] = height;
    view.clipFromView[0] = (float)height / ((float)width * halfHeight);
    view.clipFromView[5] = 1 / halfHeight;
    view.clipFromView[10] = -0.01F;

    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); /* Particles are tested against the depth. */
    SpindriftErrors* errors = NULL;
    const bool drawn = spindriftUpdate(scene->engine, seconds, &errors) == SPINDRIFT_OK &&
                       spindriftDraw(scene->engine, &view, &errors) == SPINDRIFT_OK;
    report(errors);
    return drawn;
}

static bool showsSomething(int width, int height) {
    const size_t pixels = (size_t)width * (size_t)height;
    unsigned char* rgba = calloc(pixels, 4);
    if (rgba == NULL) return false;
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    size_t lit = 0;
    for (size_t i = 0; i < pixels; ++i) lit += rgba[4 * i] != 0;
    free(rgba);
    printf("%lu pixels are lit\n", (unsigned long)lit);
    return lit > 0;
}

/* With 0 frames it follows the clock until the window is closed. */
static bool run(const Scene* scene, GLFWwindow* window, long frames) {
    double before = glfwGetTime();
    for (long frame = 1; !glfwWindowShouldClose(window); ++frame) {
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        if (width == 0 || height == 0) {
            glfwWaitEvents();
            continue;
        }
        if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) burstAtCursor(scene, window);
        const double now = glfwGetTime();
        if (!drawFrame(scene, width, height, frames > 0 ? 1.0 / 60 : now - before)) return false;
        if (frames > 0 && frame >= frames) return showsSomething(width, height);
        before = now;
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    return frames == 0;
}

static bool parseArguments(int argc, char** argv, long* frames) {
    if (argc == 1) return true;
    if (argc != 3 || strcmp(argv[1], "--frames") != 0) return false;
    char* end = NULL;
    *frames = strtol(argv[2], &end, 10);
    return *end == '\0' && *frames > 0;
}

static void reportGlfw(int code, const char* description) {
    fprintf(stderr, "GLFW error %#x: %s\n", (unsigned)code, description);
}

static GLFWwindow* openWindow(void) {
    glfwSetErrorCallback(reportGlfw);
    if (!glfwInit()) return NULL;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "Spindrift from C", NULL, NULL);
    if (window == NULL) return NULL;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

int main(int argc, char** argv) {
    long frames = 0;
    if (!parseArguments(argc, argv, &frames)) {
        fprintf(stderr, "usage: %s [--frames N], where N is at least 1\n", argv[0]);
        return EXIT_FAILURE;
    }
    GLFWwindow* window = openWindow();
    Scene scene = {0};
    const bool succeeded = window != NULL && createScene(&scene) && run(&scene, window, frames);
    spindriftDestroyEngine(scene.engine);
    glfwTerminate();
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
