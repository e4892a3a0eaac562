#include "program/export/options.hpp"

#include "scene/catalogue.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace spindrift::samples {
namespace {

Error badOption(const char* option, std::string message) {
    return {ErrorCode::InvalidValue, option, std::move(message)};
}

Status checkSheet(const ExportOptions& options, int frames, glm::ivec2 cell) {
    const glm::ivec2 cells = cellsOf(options, frames);
    const auto side = [&](int axis) { return std::int64_t{cells[axis]} * cell[axis]; };
    if (std::cmp_greater(std::max(side(0), side(1)), limits::imageSide)) {
        return badOption("--sheet", "would be " + std::to_string(side(0)) + "x" + std::to_string(side(1)) +
                                        " pixels, but a sprite's sides are at most " +
                                        std::to_string(limits::imageSide) + "; use a smaller --size or a lower --fps");
    }
    if (2 * paddingOf(options) < std::min(cell.x, cell.y)) return {};
    return badOption("--padding", "leaves no room in a cell; use less, or a larger --size");
}

}  // namespace

FrameRange framesOf(const ExportOptions& options, double fps) {
    // The tolerance absorbs rounding: 0.07 * 100 is a little over 7, and means frame 7.
    constexpr double tolerance = 1e-6;
    const auto firstFrom = [fps](double seconds) { return static_cast<int>(std::ceil(seconds * fps - tolerance)); };
    return {firstFrom(options.from), firstFrom(options.to)};
}

glm::ivec2 cellsOf(const ExportOptions& options, int frames) {
    const int columns = options.columns.value_or(static_cast<int>(std::ceil(std::sqrt(frames))));
    return {columns, (frames + columns - 1) / columns};
}

int paddingOf(const ExportOptions& options) {
    // Two pixels keep a cell apart from its neighbours under bilinear filtering, down to the first mipmap.
    constexpr int usualPadding = 2;
    return options.padding.value_or(options.fit ? usualPadding : 0);
}

std::string numbered(std::string pattern, int number) {
    const std::size_t end = pattern.rfind('#') + 1;
    const std::size_t start = pattern.find_last_not_of('#', end - 1) + 1;
    std::string digits = std::to_string(number);
    if (digits.size() < end - start) digits.insert(0, end - start - digits.size(), '0');
    return pattern.replace(start, end - start, digits);
}

Status checkExport(const ExportOptions& options, double fps, glm::ivec2 size) {
    if (options.to <= options.from) return badOption("--to", "must be later than --from");
    if (options.to * fps > maxSteps) {
        return badOption("--to", "needs more than ten million steps; use a lower --fps");
    }
    const int frames = framesOf(options, fps).count();
    if (frames == 0) return badOption("--to", "leaves no frame in the range; frames are 1 / --fps seconds apart");
    if (options.output == standardOutput) {
        return options.sheet ? Status(badOption("--sheet", "needs a file as --output")) : Status();
    }
    if (options.sheet) return checkSheet(options, frames, size);
    if (pathFromUtf8(options.output).filename().u8string().find(u8'#') != std::u8string::npos) return {};
    return badOption("--output", "needs # in the file's name where the number goes, as in frames/fire_####.png");
}

}  // namespace spindrift::samples
