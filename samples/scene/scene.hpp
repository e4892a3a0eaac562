#pragma once

#include "scene/camera.hpp"
#include "scene/instance_path.hpp"

#include <spindrift/engine.hpp>

#include <cstdint>
#include <map>
#include <vector>

namespace spindrift::samples {

/// Where the particles are simulated.
enum class Mode { Gpu, Cpu };

/// These are the values for Engine::setParameter, by name.
using Parameters = std::map<std::string, std::optional<ParameterValue>>;

/// Makes a number, a vector or a colour. It returns nothing unless there are 1 to 4 components.
std::optional<ParameterValue> parameterFrom(const std::vector<float>& components);

struct SceneOptions {
    GlLoader getProcAddress = nullptr;
    Surface surface{};
    Mode mode = Mode::Gpu;
    std::uint32_t seed = 1;       ///< The first instance has this seed, and the others count on from it.
    std::uint32_t instances = 1;  ///< There is at least one. Several are spread evenly over x = -4 to 4.
    bool measureGpuTime = false;
    HostState hostState = HostState::Restore;
    bool useCompute = true;
    Parameters parameters{};
};

/// Returns an instance's transform. Each stands in the middle of an equal part of the row.
glm::mat4 placeInRow(std::uint32_t index, std::uint32_t count);

/// An effect playing as its preview says, in an engine of its own. The GL context must be current for every call, and
/// for the destructor.
class Scene {
public:
    /// The new scene has no particles until the first seek or step.
    static Result<Scene> create(const Effect& effect, const SceneOptions& options);
    /// Returns the same scene at the same moment, simulated in another mode.
    Result<Scene> inMode(Mode mode) const;

    /// Plays this effect from now on, as Engine::edit does. The camera stays, unless the preview's has changed.
    Status edit(const Effect& effect);
    /// Goes back to the preview's camera. If there is none, it plays the effect through, unseen, and frames that.
    void resetCamera();
    /// The instances make their way there during the next step. A seek follows the path.
    void setPath(const InstancePath& path);

    void resize(const Surface& surface);
    /// Moves the pointer to a place on the surface, given as for Camera::pointAt.
    void movePointer(glm::vec2 place);
    /// Fires each emitter's first burst at the pointer, if the preview asks for that.
    void click();
    /// Calls Engine::setParameter for every instance.
    Status setParameter(const std::string& name, const std::optional<ParameterValue>& value);

    Status step(double seconds);
    /// Goes on to a time in steps of 1 / fps, the last one shorter.
    Status playTo(double seconds, double fps);
    /// Jumps to a time, and brings the particles there.
    Status seek(double seconds);
    Status restart();
    /// Plays again from the start to the present time, with the clicks and the pointer's recent path, so that every
    /// particle is as the effect now says.
    Status replay();
    /// Starts one more instance of a loaded effect, with the first one's seed, pointer and parameters. The caller must
    /// kill it before the scene next steps or is drawn.
    Result<InstanceId> playLikeFirst(EffectId id, const glm::mat4& worldFromLocal);
    /// Draws over whatever the bound framebuffer holds. The texture is View::colorTexture.
    Status draw(unsigned colorTexture = 0);
    /// Sets the depth texture of the scenery in the present view, which the particles fade into and collide with.
    void setDepthTexture(unsigned texture);

    View view() const;
    double time() const { return engine_.time(instances_.front()).value_or(0); }
    bool finished() const { return engine_.finished(instances_.front()); }
    /// Returns whether the effect has ended long enough ago for a gallery to play it again.
    bool hasPlayedOut() const;
    /// Returns the preview's background, made opaque.
    Color background() const { return {glm::vec3(effect_.preview.background), 1}; }
    /// Reads the first instance's particles, and waits for the GPU to do so.
    Result<std::vector<Particle>> readParticles() { return engine_.readParticles(instances_.front()); }
    /// Returns the size of the largest record of any emitter.
    std::size_t recordBytes() const;

    /// Returns the present transform of the instance with this index.
    glm::mat4 worldFromLocal(std::uint32_t index = 0) const { return transformAt(index, time()); }

    InstanceId firstInstance() const { return instances_.front(); }
    const InstancePath& path() const { return path_; }
    const Effect& effect() const { return effect_; }
    const SceneOptions& options() const { return options_; }
    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }
    Engine& engine() { return engine_; }

private:
    /// A step in which the pointer moved or clicked.
    struct Gesture {
        double from;
        double to;
        glm::vec3 pointer;
        std::vector<glm::vec3> clicks;
    };

    Scene(Engine engine, EffectId id, const Effect& effect, const SceneOptions& options);
    void setPointer(const glm::vec3& position);
    void burstAt(const glm::vec3& position);
    void forgetGestures();
    Status reenact(const std::vector<Gesture>& gestures, double until, glm::vec3 lastPointer);
    glm::mat4 transformAt(std::uint32_t index, double seconds) const;
    void moveInstances(double seconds);
    Status jumpTo(double seconds);

    Engine engine_;
    EffectId id_;
    Effect effect_;
    SceneOptions options_;
    Camera camera_;
    std::vector<InstanceId> instances_;
    InstancePath path_{};
    glm::vec3 pointer_{0};
    unsigned depthTexture_ = 0;
    bool hasStepped_ = false;
    std::vector<glm::vec3> clicks_;  ///< These have come since the last step.
    // The gestures are kept so that inMode and replay can repeat them.
    glm::vec3 startingPointer_{0};
    std::vector<Gesture> gestures_;
};

}  // namespace spindrift::samples
