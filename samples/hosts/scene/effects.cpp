#include "effects.hpp"

#include "require.hpp"
#include "stones.hpp"

#include <spindrift/io.hpp>

#include <SDL.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace {

constexpr int wispCount = 150;
constexpr double burstInterval = 0.4;

void check(const spindrift::Status& status) {
    require(static_cast<bool>(status), status.message().c_str());
}

template <class T>
T checked(spindrift::Result<T> result) {
    check(result);
    return *std::move(result);
}

glm::mat4 at(const glm::vec3& position) {
    return glm::translate(glm::mat4(1), position);
}

/// Spreads successive numbers evenly over 0 to 1.
float scatter(int number) {
    return glm::fract(static_cast<float>(number) * glm::golden_ratio<float>());
}

spindrift::Color wispColor(int wisp) {
    return {glm::mix(glm::vec3(0.1F, 0.9F, 0.8F), glm::vec3(0.6F, 0.2F, 1), scatter(wisp)), 1};
}

/// The flock is a band that waves as it circles, in and out between the stones.
glm::vec3 wispPosition(int wisp, double time) {
    const float lane = scatter(wisp);
    const float angle =
        glm::two_pi<float>() * static_cast<float>(wisp) / wispCount + static_cast<float>(time) * (0.7F - 0.3F * lane);
    const float radius = 3.2F + 4 * lane + 0.5F * std::sin(3 * angle);
    return {radius * std::cos(angle), 1.3F + 0.7F * std::sin(2 * angle + 5 * lane), radius * std::sin(angle)};
}

}  // namespace

Effects::Effects(unsigned starTexture)
    : engine_(checked(spindrift::Engine::create({.getProcAddress = SDL_GL_GetProcAddress}))) {
    engine_.setTexture("star", starTexture);
    stars_ = load("stars.json");
    flame_ = checked(engine_.play(load("flame.json"), {.worldFromLocal = at({0, 0.7F, 0}), .prewarm = 2}));

    const spindrift::EffectId wisp = load("wisp.json");
    for (int i = 0; i < wispCount; ++i) {
        wisps_.push_back(checked(engine_.play(wisp, {.worldFromLocal = at(wispPosition(i, 0)), .tint = wispColor(i)})));
    }
}

void Effects::update(double seconds, float heat) {
    time_ += seconds;
    for (int i = 0; i < wispCount; ++i) engine_.setTransform(wisps_[i], at(wispPosition(i, time_)));
    check(engine_.setParameter(flame_, "heat", heat));
    while (bursts_ * burstInterval < time_) burstOverStone(5 * bursts_++);
    check(engine_.update(seconds));
}

void Effects::draw(const spindrift::View& view) {
    check(engine_.draw(view));
}

spindrift::EffectId Effects::load(const char* file) {
    return checked(engine_.load(checked(spindrift::io::readEffect(file))));
}

void Effects::burstOverStone(int stone) {
    const glm::mat4 place = at(stoneTop(stone) + glm::vec3(0, 1.2F, 0));
    const spindrift::Color gold(1, 0.5F + 0.4F * scatter(stone), 0.35F, 1);
    check(engine_.play(stars_, {.worldFromLocal = place, .tint = gold, .killWhenFinished = true}));
}
