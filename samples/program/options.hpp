#pragma once

#include "scene/scene.hpp"

#include <spindrift/limits.hpp>

#include <CLI/CLI.hpp>
#include <glm/vec2.hpp>

#include <charconv>
#include <cstdint>
#include <limits>
#include <set>
#include <sstream>

// This file parses the kinds of value that an option can take. CLI11 is slow to compile, so only main.cpp includes it.
namespace spindrift::samples {

inline constexpr int maxSide = 16384;

/// Reads a decimal number. CLI11's own conversions would let NaN through a range, and take 010 for 8.
template <class T>
T parseNumber(const std::string& option, const std::string& text, T low, T high) {
    T value{};
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    if (failure == std::errc() && stop == end && value >= low && value <= high) return value;
    std::ostringstream message;
    message << '"' << text << "\" is not a " << (std::is_integral_v<T> ? "whole " : "") << "number from " << low
            << " to " << high;
    throw CLI::ValidationError(option, message.str());
}

template <class T, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, T low, T high,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) { target = parseNumber(name, text, low, high); };
    CLI::Option* option = command.add_option_function<std::string>(name, store, help);
    if constexpr (std::is_arithmetic_v<Target>) option->default_str(CLI::detail::to_string(target));
    return option->type_name(std::is_integral_v<T> ? "N" : "NUMBER");
}

/// The names are in the order of the enumerators, and the first is the default.
template <class Enum>
void addChoice(CLI::App& command, const std::string& name, Enum& target, const std::vector<std::string>& names,
               const std::string& help) {
    const auto store = [names, &target](const std::string& text) {
        target = static_cast<Enum>(std::find(names.begin(), names.end(), text) - names.begin());
    };
    command.add_option_function<std::string>(name, store, help)
        ->check(CLI::IsMember(names))
        ->type_name("NAME")
        ->default_str(names[0]);
}

inline void addSize(CLI::App& command, glm::ivec2& size, const std::string& help) {
    const auto store = [&size](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        if (cross == std::string::npos) throw CLI::ValidationError("--size", '"' + text + "\" is not WIDTHxHEIGHT");
        size = {parseNumber("--size", text.substr(0, cross), 1, maxSide),
                parseNumber("--size", text.substr(cross + 1), 1, maxSide)};
    };
    command.add_option_function<std::string>("--size", store, help)
        ->type_name("WxH")
        ->default_str(std::to_string(size.x) + "x" + std::to_string(size.y));
}

template <class T>
std::vector<T> parseList(const std::string& option, const std::string& text, T low, T high) {
    std::vector<T> numbers;
    std::istringstream list(text + ',');
    for (std::string item; std::getline(list, item, ',');) numbers.push_back(parseNumber(option, item, low, high));
    return numbers;
}

inline void addParameters(CLI::App& command, Parameters& parameters) {
    const auto store = [&parameters](const std::vector<std::string>& texts) {
        constexpr float most = std::numeric_limits<float>::max();
        for (const std::string& text : texts) {
            const std::size_t equals = text.rfind('=');
            if (equals == std::string::npos) throw CLI::ValidationError("--set", '"' + text + "\" is not NAME=VALUE");
            const auto value = parameterFrom(parseList("--set", text.substr(equals + 1), -most, most));
            if (!value) throw CLI::ValidationError("--set", '"' + text + "\" has more than 4 numbers");
            parameters[text.substr(0, equals)] = value;
        }
    };
    command.add_option_function<std::vector<std::string>>("--set", store, "Gives a bound parameter 1 to 4 numbers")
        ->type_name("NAME=X,...")
        ->allow_extra_args(false);
}

inline void addCounts(CLI::App& command, const std::string& name, std::set<std::uint32_t>& counts,
                      const std::string& help) {
    const auto store = [name, &counts](const std::string& text) {
        const std::vector<std::uint32_t> given = parseList(name, text, 1U, limits::particlesPerEmitter);
        counts = {given.begin(), given.end()};
    };
    command.add_option_function<std::string>(name, store, help)
        ->type_name("N,...")
        ->default_str(CLI::detail::join(counts));
}

}  // namespace spindrift::samples
