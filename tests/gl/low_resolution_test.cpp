#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/host_state.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LowResolution);
SPINDRIFT_SUITE_ON(LowResolutionFragments, Backend::Gl);

/// Makes a sheet that covers the whole view.
Emitter hazeOf(const Color& color, const Blend& blend = Blend::alpha()) {
    Emitter haze = spriteOf(SquareSprite{}, 400);
    haze.look.color = color;
    haze.look.blend = blend;
    haze.look.lowResolution = true;
    return haze;
}

Shot shotWithDivisor(int divisor) {
    Shot shot{.background = {0, 0.5F, 0, 1}};
    shot.view.lowResolutionDivisor = divisor;
    return shot;
}

TEST_P(LowResolution, BlursAnEdgeByTheDivisorAndKeepsTheLight) {
    Emitter square = hazeOf({1, 1, 1, 1});
    square.look.size = 32;
    for (const int divisor : {1, 2, 4}) {
        const Picture picture = render(square, 0, shotWithDivisor(divisor));
        EXPECT_NEAR(picture.light(), 32 * 32, 2) << divisor;
        // The pixel outside the edge is half a pixel from it, on a ramp that is one texel wide.
        EXPECT_NEAR(picture.at(16.5, 0.5).r, 0.5 - 0.5 / divisor, level) << divisor;
    }
}

TEST_P(LowResolution, KeepsToTheEdgesOfWhatIsInFront) {
    Emitter post = spriteOf(SquareSprite{}, 38);
    post.birth.position.z = 0.5F;
    post.look.color = Color(0, 0, 1, 1);
    post.look.depthWrite = true;
    const Effect effect = effectOf(post, hazeOf({1, 0, 0, 0.5F}));
    // At a corner of the post, none of a pixel's four texels may lie on its own side.
    const Picture full = render(effect, 0, shotWithDivisor(1));
    const auto awayFromCorners = [&](dvec2 at) {
        return std::min(std::abs(at.x), std::abs(at.y)) < 15 ? std::optional(full.at(at.x, at.y)) : std::nullopt;
    };
    for (const int divisor : {2, 4})
        EXPECT_TRUE(render(effect, 0, shotWithDivisor(divisor)).matches(awayFromCorners, 2));
}

TEST_P(LowResolution, KeepsTheOrderAmongBlendsAndResolutions) {
    Emitter sharp = spriteOf(SquareSprite{}, 40);
    sharp.look.color = Color(0, 0, 1, 0.5F);
    const Effect effect = effectOf(hazeOf({1, 0, 0, 0.5F}), hazeOf({0.25F, 0.25F, 0, 1}, Blend::additive()), sharp,
                                   hazeOf({1, 1, 1, 0.25F}));
    // Each of the two layers rounds once more than a direct blend does.
    EXPECT_TRUE(render(effect, 0, shotWithDivisor(2)).matches(render(effect, 0, shotWithDivisor(1)), 3));
}

TEST_P(LowResolutionFragments, AreNotSpentWhereTheBoundsAreClear) {
    Emitter corners = hazeOf({1, 1, 1, 1});
    corners.spawn = {.bursts = {{.count = 2}}};
    corners.birth.shape = LineShape{.from = {-56, -56, 0}, .to = {56, 56, 0}};
    corners.birth.places = 2;
    corners.look.size = 8;
    play(corners);
    advance(0);
    GLuint query = 0;
    glGenQueries(1, &query);
    const Picture picture = draw(shotWithDivisor(2), [query] { glBeginQuery(GL_SAMPLES_PASSED, query); });
    glEndQuery(GL_SAMPLES_PASSED);
    GLuint fragments = 0;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &fragments);
    EXPECT_NEAR(picture.light(), 2 * 8 * 8, 2);
    EXPECT_LT(fragments, 128 * 128 / 8);
}

TEST_P(LowResolution, CoversAViewportOfAnySize) {
    Emitter haze = hazeOf({1, 0, 0, 1});
    haze.look.size = 2000;
    // The larger one has more tiles than one indexed draw takes.
    for (const glm::ivec2 size : {glm::ivec2(50, 30), glm::ivec2(1100, 1000)}) {
        Shot shot = shotWithDivisor(4);
        shot.view = flatView(size);
        shot.view.lowResolutionDivisor = 4;
        EXPECT_TRUE(render(haze, 0, shot).matches([](dvec2) { return dvec3(1, 0, 0); }, 1)) << size.x;
    }
}

TEST_P(LowResolution, LeavesTheHostsStateAloneAndGivesItsMemoryBack) {
    const InstanceId instance = play(hazeOf({1, 0, 0, 0.5F}));
    advance(0);
    const std::size_t before = engine().statistics().gpuBytes;
    bindNewTarget(GL_RGBA8);
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        const RandomHostState host(seed);
        must(engine().draw(flatView()));
        EXPECT_TRUE(host.isIntact()) << seed;
    }
    EXPECT_GT(engine().statistics().gpuBytes, before + std::size_t{128} * 128 * 4);
    engine().kill(instance);
    advance(5, atFps(8));
    EXPECT_LT(engine().statistics().gpuBytes, before + std::size_t{64} * 64 * 4);
}

TEST_P(LowResolution, RefusesWhatItCannotDraw) {
    EXPECT_NE(engine().load(effectOf(hazeOf({1, 1, 1, 1}, Blend::multiply()))).message().find("look.lowResolution"),
              std::string::npos);
    EXPECT_NE(engine().draw(shotWithDivisor(5).view).message().find("lowResolutionDivisor"), std::string::npos);
}

}  // namespace
}  // namespace spindrift::test
