#pragma once

#include "context/gl_api.hpp"
#include "program/export/options.hpp"
#include "scene/scene.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

// Each command is implemented in a file of its own. main.cpp has already checked that their options are in range. Names
// of files are UTF-8.
namespace spindrift::samples {

/// These options are common to every command that plays an effect.
struct Playback {
    std::string effect{};  ///< This is a sample's name or a file.
    Api api = Api::Gl;
    double fps = 60;
    SceneOptions scene{};  ///< getProcAddress is left unset, since it comes with the context.
};

/// Names a time in an effect, and whether to reach it by seeking or by stepping.
struct Moment {
    double time = 2;
    bool seek = false;
};

struct ViewOptions {
    double time = 0;
    bool paused = false;
    bool compare = false;
};

struct BenchOptions {
    std::optional<std::uint32_t> particles{};  ///< By default the effect is not scaled.
    std::uint32_t frames = 60;
    bool floor = false;
    std::optional<double> seekTo{};
    bool json = false;
};

struct CompareOptions {
    std::set<std::uint32_t> counts{10'000, 100'000, 1'000'000};
    std::set<std::uint32_t> sparks{12, 40, 100, 1'000, 10'000, 100'000};
    std::uint32_t frames = 60;  ///< One method plays at most this many frames at one count.
    double budget = 1;          ///< After this many seconds, it begins no more frames.
    bool json = false;
    std::optional<std::string> chart{};
};

struct DoctorOptions {
    Api api = Api::Gl;
    bool quick = false;
    bool json = false;
};

Status list();
Status check(const std::vector<std::string>& effects);
Status convert(const std::string& input, const std::string& output);
Status view(const Playback& playback, const ViewOptions& options);
/// Writes a starter effect or, if a sample is named, a copy of that with its files.
Status newEffect(const std::string& file, const std::optional<std::string>& sample);
Status printSchema(bool markdown);
Status render(const Playback& playback, const Moment& moment, Background background, const std::string& output);
/// The options must have passed checkExport.
Status exportFrames(const Playback& playback, const ExportOptions& options, Background background);
Status dump(const Playback& playback, const Moment& moment);
Status bench(const Playback& playback, const BenchOptions& options);
/// Prints its report, and fails with the name of each check that did.
Status doctor(const DoctorOptions& options);
Status compare(const Playback& playback, const CompareOptions& options);

}  // namespace spindrift::samples
