// Compiles Emitter::curves. Those for the rate go to the scheduler, and the others to the shaders.
#include "compiler/emitter_builder.hpp"

#include <set>

namespace spindrift::glsl {
namespace {

/// The shaders' own curves, over an emitter's extras.
struct CurveReader : Maths {
    static constexpr bool hasEasing = true;
    static constexpr bool colorPerChannel = false;
    static constexpr int colorClamp = clampNone;

    const std::vector<Texel>& extras;

    explicit CurveReader(const std::vector<Texel>& emitterExtras) : extras(emitterExtras) {}
    uvec4 fetchExtra(uint index) const { return extras[index]; }

#include "common/curve.glsl"
};

}  // namespace
}  // namespace spindrift::glsl

namespace spindrift {
namespace {

static_assert(1 << static_cast<int>(Modulated::Tint) == glsl::modulatesColor);
static_assert(static_cast<glsl::uint>(Driver::Speed) == glsl::driverSpeed);

/// The time between two stops is cut into this many stairs.
constexpr int stairsPerPiece = 32;

RateProfile profileOf(std::span<const Modulation* const> curves) {
    EmitterValues scratch;
    ValueWriter writer(scratch, false);
    std::vector<glsl::Curve> descriptors;
    std::set<double> edges{0};
    for (const Modulation* curve : curves) {
        descriptors.push_back(writer.write(curve->stops));
        for (const Stop<float>& stop : curve->stops) {
            edges.insert(std::max(glm::mix<double>(curve->range.x, curve->range.y, stop.at), 0.0));
        }
    }
    glsl::CurveReader reader(scratch.extras);
    const auto factorAt = [&](double time) {
        double product = 1;
        for (std::size_t i = 0; i < curves.size(); ++i) {
            const glm::dvec2 range(curves[i]->range);
            product *= reader.curveAt(descriptors[i], static_cast<float>((time - range.x) / (range.y - range.x)));
        }
        return std::clamp(product, 0.0, double{limits::magnitude});
    };

    // Gauss's two points give each stair the exact mean of a cubic.
    const double fromMiddle = 0.5 / std::sqrt(3.0);
    RateProfile profile;
    for (auto from = edges.begin(), to = std::next(from); to != edges.end(); from = to++) {
        const double width = (*to - *from) / stairsPerPiece;
        for (int i = 0; i < stairsPerPiece; ++i) {
            const double middle = *from + (i + 0.5) * width;
            profile.add(*from + i * width,
                        (factorAt(middle - fromMiddle * width) + factorAt(middle + fromMiddle * width)) / 2);
        }
    }
    // A sum of ramps that ends at zero may round to a little more, so the last level is taken from the stops.
    double last = 1;
    for (const Modulation* curve : curves) last *= curve->stops.back().value;
    profile.add(*edges.rbegin(), std::clamp(last, 0.0, double{limits::magnitude}));
    return profile;
}

void writeCurve(EmitterBuilder& out, glsl::ModulationSettings& settings, const Modulation& curve) {
    const glsl::Curve stops =
        curve.key == Modulated::Tint ? out.writer.write(curve.colors) : out.writer.write(curve.stops);
    settings.target = 1U << static_cast<glsl::uint>(curve.key);
    settings.driver = static_cast<glsl::uint>(curve.over);
    settings.firstStop = stops.firstStop;
    settings.stops = stops.stops;
    settings.forces = curve.force ? 1U << *curve.force : ~0U;
    out.writer.write(settings.range, curve.range);
    out.features.modulated |= static_cast<int>(settings.target);
}

}  // namespace

float curveValue(const std::vector<Stop<float>>& stops, float at) {
    EmitterValues scratch;
    const glsl::Curve curve = ValueWriter(scratch, false).write(stops);
    return glsl::CurveReader(scratch.extras).curveAt(curve, at);
}

void compileCurves(EmitterBuilder& out, const std::vector<Modulation>& curves) {
    std::vector<const Modulation*> ofRate;
    std::vector<const Modulation*> others;
    for (const Modulation& curve : curves) (curve.key == Modulated::Rate ? ofRate : others).push_back(&curve);
    if (!ofRate.empty()) out.emitter.values.spawn.profile = profileOf(ofRate);

    constexpr std::uint32_t texelsPerCurve = glsl::texelsOf<glsl::ModulationSettings>;
    glsl::Parts& parts = out.settings.parts;
    parts.modulations = static_cast<glsl::uint>(others.size());
    parts.firstModulation = out.writer.addExtras(others.size() * texelsPerCurve);
    for (std::uint32_t i = 0; i < others.size(); ++i) {
        out.writer.fillPart<glsl::ModulationSettings>(parts.firstModulation + i * texelsPerCurve,
                                                      [&](auto& settings) { writeCurve(out, settings, *others[i]); });
    }
    out.features.isGuided |= (out.features.modulated & glsl::modulatesSpeed) != 0;
    out.features.mayRoll |= (out.features.modulated & glsl::modulatesRotation) != 0;
}

}  // namespace spindrift
