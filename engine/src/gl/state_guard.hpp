#pragma once

#include "gl/context.hpp"

#include <array>

namespace spindrift::gl {

/// The engine uses the uniform buffer binding points from 0 up to this.
inline constexpr int uniformBindings = 2;

/// Saves the host's state, sets what the engine's work relies on, and puts the host's back when it goes. With
/// HostState::Reset it asks nothing, and takes the host's state to be GL's initial one.
class StateGuard {
public:
    enum class Work {
        Reading,     ///< Buffers are read, and nothing else.
        Simulating,  ///< Feedback passes run, and resources are made or filled.
        Sorting,     ///< The same happens within drawing, with the host's framebuffer left bound.
        Drawing,
        Texturing,  ///< Within other work, the further texture units are used.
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

    bool asks() const { return gl_.hostState == HostState::Restore; }
    void save(std::initializer_list<Query> queries, Restore restore, GLenum target = 0, GLuint index = 0);
    void saveSwitch(GLenum capability);
    void saveBuffer(GLenum target, GLenum query);
    void saveIndexedBuffer(GLenum target, GLuint index, const std::array<GLenum, 3>& queries);
    void switchOff(GLenum capability);
    void saveBindings();
    void saveTextureUnits(GLuint first, GLuint end);
    void saveFramebuffer();
    void saveFeedback();
    void resetUnpacking();
    void saveBlending();
    void resetRasterizer();

    Context& gl_;
    std::array<Saved, 88> saved_;  ///< They are restored last first.
    std::size_t count_ = 0;
};

/// Turns blending on with these factors, for the first draw buffer alone where the driver can tell them apart.
void setBlending(Context& gl, GLenum source, GLenum destination);

}  // namespace spindrift::gl
