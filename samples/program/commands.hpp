#pragma once

#include "context/gl_api.hpp"
#include "scene/scene.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The commands, one to a file. Their options are in range: main.cpp has seen to that. Names of files are UTF-8.
namespace spindrift::samples {

/// On the way to a time.
inline constexpr double mostSteps = 1e7;

/// What every command that plays an effect is told.
struct Playback {
    std::string effect{};  ///< A sample's name or a file.
    Api api = Api::Gl;
    double fps = 60;
    SceneOptions scene{};  ///< All but getProcAddress, which comes with the context.
};

/// A time in an effect, and the way there.
struct Moment {
    double time = 2;
    bool seek = false;
};

enum class Background { Opaque, Transparent };

struct ExportOptions {
    std::string output{};
    double from = 0;  ///< Frame n shows the time n / fps. Those from this time on are drawn,
    double to = 2;    ///< and before this one.
    bool sheet = false;
    std::optional<int> columns{};  ///< None gives about as many as there are rows.
};

struct ViewOptions {
    double time = 0;
    bool paused = false;
    bool compare = false;
};

struct BenchOptions {
    std::optional<std::uint32_t> particles{};  ///< None leaves the effect as it is.
    std::uint32_t frames = 60;
    bool floor = false;
    std::optional<double> seekTo{};
    bool json = false;
};

struct CompareOptions {
    std::set<std::uint32_t> counts{10'000, 100'000, 1'000'000};
    std::set<std::uint32_t> sparks{12, 40, 100, 1'000, 10'000, 100'000};
    std::uint32_t frames = 60;  ///< At most, for one way at one count,
    double budget = 1;          ///< and the seconds after which no more are begun.
    bool json = false;
    std::optional<std::string> chart{};
};

Status list();
Status check(const std::vector<std::string>& effects);
Status convert(const std::string& input, const std::string& output);
Status view(const Playback& playback, const ViewOptions& options);
Status newEffect(const std::string& file);
Status printSchema(bool markdown);
Status render(const Playback& playback, const Moment& moment, Background background, const std::string& output);
/// Whether the options go together, as exportFrames needs. Touches no file.
Status checkExport(const Playback& playback, const ExportOptions& options);
Status exportFrames(const Playback& playback, const ExportOptions& options, Background background);
Status dump(const Playback& playback, const Moment& moment);
Status bench(const Playback& playback, const BenchOptions& options);
Status compare(const Playback& playback, const CompareOptions& options);

}  // namespace spindrift::samples
