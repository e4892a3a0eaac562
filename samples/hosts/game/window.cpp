#include "window.hpp"

#include "require.hpp"

#include <GL/glew.h>
#include <SDL.h>

#include <vector>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

Window::Window(const char* title, glm::ivec2 size) : size_(size) {
    SDL_SetMainReady();
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "cannot reach a display");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window_ =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, SDL_WINDOW_OPENGL);
    require(window_ != nullptr && SDL_GL_CreateContext(window_) != nullptr, "cannot open a window with OpenGL 3.3");
    SDL_GL_SetSwapInterval(1);
    glewExperimental = GL_TRUE;
    require(glewInit() == GLEW_OK, "cannot load OpenGL");
}

Window::~Window() {
    SDL_Quit();
}

bool Window::present() {
    SDL_GL_SwapWindow(window_);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return false;
    }
    return true;
}

void Window::savePicture(const char* file) const {
    std::vector<unsigned char> rgb(3 * size_.x * size_.y);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    stbi_flip_vertically_on_write(1);
    require(stbi_write_png(file, size_.x, size_.y, 3, rgb.data(), 0) != 0, "cannot write the picture");
}
