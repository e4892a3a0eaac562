#include "program/editor/stops.hpp"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

Gradient::const_iterator stopAfter(const Gradient& stops, float at) {
    return std::find_if(stops.begin(), stops.end(), [at](const Stop<Color>& stop) { return stop.at > at; });
}

}  // namespace

Gradient readStops(const Property& list) {
    Gradient stops;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Property value = list[i].child("value");
        const bool isColor = value.kind() == Property::Kind::Rgba;
        stops.push_back(
            {static_cast<float>(list[i].child("at").number()),
             isColor ? glm::make_vec4(value.components().data()) : Color(static_cast<float>(value.number())),
             static_cast<Easing>(list[i].child("easing").choice().value_or(0))});
        if (const Property tangents = list[i].child("tangents"); tangents.size() > 0) {
            stops.back().tangents = glm::make_vec2(tangents[0].components().data());
        }
    }
    return stops;
}

void writeStops(const Property& list, const Gradient& stops) {
    while (list.size() > 0) list.erase(list.size() - 1);
    for (const Stop<Color>& stop : stops) {
        const Property written = list.append();
        const Property value = written.child("value");
        written.child("at").setNumber(stop.at);
        if (value.kind() == Property::Kind::Number) value.setNumber(stop.value.x);
        std::copy_n(glm::value_ptr(stop.value), value.components().size(), value.components().begin());
        written.child("easing").choose(static_cast<std::size_t>(stop.easing));
        if (stop.tangents) {
            std::copy_n(glm::value_ptr(*stop.tangents), 2, written.child("tangents").append().components().begin());
        }
    }
}

Color valueAt(const Gradient& stops, float at) {
    Color value{};
    for (int channel = 0; channel < Color::length(); ++channel) {
        std::vector<Stop<float>> curve;
        for (const Stop<Color>& stop : stops)
            curve.push_back({stop.at, stop.value[channel], stop.easing, stop.tangents});
        value[channel] = curveValue(curve, at);
    }
    return value;
}

Gradient straightPieces(const Gradient& stops) {
    constexpr int piecesBetweenStops = 24;
    Gradient line{{0, stops.front().value}, stops.front()};
    for (std::size_t i = 1; i < stops.size(); ++i) {
        for (int piece = 1; piece < piecesBetweenStops && stops[i - 1].at < stops[i].at; ++piece) {
            const float at = glm::mix(stops[i - 1].at, stops[i].at, static_cast<float>(piece) / piecesBetweenStops);
            line.push_back({at, valueAt({stops[i - 1], stops[i]}, at)});
        }
        line.push_back(stops[i]);
    }
    line.push_back({1, stops.back().value});
    return line;
}

glm::vec2 slopesAt(const Gradient& stops, std::size_t index) {
    constexpr float run = 1.0F / 256;
    const Stop<Color>& stop = stops[index];
    if (stop.tangents) return *stop.tangents;
    return {toHundredths((stop.value.x - valueAt(stops, stop.at - run).x) / run),
            toHundredths((valueAt(stops, stop.at + run).x - stop.value.x) / run)};
}

float toHundredths(float number) {
    return std::round(100 * number) / 100 + 0.0F;  // Adding zero turns -0 into 0.
}

std::size_t insertStop(Gradient& stops, float at) {
    const float place = std::clamp(at, 0.0F, 1.0F);
    const auto inserted = stops.insert(stopAfter(stops, place), {place, valueAt(stops, place)});
    return static_cast<std::size_t>(inserted - stops.begin());
}

std::size_t moveStop(Gradient& stops, std::size_t index, float at) {
    stops[index].at = std::clamp(at, 0.0F, 1.0F);
    for (; index > 0 && stops[index].at < stops[index - 1].at; --index) std::swap(stops[index], stops[index - 1]);
    for (; index + 1 < stops.size() && stops[index].at > stops[index + 1].at; ++index) {
        std::swap(stops[index], stops[index + 1]);
    }
    return index;
}

}  // namespace spindrift::samples
