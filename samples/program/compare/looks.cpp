#include "program/compare/looks.hpp"

namespace spindrift::samples {
namespace {

template <class T>
T middle(const Between<T>& range) {
    return (range.min + range.max) / 2.0F;
}

template <class T>
T meanOverLife(const std::vector<Stop<T>>& curve) {
    if (curve.empty()) return T(1);
    T area = curve.front().value * curve.front().at + curve.back().value * (1 - curve.back().at);
    for (std::size_t i = 1; i < curve.size(); ++i) {
        area += middle<T>({curve[i - 1].value, curve[i].value}) * (curve[i].at - curve[i - 1].at);
    }
    return area;
}

template <class T>
T typical(const Animated<T>& value) {
    return middle<T>({middle(value.start), middle(value.end.value_or(value.start))}) * meanOverLife(value.overLife);
}

template <class T>
bool isConstant(const Animated<T>& value) {
    return value == Animated<T>(value.start.min);
}

}  // namespace

Effect withConstantLook(Effect effect) {
    for (Emitter& emitter : effect.emitters) {
        Look& look = emitter.look;
        look.size = typical(look.size);
        look.color = typical(look.color);
        look.opacity = typical(look.opacity);
        look.colorFrom.reset();
        look.precompute = false;
    }
    return effect;
}

Effect withSimulatedLook(Effect effect) {
    for (Emitter& emitter : effect.emitters) {
        Look& look = emitter.look;
        if (isConstant(look.size)) look.size = {0.5F * typical(look.size), 1.5F * typical(look.size)};
        if (isConstant(look.color) && !look.colorFrom) look.colorFrom = ColorFromPosition{};
        look.precompute = true;
    }
    return effect;
}

}  // namespace spindrift::samples
