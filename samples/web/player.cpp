#include "web/player.hpp"

#include "scene/timeline.hpp"

#include <emscripten/html5_webgl.h>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

GLADapiproc getProcAddress(const char* name) {
    return reinterpret_cast<GLADapiproc>(emscripten_webgl_get_proc_address(name));
}

/// Estimates the steps of one particle that it takes to reach the scene's moment from nothing. Motion without forces
/// and colliders has a closed form, and so takes one step.
double replayWork(Scene& scene) {
    constexpr double stepsPerSecond = 30;
    const std::vector<Emitter>& emitters = scene.effect().emitters;
    const bool isStepped = std::any_of(emitters.begin(), emitters.end(), [](const Emitter& emitter) {
        return !emitter.motion.forces.empty() || !emitter.motion.colliders.empty();
    });
    const double steps = isStepped ? stepsPerSecond * std::min(scene.time(), settlingTime(scene.effect())) : 0;
    return steps * static_cast<double>(scene.engine().statistics().records);
}

}  // namespace

Player::Player(std::uint32_t seed, bool transparent, float minAspect)
    : options_{.getProcAddress = getProcAddress, .seed = seed, .measureGpuTime = true, .hostState = HostState::Reset},
      transparent_(transparent),
      minAspect_(minAspect) {}

Status Player::show(const Effect& effect) {
    if (Status loaded = loadGl(Api::Gles, getProcAddress); !loaded) return loaded;
    if (Status replaced = replaceScene(Scene::create(effect, options_)); !replaced) return replaced;
    fittingZoom_ = 1;
    fitWidth();
    return {};
}

Status Player::setMode(Mode mode) {
    if (!scene_) options_.mode = mode;
    if (mode == options_.mode) return {};
    // CPU mode runs on the page's own thread, where a step of one particle takes up to a microsecond.
    constexpr double mostWork = 500'000;
    const bool wouldFreeze = mode == Mode::Cpu && replayWork(*scene_) > mostWork;
    return replaceScene(wouldFreeze ? restartedIn(mode) : scene_->inMode(mode));
}

Result<Scene> Player::restartedIn(Mode mode) const {
    SceneOptions options = scene_->options();
    options.mode = mode;
    Result<Scene> scene = Scene::create(scene_->effect(), options);
    if (scene) scene->camera() = scene_->camera();
    return scene;
}

/// Only a camera that is given by its height can crop the sides. The others fit any shape by themselves.
void Player::fitWidth() {
    const Preview& preview = scene_->effect().preview;
    if (!preview.camera || preview.camera->width || preview.pixelUnits) return;
    const glm::vec2 size(options_.surface.size);
    const float zoom = std::max(minAspect_ * size.y / size.x, 1.0F);
    scene_->camera().zoom(zoom / std::exchange(fittingZoom_, zoom));
}

Status Player::replaceScene(Result<Scene> scene) {
    if (!scene) return scene.errors();
    if (Status prepared = stage_.prepare(*scene); !prepared) return prepared;
    if (Status begun = scene->step(0); !begun) return begun;
    options_.mode = scene->options().mode;
    scene_ = *std::move(scene);
    return {};
}

void Player::resize(const Surface& surface) {
    options_.surface = surface;
    if (!scene_) return;
    scene_->resize(surface);
    fitWidth();
}

Status Player::step(double seconds) {
    const Status prepared = stage_.prepare(*scene_);
    return prepared ? scene_->step(seconds) : prepared;
}

Status Player::seek(double seconds) {
    const Status prepared = stage_.prepare(*scene_);
    return prepared ? scene_->seek(seconds) : prepared;
}

Status Player::restart() {
    return scene_->restart();
}

Status Player::draw() {
    if (Status prepared = stage_.prepare(*scene_); !prepared) return prepared;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, options_.surface.size.x, options_.surface.size.y);
    return transparent_ ? stage_.drawOver(*scene_, Color(0)) : stage_.draw(*scene_);
}

void Player::loseContext() {
    stage_ = Stage(Api::Gles);
    if (!scene_) return;
    scene_->setDepthTexture(0);
    scene_->engine().loseContext();
}

Status Player::restoreContext() {
    if (!scene_) return {};
    const Status restored = scene_->engine().restoreContext();
    return restored ? step(0) : restored;
}

}  // namespace spindrift::samples
