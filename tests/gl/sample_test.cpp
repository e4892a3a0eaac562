#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/sample_effects.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

namespace spindrift::test {
namespace {

SPINDRIFT_GPU_SUITE(Samples);

/// Writes the shaders of every sample, each text once, and gives the files' names as arguments for a shell.
std::string writeSampleShaders(const std::filesystem::path& folder, Dialect dialect) {
    std::map<std::string, std::string> nameByText;
    std::map<std::string, Effect> effects = sampleEffects();
    effects.merge(drawingEffects());
    for (const auto& [name, effect] : effects) {
        const std::vector<ShaderSource> programs = shaderSources(effect, dialect);
        EXPECT_GE(programs.size(), 2U) << name;
        for (std::size_t i = 0; i < programs.size(); ++i) {
            nameByText.emplace(programs[i].vertex, name + '_' + std::to_string(i) + ".vert");
            nameByText.emplace(programs[i].fragment, name + '_' + std::to_string(i) + ".frag");
        }
    }
    std::filesystem::create_directories(folder);
    std::string arguments;
    for (const auto& [text, name] : nameByText) {
        EXPECT_TRUE(text.starts_with(dialect == Dialect::Gl330 ? "#version 330" : "#version 300 es")) << name;
        std::ofstream(folder / name) << text;
        arguments += " \"" + (folder / name).string() + '"';
    }
    return arguments;
}

TEST(SampleShaders, PassTheReferenceCompilerInBothDialects) {
    for (const auto& [dialect, name] : {std::pair{Dialect::Gl330, "gl330"}, {Dialect::Es300, "es300"}}) {
        const std::string files = writeSampleShaders(std::filesystem::path(SPINDRIFT_SHADERS_FOLDER) / name, dialect);
        EXPECT_EQ(std::system(("\"" SPINDRIFT_GLSLANG_VALIDATOR "\"" + files).c_str()), 0) << name;
    }
}

TEST_P(Samples, CpuModeGivesTheSameParticles) {
    // One engine plays all the samples in each mode, so that they share its programs.
    const std::map<std::string, Effect> effects = sampleEffects();
    std::map<std::string, std::pair<double, Particles>> inCpuMode;
    replaceEngine(Backend::Cpu);
    for (const auto& [name, effect] : effects) {
        inCpuMode[name] = {1.5, simulate(effect, 1.5, atFps(8))};
        // A short effect, such as a sword's slash, is over by then.
        if (inCpuMode[name].second.empty()) inCpuMode[name] = {0.25, simulate(effect, 0.25, atFps(8))};
    }
    replaceEngine();
    for (const auto& [name, effect] : effects) {
        const auto& [seconds, expected] = inCpuMode[name];
        const Bounds bounds = boundsOf(effect, seconds);
        const double scale = std::max(glm::distance(bounds.min, bounds.max), 10.0F);
        EXPECT_TRUE(areSame(simulate(effect, seconds, atFps(8)), expected, exactTolerance * scale)) << name;
    }
}

}  // namespace
}  // namespace spindrift::test
