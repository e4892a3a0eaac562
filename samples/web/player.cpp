#include "web/player.hpp"

#include <emscripten/html5_webgl.h>

namespace spindrift::samples {
namespace {

GLADapiproc getProcAddress(const char* name) {
    return reinterpret_cast<GLADapiproc>(emscripten_webgl_get_proc_address(name));
}

}  // namespace

Player::Player(std::uint32_t seed, bool transparent)
    : options_{.getProcAddress = getProcAddress, .seed = seed, .measureGpuTime = true, .hostState = HostState::Reset},
      transparent_(transparent) {}

Status Player::show(const Effect& effect) {
    if (Status loaded = loadGl(Api::Gles, getProcAddress); !loaded) return loaded;
    return replaceScene(Scene::create(effect, options_));
}

Status Player::setMode(Mode mode) {
    if (!scene_) options_.mode = mode;
    return mode == options_.mode ? Status() : replaceScene(scene_->inMode(mode));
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
    if (scene_) scene_->resize(surface);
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
