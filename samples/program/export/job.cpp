#include "program/export/job.hpp"

#include "program/capture.hpp"
#include "scene/catalogue.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <sstream>
#include <utility>

namespace spindrift::samples {
namespace {

/// What a fit leaves out fades away over this share of the frame, at each edge.
constexpr float featherMargin = 0.08F;
/// Frames smaller than this many pixels are measured at a multiple of their size.
constexpr int measuredSide = 256;

Status writeFrame(Image image, Background background, const std::string& file) {
    const std::filesystem::path folder = pathFromUtf8(file).parent_path();
    std::error_code failure;
    if (!folder.empty()) std::filesystem::create_directories(folder, failure);
    if (failure) return Error{ErrorCode::File, {}, "its folder cannot be made: " + failure.message(), file};
    return writeCapture(std::move(image), background, file);
}

Status writeRaw(const Image& image, int number) {
    if (std::fwrite(image.rgba.data(), image.rgba.size(), 1, stdout) == 1 && std::fflush(stdout) == 0) return {};
    const std::string cause = std::generic_category().message(errno);
    return Error{ErrorCode::File, {}, "cannot write frame " + std::to_string(number) + " to standard output: " + cause};
}

}  // namespace

ExportJob::ExportJob(Shot shot, ExportOptions options, Background background)
    : shot_(std::move(shot)),
      options_(std::move(options)),
      background_(background),
      range_(framesOf(options_, shot_.fps)),
      overlap_(options_.loop ? range_.count() / 2 : 0) {
    if (!options_.sheet) return;
    // A sheet is shown in some other scene, where this one's floor and solids have no place.
    shot_.effect.preview.ground.reset();
    shot_.effect.preview.obstacles = false;
    const glm::vec4 blank(glm::vec3(shot_.effect.preview.background), 1);
    sheet_.emplace(cellsOf(options_, range_.count()), shot_.scene.surface.size, paddingOf(options_),
                   background == Background::Opaque ? blank : glm::vec4(0));
    shot_.scene.surface.size -= 2 * paddingOf(options_);
    if (options_.fit) fit_.emplace();
}

Status ExportJob::advance() {
    Status reached = source_ ? Status() : fit_ ? beginMeasuring() : beginDrawing();
    if (!reached) return reached;
    const int number = source_->frame();
    if (number < range_.first) {
        progress_ = {"Skipped", number + 1, range_.first};
        return source_->step();
    }
    Result<Image> frame = source_->draw(fit_ ? Background::Transparent : background_);
    if (!frame) return frame.errors();
    if (Status taken = take(*std::move(frame)); !taken) return taken;
    progress_ = {fit_ ? "Measured" : "Drew", number + 1 - range_.first, range_.count() + overlap_};
    return progress_.done < progress_.total ? source_->step() : endPass();
}

Status ExportJob::beginMeasuring() {
    Shot shot = shot_;
    Surface& surface = shot.scene.surface;
    // A whole factor keeps the frame's proportions exactly.
    const int factor = std::max(measuredSide / std::max(surface.size.x, surface.size.y), 1);
    surface.size *= factor;
    surface.pixelRatio *= static_cast<float>(factor);
    Result<FrameSource> source = FrameSource::create(shot, false);
    if (!source) return source.errors();
    return source_.emplace(*std::move(source)).rewind(fit_->crop());
}

Status ExportJob::beginDrawing() {
    Result<FrameSource> source = FrameSource::create(shot_, true);
    if (!source) return source.errors();
    return source_.emplace(*std::move(source)).rewind(crop_);
}

Status ExportJob::take(Image frame) {
    const int number = source_->frame();
    if (options_.output == standardOutput) return writeRaw(frame, number);
    if (!sheet_) return writeFrame(std::move(frame), background_, numbered(options_.output, number));
    if (fit_) {
        fit_->measure(frame);
        return {};
    }
    if (featheredShare_ > 0) sheet_->feather(frame, featheredShare_);
    // The frames past the range are what the last cell leads to, so they cover the first cells and then fade away.
    const int index = (number - range_.first) % range_.count();
    const float weight = number < range_.end ? 1 : 1 - static_cast<float>(index) / static_cast<float>(overlap_);
    sheet_->blend(index, frame, weight);
    return {};
}

Status ExportJob::endPass() {
    if (!fit_) {
        isDone_ = true;
        return sheet_ ? writeFrame(sheet_->image(), background_, options_.output) : Status();
    }
    if (fit_->refine()) return source_->rewind(fit_->crop());
    if (!fit_->hasSeenAnything()) {
        return Error{ErrorCode::InvalidValue, {}, "no particle is seen in that range of time", options_.output};
    }
    // Bloom spreads faintly over the whole view, so it was not measured.
    featheredShare_ = fit_->cutsStrays() || shot_.effect.preview.bloom > 0 ? featherMargin : 0;
    crop_ = fit_->crop();
    crop_.magnification *= 1 - 2 * featheredShare_;
    fit_.reset();
    source_.reset();
    return {};
}

std::string ExportJob::flipbookKey() const {
    const glm::ivec2 cells = cellsOf(options_, range_.count());
    std::ostringstream key;
    key << R"("flipbook": { "columns": )" << cells.x << R"(, "rows": )" << cells.y << R"(, "frames": )"
        << range_.count();
    if (options_.loop) key << R"(, "fps": )" << shot_.fps;
    key << " }";
    return key.str();
}

std::string ExportJob::advice() const {
    std::ostringstream text;
    text << (options_.loop ? "It repeats every " : "It plays once in a life, at its own speed if the lifetime is ")
         << range_.count() / shot_.fps << " s.";
    return text.str();
}

}  // namespace spindrift::samples
