#pragma once

#include "effect/effect_rules.hpp"
#include "effect/tables/birth.hpp"
#include "effect/tables/look.hpp"
#include "effect/tables/modulation.hpp"
#include "effect/tables/motion.hpp"
#include "effect/tables/preview.hpp"
#include "effect/tables/spawn.hpp"

#include <spindrift/effect.hpp>

namespace spindrift::schema {

inline constexpr Domain poolSize{{1}, limit(limits::particlesPerEmitter)};

inline constexpr auto bindModeNames = std::to_array<std::string_view>({"set", "multiply", "add"});
template <>
inline constexpr Type typeOf<BindMode> = enumType<BindMode>(bindModeNames);

inline constexpr std::array bindingFields{
    field<&Binding::parameter>("parameter", "The name by which the host sets it."),
    field<&Binding::key>("key", "The value that it changes, from the emitter down, such as birth.speed."),
    field<&Binding::mode>("mode", "How the parameter combines with that value."),
};
template <>
inline constexpr Type typeOf<Binding> = structType<Binding>("binding", bindingFields);

inline constexpr std::array hooksFields{
    field<&Hooks::birth>("birth", "A GLSL file that defines onBirth."),
    field<&Hooks::update>("update", "A GLSL file that defines onUpdate."),
    field<&Hooks::shade>("shade", "A GLSL file that defines onShade."),
    field<&Hooks::values>("values", "", any, "Four numbers that the hooks can read."),
    field<&Hooks::textures>("textures", "", any.items(0, limits::hookTextures), "Images that the hooks can sample."),
    field<&Hooks::attributes>("attributes", "Keeps four numbers of the hooks' own for each particle."),
};
template <>
inline constexpr Type typeOf<Hooks> = structType<Hooks>("hooks", hooksFields);

inline constexpr auto eventKindNames = std::to_array<std::string_view>({"birth", "death", "collision"});
template <>
inline constexpr Type typeOf<EventKind> = enumType<EventKind>(eventKindNames);

inline constexpr std::array emitterFields{
    field<&Emitter::name>("name", "Unique in the effect, unless empty."),
    field<&Emitter::enabled>("enabled", "False switches it off."),
    field<&Emitter::capacity>("capacity", "", poolSize, "Only an instance's last so many births may live."),
    field<&Emitter::spawn>("spawn", "When particles are born."),
    field<&Emitter::birth>("birth", "How a particle starts."),
    field<&Emitter::motion>("motion", "How it moves."),
    field<&Emitter::look>("look", "How it is drawn."),
    fixed(field<&Emitter::curves>("curves", "", any.items(0, limits::curves),
                                  "Multipliers that follow its time, or a particle's life or speed.")),
    field<&Emitter::space>("space", "Whether its particles are left behind by a moving instance, or go with it."),
    field<&Emitter::bind>("bind", "", any.items(0, limits::bindings),
                          "Values that the host may change for one instance."),
    field<&Emitter::hooks>("hooks", "GLSL that runs after the built-in features."),
    fixed(field<&Emitter::events>("events", "", any.items(0, eventKindNames.size()),
                                  "What the host is told of each particle.")),
};
template <>
inline constexpr Type typeOf<Emitter> = structType<Emitter, checkEmitter>("emitter", emitterFields);

inline constexpr std::array effectFields{
    field<&Effect::schema>("$schema", "Where a text editor finds the JSON Schema."),
    field<&Effect::preview>("preview", "How a viewer shows the effect."),
    field<&Effect::emitters>("emitters", "", any.items(1, limits::emitters), "Kinds of particle, in drawing order."),
};
template <>
inline constexpr Type typeOf<Effect> = structType<Effect, checkEffect>("effect", effectFields);

}  // namespace spindrift::schema
