#include "effect/sub_emitters.hpp"

namespace spindrift {

std::optional<std::size_t> findEmitter(const Effect& effect, std::string_view name) {
    for (std::size_t i = 0; i < effect.emitters.size() && !name.empty(); ++i) {
        if (effect.emitters[i].name == name) return i;
    }
    return {};
}

std::optional<std::size_t> parentOf(const Effect& effect, std::size_t emitter) {
    const std::optional<SpawnFrom>& from = effect.emitters[emitter].spawn.from;
    return from ? findEmitter(effect, from->emitter) : std::nullopt;
}

std::vector<std::size_t> childrenOf(const Effect& effect, std::size_t emitter) {
    const std::string& name = effect.emitters[emitter].name;
    std::vector<std::size_t> children;
    for (std::size_t i = 0; i < effect.emitters.size() && !name.empty(); ++i) {
        const std::optional<SpawnFrom>& from = effect.emitters[i].spawn.from;
        if (from && from->emitter == name) children.push_back(i);
    }
    return children;
}

}  // namespace spindrift
