#include "program/capture.hpp"
#include "program/commands.hpp"
#include "program/console.hpp"
#include "program/text.hpp"
#include "scene/catalogue.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>
#include <iostream>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr std::string_view standardOutput = "-";

/// A half-open range of frame numbers.
struct FrameRange {
    int first;
    int end;

    int count() const { return end - first; }
};

FrameRange framesOf(const ExportOptions& options, double fps) {
    // The tolerance absorbs rounding: 0.07 * 100 is a little over 7, and means frame 7.
    constexpr double tolerance = 1e-6;
    const auto firstFrom = [fps](double seconds) { return static_cast<int>(std::ceil(seconds * fps - tolerance)); };
    return {firstFrom(options.from), firstFrom(options.to)};
}

/// Returns the sheet's columns and rows.
glm::ivec2 cellsOf(const ExportOptions& options, int frames) {
    const int columns = options.columns.value_or(static_cast<int>(std::ceil(std::sqrt(frames))));
    return {columns, (frames + columns - 1) / columns};
}

/// Puts the number in place of the last run of #, with zeros in front to fill it.
std::string numbered(std::string pattern, int number) {
    const std::size_t end = pattern.rfind('#') + 1;
    const std::size_t start = pattern.find_last_not_of('#', end - 1) + 1;
    std::string digits = std::to_string(number);
    if (digits.size() < end - start) digits.insert(0, end - start - digits.size(), '0');
    return pattern.replace(start, end - start, digits);
}

/// Writes at most a line a second, so a short job says nothing.
class Progress {
public:
    void report(const char* verb, int done, int total) {
        const auto now = std::chrono::steady_clock::now();
        if (now - last_ < std::chrono::seconds(1)) return;
        last_ = now;
        std::cerr << verb + (' ' + formatCount(done)) + " of " + formatCount(total) + " frames\n";
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

using FrameSink = std::function<Status(int number, Image image)>;

/// Every range is reached by the same steps from time 0, so that a frame does not depend on where its range starts.
Status drawFrames(const Playback& playback, FrameRange range, Background background, const FrameSink& sink) {
    Result<Offscreen> offscreen = playOffscreen(playback, {.time = 0});
    if (!offscreen) return offscreen.errors();
    const Result<Framebuffer> target = Framebuffer::create(playback.scene.surface.size);
    if (!target) return target.errors();

    Progress progress;
    for (int number = 0; number < range.end; ++number) {
        if (number > 0) {
            const double seconds = number / playback.fps - (number - 1) / playback.fps;
            if (Status stepped = offscreen->scene.step(seconds); !stepped) return stepped;
        }
        if (number < range.first) {
            progress.report("Skipped", number + 1, range.first);
            continue;
        }
        Result<Image> image = capture(*offscreen, *target, background);
        if (!image) return image.errors();
        if (Status taken = sink(number, *std::move(image)); !taken) return taken;
        progress.report("Drew", number + 1 - range.first, range.count());
    }
    return {};
}

Status makeFolderOf(const std::string& file) {
    const std::filesystem::path folder = pathFromUtf8(file).parent_path();
    std::error_code failure;
    if (!folder.empty()) std::filesystem::create_directories(folder, failure);
    if (failure) return Error{ErrorCode::File, {}, "its folder cannot be made: " + failure.message(), file};
    return {};
}

Status exportFiles(const Playback& playback, const ExportOptions& options, Background background) {
    return drawFrames(playback, framesOf(options, playback.fps), background, [&](int number, Image image) {
        const std::string file = numbered(options.output, number);
        if (Status made = makeFolderOf(file); !made) return made;
        return writeCapture(std::move(image), background, file);
    });
}

Status exportSheet(const Playback& playback, const ExportOptions& options, Background background) {
    const FrameRange range = framesOf(options, playback.fps);
    const glm::ivec2 cells = cellsOf(options, range.count());
    const glm::ivec2 cell = playback.scene.surface.size;
    const glm::ivec2 size = cells * cell;
    Image sheet{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    Status drawn = drawFrames(playback, range, background, [&](int number, const Image& image) {
        const int index = number - range.first;
        const glm::ivec2 corner = glm::ivec2(index % cells.x, index / cells.x) * cell;
        for (std::size_t y = 0; std::cmp_less(y, cell.y); ++y) {
            std::copy_n(&image.rgba[4 * y * cell.x], 4 * cell.x, &sheet.rgba[4 * ((corner.y + y) * size.x + corner.x)]);
        }
        return index == 0 ? makeFolderOf(options.output) : Status();
    });
    if (!drawn) return drawn;
    if (Status written = writeCapture(std::move(sheet), background, options.output); !written) return written;
    std::cout << R"("flipbook": { "columns": )" << cells.x << R"(, "rows": )" << cells.y << R"(, "frames": )"
              << range.count() << R"(, "fps": )" << playback.fps << " }\n";
    return {};
}

Status exportRaw(const Playback& playback, const ExportOptions& options, Background background) {
    makeOutputRaw();
    return drawFrames(playback, framesOf(options, playback.fps), background, [](int number, const Image& image) {
        if (std::fwrite(image.rgba.data(), image.rgba.size(), 1, stdout) == 1 && std::fflush(stdout) == 0) {
            return Status();
        }
        const std::string cause = std::generic_category().message(errno);
        return Status(Error{
            ErrorCode::File, {}, "cannot write frame " + std::to_string(number) + " to standard output: " + cause});
    });
}

Error badOption(const char* option, std::string message) {
    return {ErrorCode::InvalidValue, option, std::move(message)};
}

Status checkSheet(glm::ivec2 cells, glm::ivec2 cell) {
    const auto side = [&](int axis) { return std::int64_t{cells[axis]} * cell[axis]; };
    if (std::cmp_less_equal(std::max(side(0), side(1)), limits::imageSide)) return {};
    return badOption("--sheet", "would be " + std::to_string(side(0)) + "x" + std::to_string(side(1)) +
                                    " pixels, but a sprite's sides are at most " + std::to_string(limits::imageSide) +
                                    "; use a smaller --size or a lower --fps");
}

}  // namespace

Status checkExport(const Playback& playback, const ExportOptions& options) {
    if (options.to <= options.from) return badOption("--to", "must be later than --from");
    if (options.to * playback.fps > maxSteps) {
        return badOption("--to", "needs more than ten million steps; use a lower --fps");
    }
    const int frames = framesOf(options, playback.fps).count();
    if (frames == 0) return badOption("--to", "leaves no frame in the range; frames are 1 / --fps seconds apart");
    if (options.output == standardOutput) {
        return options.sheet ? Status(badOption("--sheet", "needs a file as --output")) : Status();
    }
    if (options.sheet) return checkSheet(cellsOf(options, frames), playback.scene.surface.size);
    if (pathFromUtf8(options.output).filename().u8string().find(u8'#') != std::u8string::npos) return {};
    return badOption("--output", "needs # in the file's name where the number goes, as in frames/fire_####.png");
}

Status exportFrames(const Playback& playback, const ExportOptions& options, Background background) {
    if (options.output == standardOutput) return exportRaw(playback, options, background);
    return options.sheet ? exportSheet(playback, options, background) : exportFiles(playback, options, background);
}

}  // namespace spindrift::samples
