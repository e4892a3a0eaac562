#include "io/designer/translation.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// boundsOf must allow for a force that points any way at every moment, which frames these effects far too loosely. So
// this file roughly simulates a few hundred particles instead.
namespace spindrift::io::designer {
namespace {

constexpr int tracedParticles = 256;
constexpr int stepsPerLife = 48;
constexpr float screenRadius = 600;  ///< A screen shows about this many pixels from the emitter.
/// An effect of large sprites is followed for at least this many sprite widths.
constexpr float minRadiusInSprites = 8;

/// A low-discrepancy sequence: particle n takes the nth multiple of a different irrational number for each value that
/// it samples, so that few particles cover the ranges evenly.
struct QuasiRandom {
    int n;
    int dimension = 0;

    float sample(Range range) {
        constexpr std::array primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
        const double fraction = std::fmod(n * std::sqrt(primes[dimension++ % primes.size()]), 1);
        return range.min + static_cast<float>(fraction) * (range.max - range.min);
    }
};

/// Returns the sprite's height divided by its width.
float aspectOf(const Sprite& sprite) {
    const auto* image = std::get_if<ImageSprite>(&sprite);
    if (image == nullptr || !image->keepAspect) return 1;
    return static_cast<float>(image->file.data->height) / static_cast<float>(image->file.data->width);
}

/// Appends the corners of the sprite along one particle's life, or as much of it as a screen would have shown.
void traceParticle(const Emitter& emitter, QuasiRandom random, std::vector<glm::vec2>& points) {
    const Birth& birth = emitter.birth;
    const float life = random.sample(std::get<Range>(birth.lifetime));
    const float angle =
        std::atan2(birth.direction.y, birth.direction.x) + glm::radians(random.sample({-birth.spread, birth.spread}));
    const auto endsOf = [&](const Value& value) {
        return glm::vec2{random.sample(value.start), random.sample(value.end.value_or(value.start))};
    };
    const glm::vec2 sizes = glm::max(endsOf(emitter.look.size), 0.0F);
    const std::optional<Orbit>& orbit = emitter.motion.orbit;
    const glm::vec2 radii = orbit ? endsOf(*orbit->radius) : glm::vec2(0);
    const float orbitSpeed = orbit ? glm::radians(random.sample(orbit->speed.start)) : 0;

    glm::vec2 position(0);
    if (const auto* box = std::get_if<RectangleShape>(&birth.shape))
        position = box->size * glm::vec2{random.sample({-0.5F, 0.5F}), random.sample({-0.5F, 0.5F})};
    glm::vec2 velocity = random.sample(birth.speed) * glm::vec2(std::cos(angle), std::sin(angle));
    glm::vec2 acceleration(0);  // The radial part is x, and the tangential part is y.
    for (const Force& force : emitter.motion.forces) {
        if (const auto* radial = std::get_if<RadialForce>(&force)) acceleration.x = random.sample(radial->strength);
        if (const auto* tangential = std::get_if<TangentialForce>(&force))
            acceleration.y = random.sample(tangential->strength);
    }

    // Many effects throw their particles far off the screen; a frame round all of them would show only specks.
    const float radius = std::max(screenRadius, minRadiusInSprites * (sizes.x + sizes.y) / 2);
    for (int step = 0; step <= stepsPerLife && life > 0; ++step) {
        const float fraction = static_cast<float>(step) / stepsPerLife;
        const float orbitAngle = angle + orbitSpeed * fraction * life;
        if (orbit)
            position = glm::mix(radii.x, radii.y, fraction) * glm::vec2(std::cos(orbitAngle), std::sin(orbitAngle));
        const glm::vec2 seen = orbit ? position : glm::clamp(position, -radius, radius);
        const glm::vec2 half = glm::mix(sizes.x, sizes.y, fraction) / 2 * glm::vec2(1, aspectOf(emitter.look.sprite));
        points.insert(points.end(), {seen - half, seen + half});
        if (seen != position) return;
        const glm::vec2 outward = position / std::max(glm::length(position), 1e-6F);
        velocity += (glm::vec2(emitter.motion.gravity) + acceleration.x * outward +
                     acceleration.y * glm::vec2(-outward.y, outward.x)) *
                    (life / stepsPerLife);
        position += velocity * (life / stepsPerLife);
    }
}

PreviewCamera frameOf(const Emitter& emitter) {
    constexpr float minSide = 16;
    constexpr float frameMargin = 1.2F;
    constexpr float maxCoordinate = 1e8F;  // This keeps the camera within the range of an effect's numbers.
    constexpr std::size_t pointsPerOutlier = 200;
    std::vector<glm::vec2> points{glm::vec2(0)};
    for (int n = 1; n <= tracedParticles; ++n) traceParticle(emitter, {n}, points);
    glm::vec2 middle(0);
    float side = minSide;
    for (int axis = 0; axis < 2; ++axis) {
        const auto ranked = [&](std::size_t rank) {
            const auto nth = points.begin() + static_cast<std::ptrdiff_t>(rank);
            std::nth_element(points.begin(), nth, points.end(),
                             [&](const glm::vec2& a, const glm::vec2& b) { return a[axis] < b[axis]; });
            return (*nth)[axis];
        };
        // The frame leaves out the farthest half of a percent on each side, but always holds the emitter.
        const float low = std::clamp(ranked(points.size() / pointsPerOutlier), -maxCoordinate, 0.0F);
        const float high =
            std::clamp(ranked(points.size() - 1 - points.size() / pointsPerOutlier), 0.0F, maxCoordinate);
        middle[axis] = std::round((low + high) / 2);
        side = std::max(side, std::ceil(frameMargin * (high - low)));
    }
    return {.position = {middle, side}, .target = {middle, 0}, .height = side};
}

/// Returns whether the particles would be all but lost against black, as soot is, or a blend that only scales what is
/// behind it.
bool isDark(const Look& look) {
    constexpr float darkLevel = 0.2F;
    const BlendFactor source = look.blend.source;
    if (source == BlendFactor::Zero || source == BlendFactor::DestinationColor) return true;
    const Color brightest = glm::max(look.color.start.max, look.color.end->max);
    return look.blend.destination != BlendFactor::One && std::max({brightest.r, brightest.g, brightest.b}) < darkLevel;
}

}  // namespace

Preview previewOf(const Emitter& emitter) {
    Preview preview;
    preview.camera = frameOf(emitter);
    if (isDark(emitter.look)) preview.background = {0.6F, 0.6F, 0.6F, 1};
    return preview;
}

}  // namespace spindrift::io::designer
