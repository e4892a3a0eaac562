#pragma once

#include <spindrift/engine.hpp>

#include <emscripten/val.h>

// These turn the plain objects of spindrift.d.ts into the engine's structs. A member that is missing keeps its default.
namespace spindrift::samples {

/// Reads a number, a boolean, or an array with as many numbers as the glm type has.
template <class T>
T fromJs(const emscripten::val& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value.isTrue();
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(
            static_cast<std::conditional_t<std::is_integral_v<T>, std::int64_t, T>>(value.as<double>()));
    } else if constexpr (std::is_same_v<T, glm::mat4>) {
        glm::mat4 matrix(1);
        emscripten::val(emscripten::typed_memory_view(16, &matrix[0][0])).call<void>("set", value);
        return matrix;
    } else {
        T vector{};
        for (int i = 0; i < T::length(); ++i) vector[i] = fromJs<typename T::value_type>(value[i]);
        return vector;
    }
}

/// A handle is one number in JavaScript.
template <class Handle>
Handle handleFromJs(double number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return {static_cast<std::uint32_t>(bits >> 32U), static_cast<std::uint32_t>(bits)};
}

template <class Tag>
emscripten::val toJs(const Handle<Tag>& handle) {
    return emscripten::val(static_cast<double>(std::uint64_t{handle.slot} << 32U | handle.generation));
}

/// A number that is missing is undefined.
template <class Number>
emscripten::val toJs(const std::optional<Number>& number) {
    return number ? emscripten::val(*number) : emscripten::val::undefined();
}

emscripten::val toJs(const glm::vec3& vector);
emscripten::val toJs(const glm::mat4& matrix);
emscripten::val toJs(const Event& event);
emscripten::val toJs(const Particle& particle);
emscripten::val toJs(const Statistics& statistics);

template <class Item>
emscripten::val toJs(const std::vector<Item>& items) {
    emscripten::val array = emscripten::val::array();
    for (const Item& item : items) array.call<void>("push", toJs(item));
    return array;
}

EngineOptions engineOptionsFromJs(const emscripten::val& object);
PlayOptions playOptionsFromJs(const emscripten::val& object);
LevelOfDetail levelOfDetailFromJs(const emscripten::val& object);
BurstRequest burstRequestFromJs(const emscripten::val& object);
View viewFromJs(const emscripten::val& object);

}  // namespace spindrift::samples
