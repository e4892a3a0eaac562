#pragma once

#include <glm/mat4x4.hpp>

#include <span>
#include <string>

/// A GL program, which lasts as long as the context. A failure ends the game.
class Program {
public:
    /// Reads the two shaders from the folder `shaders`.
    Program(const std::string& vertexFile, const std::string& fragmentFile);

    void use() const;
    /// These set a uniform of the program, which must be in use.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set(const char* uniform, std::span<const glm::vec4> values) const;

private:
    unsigned name_ = 0;
};
