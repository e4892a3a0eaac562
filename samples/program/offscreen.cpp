#include "program/offscreen.hpp"

#include "scene/catalogue.hpp"

#include <utility>

namespace spindrift::samples {

Result<Offscreen> playOffscreen(const Playback& playback, const Moment& moment) {
    const Result<Effect> effect = openEffect(playback.effect);
    if (!effect) return effect.errors();
    Result<HeadlessContext> context = HeadlessContext::create(playback.api);
    if (!context) return context.errors();

    SceneOptions options = playback.scene;
    options.getProcAddress = HeadlessContext::getProcAddress;
    Result<Scene> scene = Scene::create(*effect, options);
    if (!scene) return scene.errors();
    Stage stage(playback.api);
    if (const Status prepared = stage.prepare(*scene); !prepared) return prepared.errors();
    const Status reached = moment.seek ? scene->seek(moment.time) : scene->playTo(moment.time, playback.fps);
    if (!reached) return reached.errors();
    return Offscreen{*std::move(context), *std::move(scene), std::move(stage)};
}

}  // namespace spindrift::samples
