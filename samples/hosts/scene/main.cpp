// usage: scene [FRAMES PICTURE.png]
// A stone circle at night. With arguments it runs that many frames of 1/30 s, saves the last and prints what it cost.
#include "effects.hpp"
#include "require.hpp"
#include "stones.hpp"

#define SDL_MAIN_HANDLED
#include <GL/glew.h>
#include <SDL.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace {

SDL_Window* openWindow() {
    SDL_SetMainReady();
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "cannot reach a display");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window* window = SDL_CreateWindow("Stone circle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    require(window != nullptr && SDL_GL_CreateContext(window) != nullptr, "cannot open a window with OpenGL 3.3");
    SDL_GL_SetSwapInterval(1);
    glewExperimental = GL_TRUE;
    require(glewInit() == GLEW_OK, "cannot load OpenGL");
    return window;
}

/// Creates a texture of a white star with four points.
GLuint makeStarTexture() {
    constexpr int side = 64;
    std::vector<glm::vec4> texels;
    for (int i = 0; i < side * side; ++i) {
        const glm::vec2 roots = glm::sqrt(glm::abs((glm::vec2(i % side, i / side) + 0.5F) * (2.0F / side) - 1.0F));
        texels.emplace_back(1, 1, 1, glm::clamp(3 * (1.1F - roots.x - roots.y), 0.0F, 1.0F));
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_FLOAT, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

spindrift::View circlingView(glm::ivec2 size, double time) {
    const auto angle = static_cast<float>(0.1 * time);
    const glm::vec3 eye(14 * std::sin(angle), 6, 14 * std::cos(angle));
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return {.viewFromWorld = glm::lookAt(eye, glm::vec3(0, 1.2F, 0), glm::vec3(0, 1, 0)),
            .clipFromView = glm::perspective(glm::radians(40.0F), aspect, 0.5F, 100.0F),
            .viewportSize = size};
}

void savePicture(const char* file, glm::ivec2 size) {
    std::vector<unsigned char> rgb(3 * size.x * size.y);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    stbi_flip_vertically_on_write(1);
    require(stbi_write_png(file, size.x, size.y, 3, rgb.data(), 0) != 0, "cannot write the picture");
}

bool userQuits() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return true;
    }
    return false;
}

void run(SDL_Window* window, int frames, const char* picture) {
    const Stones stones;
    Effects effects(makeStarTexture());
    const Uint64 start = SDL_GetTicks64();
    double time = 0;
    for (int frame = 1; !userQuits(); ++frame) {
        const double before = time;
        time = picture != nullptr ? frame / 30.0 : static_cast<double>(SDL_GetTicks64() - start) / 1000;
        const auto heat = static_cast<float>(1 + 0.35 * std::sin(0.9 * time) + 0.05 * std::sin(17 * time));
        glm::ivec2 size;
        SDL_GL_GetDrawableSize(window, &size.x, &size.y);
        glViewport(0, 0, size.x, size.y);
        const spindrift::View view = circlingView(size, time);

        effects.update(time - before, heat);
        stones.draw(view.clipFromView * view.viewFromWorld, heat);
        effects.draw(view);

        if (frame == frames) {
            const spindrift::Statistics cost = effects.statistics();
            std::printf("%zu instances, %zu draw calls\n", cost.instances, cost.drawCalls);
            return savePicture(picture, size);
        }
        SDL_GL_SwapWindow(window);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const int frames = argc == 3 ? std::atoi(argv[1]) : 0;
    require(argc == 1 || frames > 0, "usage: scene [FRAMES PICTURE.png]");
    run(openWindow(), frames, frames > 0 ? argv[2] : nullptr);
    SDL_Quit();
}
