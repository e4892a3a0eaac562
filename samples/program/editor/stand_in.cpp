#include "program/editor/stand_in.hpp"

#include "files/for_each_asset.hpp"
#include "program/editor/properties.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <type_traits>

namespace spindrift::samples {
namespace {

/// Magenta and black is the usual sign of a missing texture.
std::shared_ptr<const Image> makeChequer() {
    constexpr int side = 64;
    constexpr int square = 16;
    Image image{side, side, {}};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const std::uint8_t level = (pixel % side / square + pixel / side / square) % 2 == 0 ? 255 : 0;
        image.rgba.insert(image.rgba.end(), {level, 0, level, 255});
    }
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace

Effect standInFor(Effect effect) {
    const std::shared_ptr<const Image> chequer = makeChequer();
    for (Emitter& emitter : effect.emitters) {
        forEachAsset(emitter, [&]<class T>(Asset<T>& asset) {
            if constexpr (std::is_same_v<T, Image>) {
                if (!asset.data) asset.data = chequer;
            }
        });
    }
    const Errors faults = validate(effect).errors();
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        Emitter& emitter = effect.emitters[i];
        if (hasErrorAt(faults, "emitters[" + std::to_string(i) + "]")) emitter = {.name = emitter.name};
    }
    if (hasErrorAt(faults, "preview")) effect.preview = {};
    return validate(effect) ? effect : blankFor(effect);
}

Effect blankFor(const Effect& effect) {
    Effect blank{.preview = effect.preview};
    blank.emitters.resize(std::clamp<std::size_t>(effect.emitters.size(), 1, limits::emitters));
    if (!validate(blank)) blank.preview = {};
    return blank;
}

}  // namespace spindrift::samples
