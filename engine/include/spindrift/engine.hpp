#pragma once

#include <spindrift/version.h>
#include <spindrift/effect.hpp>
#include <spindrift/event.hpp>
#include <spindrift/instance.hpp>
#include <spindrift/result.hpp>
#include <spindrift/view.hpp>

#include <glm/mat4x4.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace spindrift {

/// The host's way to find GL functions: glfwGetProcAddress, SDL_GL_GetProcAddress, eglGetProcAddress, or any callable
/// that takes a name and returns a pointer. It must find GL 1.1's functions too.
class GlLoader {
public:
    using Function = void (*)();

    GlLoader(std::nullptr_t = nullptr) {}
    template <class Find>
    requires std::is_pointer_v<std::invoke_result_t<Find, const char*>> GlLoader(Find find)
        : find_([find](const char* name) { return reinterpret_cast<Function>(find(name)); }) {
        if constexpr (std::is_pointer_v<Find>) {
            if (find == nullptr) find_ = nullptr;
        }
    }

    explicit operator bool() const { return static_cast<bool>(find_); }
    Function operator()(const char* name) const { return find_(name); }

private:
    std::function<Function(const char*)> find_;
};

/// What a call does with the GL state that it has to change.
enum class HostState {
    Restore,  ///< Asks for it first, and puts it back.
    Reset,  ///< Asks for nothing, and leaves it at GL's initial values. A query can stall a browser for a millisecond.
};

/// What the host's framebuffer holds. Effects are always written in sRGB.
enum class ColorSpace {
    Srgb,    ///< Colours as they are written, as on an ordinary RGBA8 target.
    Linear,  ///< Light: a floating-point target, or an sRGB one that encodes what it is given.
};

/// Which way is up in the host's world. Effects are written with +y up, and are turned to match. All that crosses the
/// API is in the host's axes, but for parameters that are bound to values in the effect's own space.
enum class Up {
    PositiveY,
    PositiveZ,  ///< An effect's y is the host's z, and its z the host's -y.
    NegativeY,  ///< As on a 2D game's screen. An effect's x and z stay as they are.
};

struct EngineOptions {
    GlLoader getProcAddress{};  ///< For the current context: GL 3.3 or GLES 3.0, or later.
    HostState hostState = HostState::Restore;
    std::optional<std::size_t> memoryLimit{};  ///< Bytes on the GPU, past which growing is ErrorCode::OutOfMemory.
    ColorSpace colorSpace = ColorSpace::Srgb;
    bool measureGpuTime = false;  ///< For Statistics, with timer queries. That asks the driver, in either HostState.
    Up up = Up::PositiveY;
    std::size_t eventCapacity = 65'536;  ///< This many events wait for takeEvents. Later ones are dropped, and counted.
    /// Where there is GL 4.3 or ES 3.1, compute shaders sort, and draw crowds of tiny additive sprites.
    bool useCompute = true;
};

/// A living particle, in the world.
struct Particle {
    std::size_t emitter = 0;  ///< Its index in Effect::emitters.
    /// Counts the emitter's births from 0; for a sub-emitter, the slots that its parents reserve.
    std::uint64_t id = 0;
    double age = 0;       ///< Seconds.
    double lifetime = 0;  ///< Seconds; infinity for ever.
    glm::vec3 position{0};
    glm::vec3 velocity{0};
};

struct Statistics {
    // These count from the start of the last update.
    std::size_t uploadBytes = 0;   ///< The CPU sent this much to GL.
    std::size_t passes = 0;        ///< Each is one capture by transform feedback, or one run of a compute shader.
    std::size_t drawCalls = 0;     ///< This includes the calls within those passes.
    std::size_t recordsDrawn = 0;  ///< This leaves out instances that were out of view.
    // These describe the present.
    std::size_t instances = 0;
    std::size_t sleepingInstances = 0;
    std::size_t records = 0;   ///< This includes dead particles that have not left their queue yet.
    std::size_t gpuBytes = 0;  ///< Buffers and textures hold this much.
    // These count from the engine's creation.
    std::uint64_t displaced = 0;  ///< A capacity pushed these births out before their longest lifetime was over.
    std::size_t programsCompiled = 0;
    std::uint64_t droppedEvents = 0;
    // These need EngineOptions::measureGpuTime and a driver with timer queries. Each is of one call, a few frames ago.
    std::optional<double> gpuUpdateSeconds{};
    std::optional<double> gpuDrawSeconds{};
};

/// Whole shaders, as the engine hands them to the driver.
struct ShaderSource {
    std::string name;
    std::string vertex;
    std::string fragment;
};

enum class Dialect { Gl330, Es300 };

/// Every program that a valid effect needs. Needs no GL.
SPINDRIFT_API std::vector<ShaderSource> shaderSources(const Effect& effect, Dialect dialect);

