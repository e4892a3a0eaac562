// The public questions about an effect that need no GL.
#include "compiler/analysis/bounds.hpp"
#include "compiler/analysis/lifetime.hpp"
#include "compiler/compile.hpp"

namespace spindrift {

double longestLifetime(const Effect& effect, std::size_t emitter) {
    const CompiledEmitter compiled = compileBirthAndMotion(effect.emitters[emitter]);
    return longestLifetime(EmitterView(compiled), Placement{});
}

Bounds boundsOf(const Effect& effect, double seconds) {
    const CompiledEffect compiled = compile(effect, Detail::BoundsOnly);
    const EffectView view{compiled};
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < compiled.emitters.size(); ++i) {
        const float radius = view[i].features.sizeInPixels ? 0 : drawnRadius(view, i);
        const Bounds one = padded(withBeams(view[i], particleBounds(view, i, Placement{}, seconds), {}), radius);
        all = merged(all.value_or(one), one);
    }
    return all.value_or(Bounds{});
}

}  // namespace spindrift
