#pragma once

#include "context/gl_api.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <map>
#include <random>
#include <utility>

namespace spindrift::test {

/// Holds values by GL's name for them, and by their unit or binding point.
using GlState = std::map<std::pair<GLenum, GLuint>, std::array<GLint64, 4>>;

GLint integerOf(GLenum name);

/// Whether the current context is of this version or later, such as 43 and 31 for compute shaders.
bool isAtLeast(int desktopVersion, int esVersion);

/// Reads all that an engine could disturb in the current context.
GlState currentGlState();

testing::AssertionResult glStateIs(const GlState& expected);

/// Gives a random value to all the state that an engine must set for itself, and leaves alone what it inherits. The
/// objects that it makes are freed with the context.
class RandomHostState {
public:
    enum class Feedback { MayBePaused, Idle };

    explicit RandomHostState(std::uint32_t seed, Feedback feedback = Feedback::MayBePaused);
    RandomHostState(const RandomHostState&) = delete;
    RandomHostState& operator=(const RandomHostState&) = delete;
    /// Ends the feedback that it paused.
    ~RandomHostState();

    /// A program that was deleted while in use may have given way to none.
    testing::AssertionResult isIntact() const;

private:
    GLenum oneOf(std::initializer_list<GLenum> choices);
    bool mostly() { return random_() % 4 != 0; }
    void bindBuffers();
    void bindTextures();
    void setBlending();
    void setRasterizer();

    std::mt19937 random_;
    bool paused_ = false;
    GlState state_;
};

}  // namespace spindrift::test
