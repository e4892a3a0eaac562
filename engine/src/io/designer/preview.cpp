#include "io/designer/translation.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// boundsOf must allow for a force that points any way at every moment, which frames these effects far too loosely. So
// this flies a few hundred particles roughly instead.
namespace spindrift::io::designer {
namespace {

constexpr int trials = 256;
constexpr int stepsInALife = 48;

/// Evenly spread draws: the nth multiple of a different irrational for each thing drawn.
struct Draws {
    int n;
    int drawn = 0;

    float from(Range range) {
        constexpr std::array primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
        const double share = std::fmod(n * std::sqrt(primes[drawn++ % primes.size()]), 1);
        return range.min + static_cast<float>(share) * (range.max - range.min);
    }
};

/// Appends the corners of the sprite along one life.
void fly(const Emitter& emitter, Draws draws, std::vector<glm::vec2>& points) {
    const Birth& birth = emitter.birth;
    const float life = draws.from(std::get<Range>(birth.lifetime));
    const float angle =
        std::atan2(birth.direction.y, birth.direction.x) + glm::radians(draws.from({-birth.spread, birth.spread}));
    const auto endsOf = [&](const Value& value) {
        return glm::vec2{draws.from(value.start), draws.from(value.end.value_or(value.start))};
    };
    const glm::vec2 sizes = glm::max(endsOf(emitter.look.size), 0.0F);
    const std::optional<Orbit>& orbit = emitter.motion.orbit;
    const glm::vec2 radii = orbit ? endsOf(*orbit->radius) : glm::vec2(0);
    const float turning = orbit ? glm::radians(draws.from(orbit->speed.start)) : 0;

    glm::vec2 position(0);
    if (const auto* box = std::get_if<RectangleShape>(&birth.shape))
        position = box->size * glm::vec2{draws.from({-0.5F, 0.5F}), draws.from({-0.5F, 0.5F})};
    glm::vec2 velocity = draws.from(birth.speed) * glm::vec2(std::cos(angle), std::sin(angle));
    glm::vec2 push(0);  // Radial and tangential.
    for (const Force& force : emitter.motion.forces) {
        if (const auto* radial = std::get_if<RadialForce>(&force)) push.x = draws.from(radial->strength);
        if (const auto* tangential = std::get_if<TangentialForce>(&force)) push.y = draws.from(tangential->strength);
    }

    for (int step = 0; step <= stepsInALife && life > 0; ++step) {
        const float share = static_cast<float>(step) / stepsInALife;
        const float bearing = angle + turning * share * life;
        if (orbit) position = glm::mix(radii.x, radii.y, share) * glm::vec2(std::cos(bearing), std::sin(bearing));
        for (const float side : {-0.5F, 0.5F}) points.push_back(position + side * glm::mix(sizes.x, sizes.y, share));
        const glm::vec2 out = position / std::max(glm::length(position), 1e-6F);
        velocity += (glm::vec2(emitter.motion.gravity) + push.x * out + push.y * glm::vec2(-out.y, out.x)) *
                    (life / stepsInALife);
        position += velocity * (life / stepsInALife);
    }
}

PreviewCamera frameOf(const Emitter& emitter) {
    std::vector<glm::vec2> points{glm::vec2(0)};
    for (int n = 1; n <= trials; ++n) fly(emitter, {n}, points);
    glm::vec2 middle(0);
    float side = 16;
    for (int axis = 0; axis < 2; ++axis) {
        std::sort(points.begin(), points.end(),
                  [&](const glm::vec2& a, const glm::vec2& b) { return a[axis] < b[axis]; });
        // Without the farthest half of a percent on each side, but with the emitter.
        const float low = std::clamp(points[points.size() / 200][axis], -1e8F, 0.0F);
        const float high = std::clamp(points[points.size() - 1 - points.size() / 200][axis], 0.0F, 1e8F);
        middle[axis] = std::round((low + high) / 2);
        side = std::max(side, std::ceil(1.2F * (high - low)));
    }
    return {.position = {middle, side}, .target = {middle, 0}, .height = side};
}

/// Whether it would be all but lost against black, as soot is, or a blend that only scales what is behind it.
bool isDark(const Look& look) {
    const BlendFactor source = look.blend.source;
    if (source == BlendFactor::Zero || source == BlendFactor::DestinationColor) return true;
    const Color brightest = glm::max(look.color.start.max, look.color.end->max);
    return look.blend.destination != BlendFactor::One && std::max({brightest.r, brightest.g, brightest.b}) < 0.2F;
}

}  // namespace

Preview previewOf(const Emitter& emitter) {
    Preview preview;
    preview.camera = frameOf(emitter);
    if (isDark(emitter.look)) preview.background = {0.6F, 0.6F, 0.6F, 1};
    return preview;
}

}  // namespace spindrift::io::designer
