#include "particles.hpp"

#include "stage.hpp"

#include <spindrift/io.hpp>

#include <SFML/Window/Context.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <stdexcept>

namespace {

void throwIfFailed(const spindrift::Status& status) {
    if (!status) throw std::runtime_error(status.message());
}

template <class T>
T valueOf(spindrift::Result<T> result) {
    throwIfFailed(result);
    return *std::move(result);
}

glm::mat4 onStage(float x, float y, float scale = 1) {
    return glm::scale(glm::translate(glm::mat4(1), {x, y, 0}), glm::vec3(scale));
}

spindrift::Engine createYDownEngine() {
    const spindrift::EngineOptions options{.getProcAddress = sf::Context::getFunction, .up = spindrift::Up::NegativeY};
    return valueOf(spindrift::Engine::create(options));
}

}  // namespace

Particles::Particles() : engine_(createYDownEngine()) {
    const auto play = [&](spindrift::EffectId effect, const glm::mat4& place, std::uint32_t layer) {
        throwIfFailed(engine_.play(effect, {.worldFromLocal = place, .prewarm = 10, .layers = layer}));
    };
    const spindrift::EffectId snow = load("snow");
    play(snow, onStage(stage::width / 2, 0, 0.6F), skyLayer);
    play(load("fireworks"), onStage(stage::cabinX - 10, stage::groundY), skyLayer);
    play(load("fire"), onStage(stage::fireX, stage::fireY), villageLayer);
    play(snow, onStage(stage::width / 2, 0), frontLayer);
}

void Particles::update(double seconds) {
    throwIfFailed(engine_.update(seconds));
}

void Particles::draw(const sf::RenderTarget& target, std::uint32_t layers) {
    constexpr float depth = 1000;  // Effects may reach out of the stage's plane, and must not be clipped there.
    const sf::View& camera = target.getView();
    const sf::Vector2f topLeft = camera.getCenter() - camera.getSize() / 2.0F;
    const sf::Vector2f bottomRight = topLeft + camera.getSize();
    const sf::IntRect viewport = target.getViewport(camera);
    const spindrift::View view{
        .clipFromView = glm::ortho(topLeft.x, bottomRight.x, bottomRight.y, topLeft.y, -depth, depth),
        .viewportSize = {viewport.width, viewport.height},
        .layers = layers};
    throwIfFailed(engine_.draw(view));
}

spindrift::EffectId Particles::load(const std::string& name) {
    return valueOf(engine_.load(valueOf(spindrift::io::readEffect("effects/" + name + ".json"))));
}
