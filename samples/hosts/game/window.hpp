#pragma once

#include <glm/vec2.hpp>

struct SDL_Window;

/// A window of a fixed size, whose OpenGL 3.3 context is current. A failure ends the program.
class Window {
public:
    Window(const char* title, glm::ivec2 size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Shows what has been drawn. Returns false once the user has closed the window.
    bool present();
    /// Writes what has been drawn, and not yet shown, to a PNG file.
    void savePicture(const char* file) const;

    glm::ivec2 size() const { return size_; }

private:
    SDL_Window* window_ = nullptr;
    glm::ivec2 size_;
};
