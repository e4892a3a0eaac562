// usage: meteors [FRAMES PICTURE.png]
// The game of docs/tutorial.md: click each meteor before it lands. Run it in the folder that holds its effects.
#include "../minimal/window.hpp"

#include <spindrift/io.hpp>
#include <spindrift/spindrift.hpp>

#include <GLFW/glfw3.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

namespace {

constexpr double secondsBetweenMeteors = 0.8;
constexpr float launchHeight = 10;
constexpr float fallSpeed = 4;
constexpr float fieldHalfWidth = 4;
/// A click counts if it is within this share of the window's height from a meteor.
constexpr float clickRadius = 0.08F;

void check(const spindrift::Status& status) {
    if (status) return;
    std::fprintf(stderr, "%s\n", status.message().c_str());
    std::exit(EXIT_FAILURE);
}

template <class T>
T checked(spindrift::Result<T> result) {
    check(result);
    return *std::move(result);
}

glm::mat4 at(const glm::vec3& position) {
    return glm::translate(glm::mat4(1), position);
}

bool isUnderPointer(const glm::vec3& position, const spindrift::View& view) {
    GLFWwindow* window = glfwGetCurrentContext();
    glm::dvec2 pointer;
    glm::ivec2 size;
    glfwGetCursorPos(window, &pointer.x, &pointer.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    const glm::vec2 seen = glm::project(position, view.viewFromWorld, view.clipFromView, glm::vec4(0, 0, size));
    return glm::distance(seen, glm::vec2(pointer.x, size.y - pointer.y)) < clickRadius * static_cast<float>(size.y);
}

class Game {
public:
    Game() : engine_(checked(spindrift::Engine::create({.getProcAddress = glfwGetProcAddress}))) {
        blast_ = checked(engine_.load(checked(spindrift::io::readEffect("blast.json"))));
        meteor_ = checked(engine_.load(checked(spindrift::io::readEffect("meteor.json"))));
    }

    void frame(double seconds, const spindrift::View& view, bool isClicking) {
        for (untilLaunch_ -= seconds; untilLaunch_ < 0; untilLaunch_ += secondsBetweenMeteors) launch();
        std::erase_if(meteors_, [&](Meteor& meteor) {
            meteor.position += meteor.velocity * static_cast<float>(seconds);
            engine_.setTransform(meteor.trail, at(meteor.position));
            const bool isShot = isClicking && isUnderPointer(meteor.position, view);
            if (!isShot && meteor.position.y > 0) return false;
            engine_.stopEmitting(meteor.trail);
            explode(meteor.position, isShot);
            return true;
        });
        check(engine_.update(seconds));
        check(engine_.draw(view));
    }

private:
    struct Meteor {
        glm::vec3 position;
        glm::vec3 velocity;
        spindrift::InstanceId trail;
    };

    void launch() {
        std::uniform_real_distribution across(-fieldHalfWidth, fieldHalfWidth);
        const glm::vec3 start(across(random_), launchHeight, 0);
        const glm::vec3 target(across(random_), 0, 0);
        const auto trail = checked(engine_.play(meteor_, {.worldFromLocal = at(start), .killWhenFinished = true}));
        meteors_.push_back({start, fallSpeed * glm::normalize(target - start), trail});
    }

    void explode(const glm::vec3& position, bool isShot) {
        const spindrift::Color tint = isShot ? spindrift::Color(0.4F, 0.9F, 3, 1) : spindrift::Color(1);
        const spindrift::InstanceId blast =
            checked(engine_.play(blast_, {.worldFromLocal = at(position), .tint = tint, .killWhenFinished = true}));
        check(engine_.setParameter(blast, "power", isShot ? 0.5F : 1.2F));
        ++(isShot ? shot_ : landed_);
        std::printf("%d shot, %d landed\n", shot_, landed_);
    }

    spindrift::Engine engine_;
    spindrift::EffectId blast_;
    spindrift::EffectId meteor_;
    std::vector<Meteor> meteors_;
    std::mt19937 random_;
    double untilLaunch_ = 0;
    int shot_ = 0;
    int landed_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Window window(argc, argv);
    // A click that is over within one frame is still seen.
    glfwSetInputMode(glfwGetCurrentContext(), GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
    Game game;
    while (window.nextFrame()) {
        const spindrift::View view{
            .viewFromWorld = glm::lookAt(glm::vec3(0, 4, 13), glm::vec3(0, 3.5F, 0), glm::vec3(0, 1, 0)),
            .clipFromView = glm::perspective(glm::radians(45.0F), window.aspect(), 0.1F, 100.0F),
            .viewportSize = window.size()};
        const bool isClicking = glfwGetMouseButton(glfwGetCurrentContext(), GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
        game.frame(window.frameSeconds(), view, isClicking);
    }
}
