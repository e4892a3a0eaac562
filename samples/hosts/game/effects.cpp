#include "effects.hpp"

#include "require.hpp"
#include "views.hpp"

#include <spindrift/io.hpp>

#include <SDL.h>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstdio>

namespace {

void check(const spindrift::Status& status) {
    if (!status) require(false, status.message().c_str());
}

template <class T>
T checked(spindrift::Result<T> result) {
    check(result);
    return *std::move(result);
}

glm::mat4 at(const glm::vec3& position) {
    return glm::translate(glm::mat4(1), position);
}

spindrift::Engine createEngine() {
    const spindrift::EngineOptions options{.getProcAddress = SDL_GL_GetProcAddress, .up = spindrift::Up::PositiveZ};
    return checked(spindrift::Engine::create(options));
}

}  // namespace

Effects::Effects(const Game& game, const Settings& settings) : engine_(createEngine()) {
    engine_.setQuality(settings.quality);
    engine_.setParticleBudget(8000);

    placeInLevel(game);
    rocketEffect_ = load("rocket");
    launchRocket(game);
    rain_ = play(load("rain"), {.prewarm = 2, .layers = weatherLayer, .detail = {.importance = -1}});

    impacts_ = play(load("impact"), {.detail = {.importance = 1}});
    engine_.stopEmitting(impacts_);  // Its bursts come only on demand.

    weapon_ = play(load("weapon"), {.layers = weaponLayer, .detail = {.importance = 1}});
    engine_.setVisible(weapon_, settings.showsWeapon);
    marker_ = play(load("marker"), {.layers = mapLayer, .priority = 1});
}

void Effects::continueLoading() {
    check(engine_.update(0));
}

float Effects::loadedShare() const {
    const auto ready = std::ranges::count_if(effects_, [&](spindrift::EffectId id) { return engine_.ready(id); });
    return static_cast<float>(ready) / static_cast<float>(effects_.size());
}

void Effects::shiftOrigin(const glm::vec3& offset) {
    engine_.shiftOrigin(offset);
}

void Effects::update(Game& game, const spindrift::View& player, double seconds) {
    engine_.setCamera(player);
    engine_.setTransform(rocket_, at(game.rocket()));
    engine_.setTransform(weapon_, game.worldFromPlayer() * at(gun::muzzle));
    engine_.setTransform(marker_, at(game.eye()));
    while (shots_ * level::shotInterval < game.time) shoot(game, level::hitOf(shots_++));
    check(engine_.update(seconds));

    playSounds(game);
    for (const spindrift::InstanceId finished : engine_.takeFinished()) {
        if (finished != rocket_) continue;
        std::erase(instances_, finished);
        game.rocketLaunchTime = game.time;
        launchRocket(game);
    }
    sortByGlass(game);
}

void Effects::draw(const spindrift::View& view) {
    check(engine_.draw(view));
}

void Effects::drawBeyondGlass(const spindrift::View& view) {
    check(engine_.draw(view, std::span(instances_).first(beyondGlass_)));
}

void Effects::drawBeforeGlass(const spindrift::View& view) {
    check(engine_.draw(view, std::span(instances_).subspan(beyondGlass_)));
}

spindrift::EffectId Effects::load(const std::string& name) {
    const spindrift::Effect effect = checked(spindrift::io::readEffect("effects/" + name + ".json"));
    return effects_.emplace_back(checked(engine_.loadAsync(effect)));
}

spindrift::InstanceId Effects::play(spindrift::EffectId effect, const spindrift::PlayOptions& options) {
    return instances_.emplace_back(checked(engine_.play(effect, options)));
}

void Effects::placeInLevel(const Game& game) {
    const spindrift::EffectId torch = load("torch");
    const spindrift::LevelOfDetail detail{.fullWithin = 15, .noneBeyond = 60, .sleepsUnseen = true};
    for (const glm::vec3& place : level::torches) {
        play(torch, {.worldFromLocal = at(game.toWorld(place)), .prewarm = 2, .detail = detail});
    }
    const spindrift::EffectId fountain = load("fountain");
    for (const glm::vec3& place : level::fountains) {
        play(fountain, {.worldFromLocal = at(game.toWorld(place)), .prewarm = 2});
    }
    play(load("red_smoke"), {.worldFromLocal = at(game.toWorld(level::smokePots[0])), .prewarm = 4});
    play(load("pale_smoke"), {.worldFromLocal = at(game.toWorld(level::smokePots[1])), .prewarm = 4});
}

void Effects::launchRocket(const Game& game) {
    rocket_ = play(rocketEffect_, {.worldFromLocal = at(game.rocket()), .killWhenFinished = true});
}

void Effects::shoot(const Game& game, const Hit& hit) {
    const glm::vec3 position = game.toWorld(hit.position);
    const glm::vec3 ricochet = glm::reflect(glm::normalize(position - game.eye()), hit.normal);
    engine_.burst(impacts_, {.position = position,
                             .direction = hit.normal,
                             .velocity = ricochet,
                             .color = {hit.sparkColor, 1},
                             .scale = hit.sparkScale});
    engine_.burst(weapon_, {});
}

/// The game has no audio, so it prints the cues that it would give its mixer.
void Effects::playSounds(const Game& game) {
    constexpr float quietestSpeed = 1.5F;
    for (const spindrift::Event& event : engine_.takeEvents()) {
        const float speed = -glm::dot(event.velocity, event.normal);
        if (event.kind != spindrift::EventKind::Collision || speed < quietestSpeed) continue;
        const glm::vec3 place = event.position - game.levelOrigin;
        std::printf("clink: %.3f s, at %.2f %.2f %.2f, %.1f m/s\n", event.time, place.x, place.y, place.z, speed);
    }
}

/// The player stays on the pane's -y side. Rain and impacts are everywhere at once, and count as being before it.
void Effects::sortByGlass(const Game& game) {
    const float paneY = game.toWorld(level::pane.center).y;
    const auto isBeyond = [&](spindrift::InstanceId id) {
        const auto settings = engine_.settings(id);
        return id != rain_ && id != impacts_ && settings && settings->worldFromLocal[3].y > paneY;
    };
    beyondGlass_ = std::partition(instances_.begin(), instances_.end(), isBeyond) - instances_.begin();
}
