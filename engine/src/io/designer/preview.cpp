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
constexpr float screenReach = 600;  ///< Pixels from the emitter.
constexpr float spritesInReach = 8;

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

/// Height over width.
float aspectOf(const Sprite& sprite) {
    const auto* image = std::get_if<ImageSprite>(&sprite);
    if (image == nullptr || !image->keepAspect) return 1;
    return static_cast<float>(image->file.data->height) / static_cast<float>(image->file.data->width);
}

/// Appends the corners of the sprite along one life, or as much of it as a screen would have shown.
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

    // Many effects throw their particles far off the screen; a frame round all of them would show only specks.
    const float reach = std::max(screenReach, spritesInReach * (sizes.x + sizes.y) / 2);
    for (int step = 0; step <= stepsInALife && life > 0; ++step) {
        const float share = static_cast<float>(step) / stepsInALife;
        const float bearing = angle + turning * share * life;
        if (orbit) position = glm::mix(radii.x, radii.y, share) * glm::vec2(std::cos(bearing), std::sin(bearing));
        const glm::vec2 seen = orbit ? position : glm::clamp(position, -reach, reach);
        const glm::vec2 half = glm::mix(sizes.x, sizes.y, share) / 2 * glm::vec2(1, aspectOf(emitter.look.sprite));
        points.insert(points.end(), {seen - half, seen + half});
        if (seen != position) return;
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
        const auto ranked = [&](std::size_t rank) {
            const auto nth = points.begin() + static_cast<std::ptrdiff_t>(rank);
            std::nth_element(points.begin(), nth, points.end(),
                             [&](const glm::vec2& a, const glm::vec2& b) { return a[axis] < b[axis]; });
            return (*nth)[axis];
        };
        // Without the farthest half of a percent on each side, but with the emitter.
        const float low = std::clamp(ranked(points.size() / 200), -1e8F, 0.0F);
        const float high = std::clamp(ranked(points.size() - 1 - points.size() / 200), 0.0F, 1e8F);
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
