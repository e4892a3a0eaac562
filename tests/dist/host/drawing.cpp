// Draws a red square of 32 by 32 pixels with no display, and counts its pixels.
#include <spindrift/io.hpp>
#include <spindrift/spindrift.hpp>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <iostream>

namespace {

constexpr int side = 64;

void makeTarget() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, version.data()));
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, side, side);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    glViewport(0, 0, side, side);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool fails(const spindrift::Status& status) {
    std::cerr << status.message();
    return !status;
}

}  // namespace

int main() {
    makeTarget();
    auto engine = spindrift::Engine::create({.getProcAddress = eglGetProcAddress});
    const auto file = spindrift::io::parseEffect(R"({"emitters": [{"spawn": {"bursts": [{"count": 1}]},
        "look": {"size": 1, "color": "#ff0000", "sprite": {"type": "square"}}}]})");
    if (fails(engine) || fails(file)) return 1;
    const auto effect = engine->load(*file);
    if (fails(effect) || fails(engine->play(*effect)) || fails(engine->update(0))) return 1;
    if (fails(engine->draw({.viewportSize = {side, side}}))) return 1;

    std::array<std::array<unsigned char, 4>, std::size_t{side} * side> pixels{};
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    std::cout << std::count_if(pixels.begin(), pixels.end(), [](const auto& pixel) { return pixel[0] == 255; })
              << " pixels are red\n";
}
