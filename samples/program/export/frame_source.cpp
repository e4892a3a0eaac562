#include "program/export/frame_source.hpp"

#include "program/capture.hpp"

#include <utility>

namespace spindrift::samples {

FrameSource::FrameSource(Scene scene, Stage stage, Framebuffer target, double fps)
    : scene_(std::move(scene)), stage_(std::move(stage)), target_(std::move(target)), fps_(fps) {}

Result<FrameSource> FrameSource::create(const Shot& shot, bool hasBloom) {
    Result<Framebuffer> target = Framebuffer::create(shot.scene.surface.size);
    if (!target) return target.errors();
    Result<Scene> scene = Scene::create(shot.effect, shot.scene);
    if (!scene) return scene.errors();
    if (shot.camera) scene->camera() = *shot.camera;
    scene->resize(shot.scene.surface);
    Stage stage(shot.api);
    if (!hasBloom) stage.toggleBloom();
    return FrameSource(*std::move(scene), std::move(stage), *std::move(target), shot.fps);
}

Status FrameSource::rewind(const Crop& crop) {
    scene_.camera().setCrop(crop);
    if (Status prepared = stage_.prepare(scene_); !prepared) return prepared;
    return std::exchange(frame_, 0) > 0 ? scene_.restart() : scene_.seek(0);
}

Status FrameSource::step() {
    ++frame_;
    return scene_.step(frame_ / fps_ - (frame_ - 1) / fps_);
}

Result<Image> FrameSource::draw(Background background) {
    target_.bind();
    return capture(stage_, scene_, target_, background);
}

}  // namespace spindrift::samples
