#include "program/editor/curve_presets.hpp"

namespace spindrift::samples {

const std::vector<CurvePreset>& curvePresets() {
    using enum Easing;
    const Color none(0);
    const Color full(1);
    static const std::vector<CurvePreset> presets{
        {"Constant", {{0, full}, {1, full}}},
        {"Rise", {{0, none}, {1, full}}},
        {"Fall", {{0, full}, {1, none}}},
        {"Fast rise", {{0, none}, {1, full, CubicOut}}},
        {"Slow rise", {{0, none}, {1, full, CubicIn}}},
        {"Smooth rise", {{0, none}, {1, full, SineInOut}}},
        {"Fast fall", {{0, full}, {1, none, CubicOut}}},
        {"Slow fall", {{0, full}, {1, none, CubicIn}}},
        {"Smooth fall", {{0, full}, {1, none, SineInOut}}},
        {"Fade in and out", {{0, none}, {0.25F, full}, {0.75F, full}, {1, none}}},
        {"Flash", {{0, none}, {0.15F, full, QuadraticOut}, {1, none, QuadraticOut}}},
        {"Bell", {{0, none}, {0.5F, full, SineInOut}, {1, none, SineInOut}}},
        {"Pop", {{0, Color(0.2F)}, {1, full, BackOut}}},
        {"Spring", {{0, none}, {1, full, ElasticOut}}},
        {"Bounce", {{0, none}, {1, full, BounceOut}}},
    };
    return presets;
}

}  // namespace spindrift::samples
