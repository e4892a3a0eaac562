#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

class GpuTimes : public EngineTest {
protected:
    Statistics afterFrames(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            advance(0.25);
            draw();
        }
        return engine().statistics();
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(GpuTimes);

TEST_P(GpuTimes, AreAbsentUnlessAskedFor) {
    play(swarm());
    const Statistics statistics = afterFrames(3);
    EXPECT_FALSE(statistics.gpuUpdateSeconds || statistics.gpuDrawSeconds);
}

TEST_P(GpuTimes, ArriveInALaterFrame) {
    replaceEngine({}, {.measureGpuTime = true});
    play(swarm());
    EXPECT_FALSE(afterFrames(1).gpuDrawSeconds);
    const Statistics statistics = afterFrames(40);
    EXPECT_TRUE(statistics.gpuUpdateSeconds && statistics.gpuDrawSeconds);
}

TEST_P(GpuTimes, GiveWayToTheHostsOwnTimer) {
    replaceEngine({}, {.measureGpuTime = true});
    play(swarm());
    GLuint query = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_TIME_ELAPSED, query);
    EXPECT_FALSE(afterFrames(3).gpuDrawSeconds);
    GLint running = 0;
    glGetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &running);
    EXPECT_EQ(static_cast<GLuint>(running), query);
    glEndQuery(GL_TIME_ELAPSED);
    EXPECT_TRUE(afterFrames(3).gpuDrawSeconds);
}

}  // namespace
}  // namespace spindrift::test