/// Simulates and draws effects in the host's GL context, and leaves the host's GL state as it found it.
///
/// That context must be current for every call marked GL, and for the destructor. An engine is used by one thread at a
/// time. Calls that return bool return false, and do nothing, for a stale handle or an unusable argument.
class SPINDRIFT_API Engine {
public:
    /// GL.
    static Result<Engine> create(const EngineOptions& options);

    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// GL. Validates and compiles the effect, which the host need not keep. No later frame waits for its shaders.
    Result<EffectId> load(const Effect& effect);
    /// Validates the effect, and leaves its shaders to the following updates, which each take one slice of that work
    /// and never wait for a driver that compiles in parallel. It can be played at once: its instances stand at their
    /// start until it is ready. If it fails, that update gives the errors and the effect is unloaded.
    Result<EffectId> loadAsync(const Effect& effect);
    /// False while an effect is still loading, and for a stale handle.
    bool ready(EffectId id) const;
    /// GL. Replaces a loaded effect. Changed numbers keep the living particles, and changes to Birth affect only later
    /// births. An emitter whose records change their layout is replayed to its instance's time. A failure changes
    /// nothing. An instance loses any parameter that the edit unbinds or puts out of range.
    Status edit(EffectId id, const Effect& effect);
    /// GL. Frees the effect and its instances.
    bool unload(EffectId id);
    /// Lends the engine a GL_TEXTURE_2D for every TextureSprite of this name; 0 takes it back.
    void setTexture(const std::string& name, unsigned texture);
    /// The scene that a DepthCollider meets in the updates from now on. With no depth texture there is none.
    void setCollisionView(const View& view);
    /// The player's camera for the updates from now on. Motion::wrap follows it, and LevelOfDetail measures from it.
    void setCamera(const View& view);
    /// Adds the offset to every instance and particle in the world, and to the forces and colliders that effects have
    /// there. Nothing is born along the jump. It moves the two views above as well.
    bool shiftOrigin(const glm::dvec3& offset);

    /// The share of later births that happen, from 0 to 1. Rates, bursts and children are all thinned to it, but a
    /// burst keeps at least one particle, and so does an emitter that only ever has one.
    bool setQuality(float quality);
    /// Thins births further, from the least important instances up, so that no more than this many particles live.
    /// Those that are alive already finish their lives. None takes the budget away.
    void setParticleBudget(std::optional<std::size_t> particles);

    /// Tells the engine that its context is gone. It forgets its GL names without deleting them, calls marked GL fail
    /// with ErrorCode::ContextLost, and it can be destroyed with no context.
    void loseContext();
    /// GL. Moves the engine to the current context, as if the last one had been lost. If it is the same context, the
    /// old objects are deleted. Handles stay good, and the next update replays each instance to its time, with its
    /// recent path, stops and bursts. Lent textures must be set again.
    Status restoreContext();
    /// GL. Changes EngineOptions::colorSpace. Programs and textures are made for one space, so a change has the cost
    /// and the consequences of restoreContext.
    Status setColorSpace(ColorSpace space);

    /// Starts an instance. It lasts until it is killed, even when it has finished, unless the options say otherwise.
    Result<InstanceId> play(EffectId id, const PlayOptions& options = {});
    /// Removes the instance and its particles at once.
    bool kill(InstanceId id);
    /// Kills every instance, or those of one effect. The effects stay loaded.
    bool killAll(std::optional<EffectId> id = {});

