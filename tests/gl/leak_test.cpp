#include "harness/harness.hpp"

#include <map>
#include <string_view>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE_ON(Leaks, Backend::Gl);

/// GL names of every kind that engines have made and not deleted.
std::ptrdiff_t liveNames = 0;

/// Stands in for a GL function that makes names (a `Sign` of 1) or deletes them (-1).
template <class Function, int Sign, class Tag>
struct NameCounter;

template <class Return, class... Arguments, int Sign, class Tag>
struct NameCounter<Return(GLAD_API_PTR*)(Arguments...), Sign, Tag> {
    static inline Return(GLAD_API_PTR* real)(Arguments...) = nullptr;

    static GLsizei namesIn(GLsizei count, const GLuint* /*names*/) { return count; }
    static GLsizei namesIn(...) { return 1; }

    static Return GLAD_API_PTR call(Arguments... arguments) {
        liveNames += Sign * namesIn(arguments...);
        return real(arguments...);
    }

    static GlLoader::Function around(GlLoader::Function function) {
        real = reinterpret_cast<decltype(real)>(function);
        return reinterpret_cast<GlLoader::Function>(&call);
    }
};

// The tag keeps functions of one signature apart.
#define SPINDRIFT_COUNT(name, sign) \
    { #name, &NameCounter < decltype(name), sign, std::integral_constant < decltype(&(name)), &(name)>> ::around }

GlLoader::Function countingGetProcAddress(const char* name) {
    static const std::map<std::string_view, GlLoader::Function (*)(GlLoader::Function)> counters{
        SPINDRIFT_COUNT(glGenBuffers, 1),
        SPINDRIFT_COUNT(glDeleteBuffers, -1),
        SPINDRIFT_COUNT(glGenTextures, 1),
        SPINDRIFT_COUNT(glDeleteTextures, -1),
        SPINDRIFT_COUNT(glGenSamplers, 1),
        SPINDRIFT_COUNT(glDeleteSamplers, -1),
        SPINDRIFT_COUNT(glGenVertexArrays, 1),
        SPINDRIFT_COUNT(glDeleteVertexArrays, -1),
        SPINDRIFT_COUNT(glGenFramebuffers, 1),
        SPINDRIFT_COUNT(glDeleteFramebuffers, -1),
        SPINDRIFT_COUNT(glGenTransformFeedbacks, 1),
        SPINDRIFT_COUNT(glDeleteTransformFeedbacks, -1),
        SPINDRIFT_COUNT(glCreateShader, 1),
        SPINDRIFT_COUNT(glDeleteShader, -1),
        SPINDRIFT_COUNT(glCreateProgram, 1),
        SPINDRIFT_COUNT(glDeleteProgram, -1),
        SPINDRIFT_COUNT(glFenceSync, 1),
        SPINDRIFT_COUNT(glDeleteSync, -1)};
    const GlLoader::Function function = samples::HeadlessContext::getProcAddress(name);
    const auto found = counters.find(name);
    return function && found != counters.end() ? found->second(function) : function;
}

/// Between them they own every kind of buffer and texture.
Effect effectWithEveryResource() {
    Emitter parent = burstOf(4);
    parent.name = "parent";
    parent.birth.shape = twoTriangles();
    parent.look.sprite = ImageSprite{threePixels().file};
    parent.look.sort = Sort::Depth;
    parent.look.ribbon.emplace();
    Emitter child;
    child.spawn.from = {.emitter = "parent", .on = Trigger::Birth, .count = 1};
    return effectOf(parent, child);
}

TEST_P(Leaks, TenThousandEffectsLeaveNoMemoryAndNoName) {
    constexpr int effects = 10'000;
    constexpr int round = 100;
    liveNames = 0;
    engine() = *Engine::create({.getProcAddress = countingGetProcAddress});
    const Effect rich = effectWithEveryResource();
    const Effect plain = effectOf(burstOf(4));
    const auto loadAndDestroy = [&](int count) {
        for (int i = 0; i < count; ++i) {
            const bool isFirst = i % round == 0;
            const Result<EffectId> id = engine().load(isFirst ? rich : plain);
            ASSERT_TRUE(id) << id.message();
            play(*id);
            advance(0.01);
            if (isFirst) {
                ASSERT_TRUE(engine().requestLiveCount());
                draw();
                glFinish();
                ASSERT_TRUE(engine().liveCount());
            }
            ASSERT_TRUE(engine().unload(*id));
        }
    };

    // The engine and the driver fill their caches in the first rounds.
    loadAndDestroy(5 * round);
    const std::ptrdiff_t names = liveNames;
    const std::size_t gpuBytes = engine().statistics().gpuBytes;
    const std::size_t heap = allocatedBytes();
    loadAndDestroy(effects);

    EXPECT_GT(names, 0);
    EXPECT_EQ(liveNames, names);
    EXPECT_EQ(engine().statistics().gpuBytes, gpuBytes);
    // Less than a byte an effect, as the allocator may round a block up further than it did before.
    EXPECT_LT(allocatedBytes(), heap + effects);
    replaceEngine();
    EXPECT_EQ(liveNames, 0);
}

}  // namespace
}  // namespace spindrift::test
