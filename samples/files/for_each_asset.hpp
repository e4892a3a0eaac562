#pragma once

#include <spindrift/effect.hpp>

namespace spindrift::samples {

/// Calls `use` with each Asset of the emitter, whatever it holds.
void forEachAsset(Emitter& emitter, const auto& use) {
    const auto inVariant = [&](auto& variant) {
        std::visit(
            [&]<class T>(T& part) {
                if constexpr (requires { &T::file; }) use(part.file);
            },
            variant);
    };
    inVariant(emitter.birth.shape);
    inVariant(emitter.look.sprite);
    for (Force& force : emitter.motion.forces) inVariant(force);
    for (Collider& collider : emitter.motion.colliders) inVariant(collider);
    if (emitter.motion.morph) {
        for (MorphTarget& target : emitter.motion.morph->targets) inVariant(target);
    }
    if (emitter.look.mesh) use(emitter.look.mesh->file);
    if (emitter.look.material.mask) use(emitter.look.material.mask->file);
    for (Asset<Image>& texture : emitter.hooks.textures) use(texture);
    for (auto* hook : {&emitter.hooks.birth, &emitter.hooks.update, &emitter.hooks.shade}) {
        if (*hook) use(**hook);
    }
}

}  // namespace spindrift::samples
