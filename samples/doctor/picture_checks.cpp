// Checks of pixels, against formulas and between paths that must give the same picture.
#include "doctor/checks.hpp"

#include <glm/common.hpp>

#include <numbers>

namespace spindrift::samples {
namespace {

/// A blend rounds to 8 bits, and so does the colour that goes into it.
constexpr double roundingLevels = 2;

/// Makes an emitter of one particle that stands at a place. `look` is the inside of its JSON object.
std::string standing(const std::string& look, const std::string& position = "0, 0, 0") {
    return R"({"spawn": {"bursts": [{"count": 1}]}, "birth": {"position": [)" + position + R"(]}, "look": {)" + look +
           "}}";
}

std::string squareOf(const std::string& look, const std::string& position = "0, 0, 0") {
    return standing(R"("size": 40, "sprite": {"type": "square"}, )" + look, position);
}

/// The pixel is counted from the middle, with y up.
Deviation fromColor(const Image& image, const glm::ivec2& pixel, const glm::dvec3& expected) {
    const std::size_t at =
        4 * static_cast<std::size_t>((Rig::side / 2 - 1 - pixel.y) * Rig::side + Rig::side / 2 + pixel.x);
    const glm::dvec3 error = glm::abs(glm::dvec3(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]) - expected);
    return {std::max({error.x, error.y, error.z}), roundingLevels, "levels"};
}

/// The red channel adds up to the area that white covers.
Deviation fromArea(const Image& image, double expected) {
    double area = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) area += image.rgba[i] / 255.0;
    return {100 * std::abs(area / expected - 1), 2, "percent"};
}

Deviation meanDifference(const Image& a, const Image& b, double tolerance) {
    double sum = 0;
    double light = 0;
    for (std::size_t i = 0; i < a.rgba.size(); ++i) {
        sum += std::abs(a.rgba[i] - b.rgba[i]);
        light += i % 4 < 3 ? b.rgba[i] : 0;
    }
    if (light == 0) throw Refusal("nothing was drawn");
    return {100 * sum / light, tolerance, "percent"};
}

Deviation drawsSmallSprites(Rig& rig) {
    return fromArea(rig.render(effectFrom(standing(R"("size": 6, "sprite": {"type": "square"})"))), 36);
}

Deviation drawsWideSprites(Rig& rig) {
    return fromArea(rig.render(effectFrom(standing(R"("size": 180)"))), std::numbers::pi * 90 * 90);
}

Deviation blendsByAlpha(Rig& rig) {
    const Effect effect = effectFrom(squareOf(R"("color": "#ff0000")") + "," + squareOf(R"("color": "#0000ff80")"));
    return fromColor(rig.render(effect), {0, 0}, {127, 0, 128});
}

Deviation adds(Rig& rig) {
    const Effect effect =
        effectFrom(squareOf(R"("color": "#804020")") + "," + squareOf(R"("color": "#202020", "blend": "additive")"));
    return fromColor(rig.render(effect), {0, 0}, {160, 96, 64});
}

Deviation drawsImages(Rig& rig) {
    const Image image =
        rig.render(effectFrom(standing(R"("size": 64, "sprite": {"type": "image", "file": "corner.png"})")));
    Deviation worst = fromColor(image, {-20, 20}, {255, 0, 0});
    worst.error = std::max(worst.error, fromColor(image, {-20, -20}, {0, 255, 0}).error);
    return worst;
}

Deviation testsDepth(Rig& rig) {
    const Effect effect = effectFrom(squareOf(R"("color": "#00ff00", "depthWrite": true)", "0, 0, 5") + "," +
                                     squareOf(R"("color": "#ff0000")"));
    return fromColor(rig.render(effect), {0, 0}, {0, 255, 0});
}

/// The oldest of many particles is the nearest, and the only red one.
Deviation sortsOn(Rig& rig, Path path) {
    const Effect effect = effectFrom(R"({"spawn": {"rate": 3000, "bursts": [{"count": 1}]},
        "birth": {"velocity": [0, 0, 50], "lifetime": 2}, "look": {"size": 4, "sprite": {"type": "square"},
        "sort": "depth", "color": {"overLife": [[0.49995, "#0000ff"], [0.49996, "#ff0000"]]}}})");
    return fromColor(rig.render(effect, 1, path), {0, 0}, {255, 0, 0});
}

Deviation drawsMeshes(Rig& rig) {
    const Effect effect = effectFrom(standing(R"("size": 80, "primitive": {"type": "sphere", "segments": 48})"));
    return fromArea(rig.render(effect), std::numbers::pi * 40 * 40);
}

Deviation drawsRibbons(Rig& rig) {
    const Effect effect = effectFrom(R"({"spawn": {"bursts": [{"count": 1}]},
        "birth": {"position": [-50, 0, 0], "velocity": [100, 0, 0], "lifetime": 9},
        "look": {"size": 0, "blend": "additive", "ribbon": {"duration": 0.5, "width": 10, "softness": 0, "color": "#ffffff"}}})");
    return fromArea(rig.render(effect, 1), 500);
}

Deviation erodes(Rig& rig) {
    const Effect effect = effectFrom(standing(R"("size": 100, "color": "#ffffff",
        "sprite": {"type": "gradient", "stops": [[0, "#ffffffff"], [1, "#ffffff00"]]},
        "material": {"erosion": {"amount": 0.5, "softness": 0}})"));
    // What is left is a cone of light out to half the radius, which is half of the whole cone.
    return fromArea(rig.render(effect), std::numbers::pi * 50 * 50 / 6);
}

/// Rasterisers snap corners to a sixteenth of a pixel or finer, which moves that share of a sprite's edge pixels.
Deviation splats(Rig& rig) {
    const Effect effect = effectFrom(squareOf(R"("color": "#000040", "depthWrite": true)") + R"(,
        {"spawn": {"bursts": [{"count": 20000}]}, "birth": {"shape": {"type": "box", "size": [120, 120, 20]}},
         "look": {"size": 3, "color": "#100804", "sprite": {"type": "square"}, "blend": "additive"}})");
    return meanDifference(rig.render(effect), rig.render(effect, 0, Path::GpuWithoutCompute), 2);
}

Deviation upsamples(Rig& rig) {
    Effect effect = effectFrom(squareOf(R"("color": "#000080", "depthWrite": true)", "0, 0, 5") + "," +
                               standing(R"("size": 120, "sprite": {"type": "gradient",
                                   "stops": [[0, "#ffffffff"], [1, "#ffffff00"]]})"));
    const Image full = rig.render(effect);
    effect.emitters.back().look.lowResolution = true;
    return meanDifference(rig.render(effect), full, 2);
}

}  // namespace

std::vector<Check> pictureChecks() {
    return {{"small sprites", drawsSmallSprites},
            {"wide sprites", drawsWideSprites},
            {"alpha blending", blendsByAlpha},
            {"additive blending", adds},
            {"images", drawsImages},
            {"depth testing", testsDepth},
            {"depth sorting", [](Rig& rig) { return sortsOn(rig, Path::Gpu); }},
            {"depth sorting without compute", [](Rig& rig) { return sortsOn(rig, Path::GpuWithoutCompute); }},
            {"meshes", drawsMeshes},
            {"ribbons", drawsRibbons},
            {"materials", erodes},
            {"crowds of tiny sprites", splats},
            {"low resolution", upsamples}};
}

}  // namespace spindrift::samples
