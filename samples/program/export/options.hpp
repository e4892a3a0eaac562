#pragma once

#include <spindrift/result.hpp>

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace spindrift::samples {

/// No command takes more steps than this to reach a time, so that a mistyped option cannot run for days.
inline constexpr double maxSteps = 1e7;

/// As an export's output, this name stands for raw frames on standard output.
inline constexpr std::string_view standardOutput = "-";

enum class Background { Opaque, Transparent };

struct ExportOptions {
    std::string output{};
    /// Frame n shows the time n / fps. The first frame drawn is the first at or after this time.
    double from = 0;
    double to = 2;  ///< Frames at or after this time are not drawn.
    bool sheet = false;

    // The rest is for a sheet.
    std::optional<int> columns{};  ///< By default a sheet has about as many columns as rows.
    bool loop = false;             ///< The frames after the range fade into its first ones.
    bool fit = true;               ///< The view is cropped to the particles.
    std::optional<int> padding{};  ///< This many pixels stay clear inside each edge of a cell.
};

/// A half-open range of frame numbers.
struct FrameRange {
    int first = 0;
    int end = 0;

    int count() const { return end - first; }
};

FrameRange framesOf(const ExportOptions& options, double fps);
/// Returns the sheet's columns and rows.
glm::ivec2 cellsOf(const ExportOptions& options, int frames);
int paddingOf(const ExportOptions& options);

/// Returns the name of a frame's file: its number takes the place of the last run of #, with zeros in front to fill it.
std::string numbered(std::string pattern, int number);

/// Checks that the options go together, for frames of this size. It touches no file. An error's path is the option at
/// fault, as the command line spells it.
Status checkExport(const ExportOptions& options, double fps, glm::ivec2 size);

}  // namespace spindrift::samples
