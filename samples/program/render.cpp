#include "context/framebuffer.hpp"
#include "files/png.hpp"
#include "program/commands.hpp"
#include "program/offscreen.hpp"

namespace spindrift::samples {

Status render(const Playback& playback, const Moment& moment, const std::string& output) {
    Result<Offscreen> offscreen = playOffscreen(playback, moment);
    if (!offscreen) return offscreen.errors();
    const Result<Framebuffer> target = Framebuffer::create(playback.scene.surface.size);
    if (!target) return target.errors();

    if (Status drawn = offscreen->stage.draw(offscreen->scene); !drawn) return drawn;
    return writeOpaquePng(target->read(), output);
}

}  // namespace spindrift::samples
