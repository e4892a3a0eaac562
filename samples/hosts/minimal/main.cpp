// usage: minimal [FRAMES PICTURE.png]
// Plays sparks.json from the working directory, until the window closes or for so many frames.
#include "window.hpp"

#include <spindrift/io.hpp>
#include <spindrift/spindrift.hpp>

#include <GLFW/glfw3.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cstdio>
#include <cstdlib>

namespace {

int fail(const spindrift::Status& status) {
    std::fprintf(stderr, "%s\n", status.message().c_str());
    return EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
    Window window(argc, argv);  // Outlives the engine, which needs its context to the last.

    auto engine = spindrift::Engine::create({.getProcAddress = glfwGetProcAddress});
    if (!engine) return fail(engine);
    const auto file = spindrift::io::readEffect("sparks.json");
    if (!file) return fail(file);
    const auto sparks = engine->load(*file);
    if (!sparks) return fail(sparks);
    if (const auto playing = engine->play(*sparks); !playing) return fail(playing);

    while (window.nextFrame()) {
        const spindrift::View view{
            .viewFromWorld = glm::lookAt(glm::vec3(0, 2, 8), glm::vec3(0, 2, 0), glm::vec3(0, 1, 0)),
            .clipFromView = glm::perspective(glm::radians(45.0F), window.aspect(), 0.1F, 100.0F),
            .viewportSize = window.size()};
        if (const auto updated = engine->update(window.frameSeconds()); !updated) return fail(updated);
        if (const auto drawn = engine->draw(view); !drawn) return fail(drawn);
    }
}
