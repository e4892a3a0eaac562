#include "window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

namespace {

void require(bool condition, const char* message) {
    if (condition) return;
    std::fprintf(stderr, "%s\n", message);
    std::exit(EXIT_FAILURE);
}

void setIcon(GLFWwindow* window) {
    GLFWimage icon{};
    icon.pixels = stbi_load("icon.png", &icon.width, &icon.height, nullptr, STBI_rgb_alpha);
    if (icon.pixels != nullptr) glfwSetWindowIcon(window, 1, &icon);
    stbi_image_free(icon.pixels);
}

void savePicture(const char* file, glm::ivec2 size) {
    std::vector<unsigned char> rgb(3 * size.x * size.y);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    stbi_flip_vertically_on_write(1);
    require(stbi_write_png(file, size.x, size.y, 3, rgb.data(), 0) != 0, "cannot write the picture");
}

}  // namespace

Window::Window(int argc, char** argv) {
    if (argc == 3) {
        framesLeft_ = std::atoi(argv[1]);
        picture_ = argv[2];
    }
    require(argc == 1 || framesLeft_ > 0, "usage: minimal [FRAMES PICTURE.png]");

    require(glfwInit() == GLFW_TRUE, "cannot reach a display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    window_ = glfwCreateWindow(640, 480, "Sparks", nullptr, nullptr);
    require(window_ != nullptr, "cannot open a window with OpenGL 3.3");
    setIcon(window_);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    require(gladLoadGL(glfwGetProcAddress) != 0, "cannot load OpenGL");
}

Window::~Window() {
    glfwTerminate();
}

bool Window::nextFrame() {
    if (picture_ != nullptr && framesLeft_-- == 0) {
        savePicture(picture_, size_);
        return false;
    }
    glfwSwapBuffers(window_);
    glfwPollEvents();
    frameSeconds_ = picture_ != nullptr ? 1.0 / 60 : glfwGetTime();
    glfwSetTime(0);

    glfwGetFramebufferSize(window_, &size_.x, &size_.y);
    size_ = {std::max(size_.x, 1), std::max(size_.y, 1)};  // A minimised window has no size.
    glViewport(0, 0, size_.x, size_.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return glfwWindowShouldClose(window_) == GLFW_FALSE;
}
