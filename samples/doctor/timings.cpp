// Times each job that the engine can do in more than one way.
#include "doctor/doctor.hpp"
#include "doctor/rig.hpp"

#include <algorithm>
#include <chrono>

namespace spindrift::samples {
namespace {

constexpr glm::ivec2 timedSize{1280, 720};

/// Gives the median time of some frames, after one that warms up.
double medianMilliseconds(const auto& frame) {
    std::array<double, 6> times{};
    for (double& time : times) {
        glFinish();
        const auto start = std::chrono::steady_clock::now();
        frame();
        glFinish();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(times.begin() + 1, times.end());
    return times[times.size() / 2];
}

Effect cloudOf(int count, const std::string& look) {
    return effectFrom(R"({"spawn": {"bursts": [{"count": )" + std::to_string(count) + R"(}]},
        "birth": {"shape": {"type": "box", "size": [900, 500, 50]}, "lifetime": 99, "spread": 180, "speed": 0.1},
        "look": {)" + look +
                      "}}");
}

}  // namespace

std::vector<Timing> timePaths(const GlLoader& loader) {
    Rig rig(loader);
    std::vector<Timing> timings;
    try {
        const Framebuffer target = insist(Framebuffer::create(timedSize));
        const auto timeDrawing = [&](const char* job, const char* name, const Effect& effect, Path path, int divisor) {
            rig.play(effect, 0, path);
            View view = pixelView(timedSize);
            view.lowResolutionDivisor = divisor;
            clearTo({0, 0, 0, 1});
            timings.push_back({job, name, medianMilliseconds([&] { insist(rig.engine(path).draw(view)); })});
        };
        const Effect tiny = cloudOf(200'000, R"("size": 2, "color": "#202020", "blend": "additive")");
        for (const auto& [name, path] : {std::pair{"GPU mode", Path::Gpu}, {"CPU mode", Path::Cpu}}) {
            rig.play(tiny, 0, path);
            Engine& engine = rig.engine(path);
            timings.push_back(
                {"stepping 200,000 particles", name, medianMilliseconds([&] { insist(engine.update(1.0 / 60)); })});
        }
        const Effect sorted = cloudOf(20'000, R"("size": 2, "sort": "depth")");
        for (const auto& [job, effect] :
             {std::pair{"drawing 200,000 tiny sprites", &tiny}, {"sorting and drawing 20,000 sprites", &sorted}}) {
            timeDrawing(job, "compute, if there is any", *effect, Path::Gpu, 1);
            timeDrawing(job, "no compute", *effect, Path::GpuWithoutCompute, 1);
        }
        const Effect smoke = cloudOf(300, R"("size": 200, "color": "#80808020", "lowResolution": true)");
        timeDrawing("drawing 300 wide sprites", "full resolution", smoke, Path::Gpu, 1);
        timeDrawing("drawing 300 wide sprites", "half resolution", smoke, Path::Gpu, 2);
    } catch (const Refusal& refusal) {
        timings.push_back({"the timing stopped", refusal.what()});
    }
    return timings;
}

}  // namespace spindrift::samples