    /// Moves the instance during the next update, so that births fall along the way. Before the first update after
    /// play or restart, it is a jump. A scale applies to all of Birth but lifetimes, and its longest axis to the sizes
    /// that are in world units. Gravity and wind stay as they are.
    bool setTransform(InstanceId id, const glm::mat4& worldFromLocal);
    /// Moves the instance at once: nothing is born along the jump.
    bool teleport(InstanceId id, const glm::mat4& worldFromLocal);
    /// Moves the point in the world that emitters with FollowPointer follow. The first call places it at once.
    bool setPointer(InstanceId id, const glm::vec3& position);
    /// The stage is the area that an effect such as snow should fill: for a 2D game, the screen.
    /// RectangleShape::stageShare refers to its size, which is in the instance's units and starts as zero.
    bool setStageSize(InstanceId id, const glm::vec2& size);
    bool setTint(InstanceId id, const Color& tint);
    bool setLayers(InstanceId id, std::uint32_t layers);
    bool setPriority(InstanceId id, int priority);
    /// A hidden instance plays on.
    bool setVisible(InstanceId id, bool visible);
    bool setLevelOfDetail(InstanceId id, const LevelOfDetail& detail);
    /// Applies the effect's bindings of this name from the next update on; none gives the values back. It fails, and
    /// changes nothing, if nothing is bound to the name, a value would leave its range, or a vector meets a number.
    Status setParameter(InstanceId id, std::string_view name, const std::optional<ParameterValue>& value);
    /// Moves the vertices of an emitter's animated MeshShape for this instance's later births. There is one position
    /// for each of Mesh::positions, in the same coordinates. Triangles keep the shares of the births that they had at
    /// rest.
    Status setShapeVertices(InstanceId id, std::size_t emitter, std::span<const glm::vec3> positions);
    /// Multiplies Spawn::rate and Spawn::perDistance.
    bool setRateScale(InstanceId id, double scale);
    /// Multiplies the instance's time, from 0 to 1000.
    bool setTimeScale(InstanceId id, double scale);
    bool setPaused(InstanceId id, bool paused);
    /// Ends the scheduled births. The living finish their lives, and the schedule's time runs on.
    bool stopEmitting(InstanceId id);
    /// Undoes stopEmitting, with no backlog.
    bool startEmitting(InstanceId id);
    /// Takes every morph of the instance off the clock: 1.5 is halfway in time from target 1 to target 2. None gives
    /// it back. It shows after the next update.
    bool setMorphProgress(InstanceId id, std::optional<float> progress);
    /// False also if the request finds no emitter with a count. A sub-emitter takes none.
    bool burst(InstanceId id, const BurstRequest& request);
    /// Makes the next update start from this time. Going back replays the effect from 0, without its bursts on demand.
    bool seek(InstanceId id, double seconds);
    /// Removes the particles and starts again from time 0, with a new seed if one is given. It undoes stopEmitting and
    /// drops pending bursts; all else that has been set stays.
    bool restart(InstanceId id, std::optional<std::uint32_t> seed = {});

    /// False for a stale handle.
    bool exists(InstanceId id) const;
    std::optional<InstanceSettings> settings(InstanceId id) const;
    /// None also for a parameter that has not been set.
    std::optional<ParameterValue> parameter(InstanceId id, std::string_view name) const;
    /// The share of its births that happened in the last update, after quality, distance and the budget.
    std::optional<float> birthShare(InstanceId id) const;
    /// Seconds that the instance has played.
    std::optional<double> time(InstanceId id) const;
    /// Seconds by which its particles are behind that time, because an update was too long to follow at once. Later
    /// updates catch up, and a seek does so in one.
    std::optional<double> lag(InstanceId id) const;
    /// True once no particle can be alive and none is due, and for a stale handle. A rate that a parameter or
    /// setRateScale holds at 0 is still due.
    bool finished(InstanceId id) const;
    /// A box in the world that holds all that the instance draws, with sizes in pixels as zero. It is worked out, not
    /// measured, so it is never too small and may be much too large. None while the instance holds no records.
    std::optional<Bounds> bounds(InstanceId id) const;

    /// GL. Advances every instance; a step of 0 pauses them all. A negative, infinite or NaN step is refused.
    /// A step of over a second, as after a sleep, may leave instances behind their clocks for a while: see `lag`.
    /// An instance that passes a limit on particles or memory loses its births, and Error::instance names it. All the
    /// others are advanced as usual.
    Status update(double seconds);
    /// GL. Draws every instance in view into the bound framebuffer, as of the last update. It tests depth with the
    /// host's function, and writes it only for Look::depthWrite. Instances are drawn by priority, then from far to
    /// near, then in the order in which their effects were loaded and they were played.
    Status draw(const View& view);
    /// GL. Draws these instances alone, in that same order. Those that are stale, hidden or on other layers are left
    /// out.
    Status draw(const View& view, std::span<const InstanceId> instances);

    /// GL. The events that have arrived since the last call, oldest step first. It never waits, so an event comes a few
    /// frames after it happened. Time that a seek, a prewarm or a replay passes over has none.
    std::vector<Event> takeEvents();
    /// The instances that have finished since the last call, including those that were killed for it. Only the latest
    /// EngineOptions::eventCapacity are kept.
    std::vector<InstanceId> takeFinished();

    /// GL. Starts an exact count of the particles alive now, unless one is under way.
    Status requestLiveCount();
    /// GL. The answer to the latest request that the GPU has finished, if any. Never waits.
    std::optional<std::size_t> liveCount();
    /// GL. The same for one instance; none if it was not yet playing then.
    std::optional<std::size_t> liveCount(InstanceId id);
    /// GL. The living particles by emitter and id, from the buffers that the simulation wrote. Waits for the GPU.
    Result<std::vector<Particle>> readParticles(InstanceId id);

    float quality() const;
    std::optional<std::size_t> particleBudget() const;
    /// The texture that has been lent under this name, or 0.
    unsigned texture(const std::string& name) const;
    Statistics statistics() const;
    /// The bytes in one particle's record.
    std::optional<std::size_t> recordBytes(EffectId id, std::size_t emitter) const;

    struct State;  ///< Private to the library.
    explicit Engine(std::unique_ptr<State> state);

private:
    std::unique_ptr<State> state_;
};

}  // namespace spindrift
