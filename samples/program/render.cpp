#include "program/capture.hpp"
#include "program/commands.hpp"
#include "program/offscreen.hpp"

#include <utility>

namespace spindrift::samples {

Status render(const Playback& playback, const Moment& moment, Background background, const std::string& output) {
    Result<Offscreen> offscreen = playOffscreen(playback, moment);
    if (!offscreen) return offscreen.errors();
    const Result<Framebuffer> target = Framebuffer::create(playback.scene.surface.size);
    if (!target) return target.errors();

    Result<Image> image = capture(offscreen->stage, offscreen->scene, *target, background);
    if (!image) return image.errors();
    return writeCapture(*std::move(image), background, output);
}

}  // namespace spindrift::samples
