#pragma once

#include "gl/context.hpp"

#include <array>

namespace spindrift::gl {

/// Saves the host's state, sets what the engine's work relies on, and puts the host's back when it goes. With
/// HostState::Reset it asks nothing, and takes the host's state to be GL's initial one.
class StateGuard {
public:
    enum class Work {
        Reading,     ///< Buffers are read, and nothing else.
        Simulating,  ///< Feedback passes run, and resources are made or filled.
        Drawing,
        // The rest happen within drawing, and add to its guard.
        Sorting,      ///< Feedback passes run, or buffers and textures are filled.
        Computing,    ///< Compute shaders run.
        Redirecting,  ///< Another framebuffer is drawn to. This asks the driver in either HostState.
    };

    StateGuard(Context& gl, Work work);
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;
    ~StateGuard();

private:
    /// One piece of state: a name and an index for GL, its values, and the function that sets them.
    struct Saved {
        void (*restore)(Context& gl, const Saved& saved) = nullptr;
        GLenum target = 0;
        GLuint index = 0;
        std::array<GLint64, 4> values{};

        GLuint operator[](std::size_t i) const { return static_cast<GLuint>(values[i]); }
    };
    using Restore = decltype(Saved::restore);

    struct Query {
        GLenum name;
        GLint initial;

        Query(GLenum asked, GLint atStart = 0) : name(asked), initial(atStart) {}
    };

    void save(std::initializer_list<Query> queries, Restore restore, GLenum target = 0, GLuint index = 0);
    void saveVector(GLenum query, Restore restore);
    /// Drops what was saved last if the host is known to have this value already. Returns whether it must be set.
    bool differsFrom(GLint value);
    void saveSwitch(GLenum capability);
    void saveBuffer(GLenum target, GLenum query);
    void saveIndexedBuffer(GLenum target, GLuint index, const std::array<GLenum, 3>& queries);
    /// Switches off what then stays off while the guard exists.
    void switchOff(GLenum capability);
    void saveBindings();
    void saveFramebuffer();
    void saveFeedback();
    void saveStorageBuffers();
    void resetUnpacking();
    void saveBlending();
    void resetRasterizer();
    void resetTarget();

    Context& gl_;
    bool asks_;
    bool ownsBindings_;  ///< Whether it saves the program, the vertex array, the uniform buffers and the textures.
    std::array<Saved, 64> saved_;  ///< They are restored last first.
    std::size_t count_ = 0;
};

}  // namespace spindrift::gl
