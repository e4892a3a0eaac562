#include "compiler/value_writer.hpp"

#include <array>
#include <cassert>
#include <functional>
#include <span>

namespace spindrift {
namespace {

using Section = Destination::Section;

constexpr float turnsPerDegree = 1.0F / 360;
constexpr std::array sections{Section::Settings, Section::Extras, Section::Scheduler, Section::Spawn, Section::Bursts};

std::span<std::byte> bytesOf(EmitterValues& values, Section section) {
    if (section == Section::Settings) return std::as_writable_bytes(std::span(&values.settings, 1));
    if (section == Section::Extras) return std::as_writable_bytes(std::span(values.extras));
    if (section == Section::Scheduler) return std::as_writable_bytes(std::span(&values.scheduler, 1));
    if (section == Section::Spawn) return std::as_writable_bytes(std::span(&values.spawn, 1));
    return std::as_writable_bytes(std::span(values.spawn.bursts));
}

bool holds(std::span<const std::byte> bytes, const std::byte* address) {
    return !std::less()(address, bytes.data()) && std::less()(address, bytes.data() + bytes.size());
}

/// Gives the second half of a stop's texel, which shapes the piece that leads to it. Where only one end of that piece
/// has tangents, the other has the slope of the chord.
glm::vec2 shapeOfPiece(const Stop<float>& from, const Stop<float>& to) {
    if (to.easing != Easing::Linear || to.at <= from.at || !(from.tangents || to.tangents)) {
        return {static_cast<float>(to.easing), glsl::noTangent};
    }
    const glm::vec2 chord((to.value - from.value) / (to.at - from.at));
    return {from.tangents.value_or(chord).y, to.tangents.value_or(chord).x};
}

}  // namespace

glm::dvec4 readValue(const void* source, NumberType type, int components) {
    if (type == NumberType::Double) return {*static_cast<const double*>(source), 0, 0, 0};
    if (type == NumberType::Count) return {*static_cast<const std::uint32_t*>(source), 0, 0, 0};
    glm::dvec4 value(0);
    for (int i = 0; i < components; ++i) value[i] = static_cast<const float*>(source)[i];
    return value;
}

void store(EmitterValues& values, const Destination& destination, const glm::dvec4& value) {
    std::byte* target = &bytesOf(values, destination.section)[destination.offset];
    if (destination.type == NumberType::Double) {
        std::memcpy(target, &value.x, sizeof value.x);
    } else if (destination.type == NumberType::Count) {
        const auto count = static_cast<std::uint32_t>(value.x);
        std::memcpy(target, &count, sizeof count);
    } else {
        // Normalising in double precision works for any length that floats can hold.
        glm::vec4 floats(destination.conversion == Conversion::Normalize ? glm::normalize(value) : value);
        if (destination.conversion == Conversion::DegreesToTurns) floats *= turnsPerDegree;
        std::memcpy(target, &floats, destination.components * sizeof(float));
    }
}

void ValueWriter::write(void* target, const void* source, NumberType type, int components, Conversion conversion) {
    const auto* address = static_cast<const std::byte*>(target);
    if (const auto& [bytes, offset] = part_; holds(bytes, address)) {
        void* inExtras = &bytesOf(values_, Section::Extras)[offset + (address - bytes.data())];
        write(inExtras, source, type, components, conversion);
        std::memcpy(target, inExtras, components * sizeof(float));
        return;
    }
    for (const Section section : sections) {
        const std::span<const std::byte> bytes = bytesOf(values_, section);
        if (!holds(bytes, address)) continue;
        const Destination destination{section, static_cast<std::size_t>(address - bytes.data()), type, components,
                                      conversion};
        destinations_.emplace(source, destination);
        return store(values_, destination, readValue(source, type, components));
    }
    assert(false);
}

void ValueWriter::write(float& target, const float& source, Conversion conversion) {
    write(&target, &source, NumberType::Float, 1, conversion);
}

void ValueWriter::write(double& target, const double& source) {
    write(&target, &source, NumberType::Double, 1, Conversion::None);
}

void ValueWriter::write(std::uint32_t& target, const std::uint32_t& source) {
    write(&target, &source, NumberType::Count, 1, Conversion::None);
}

void ValueWriter::write(glm::vec2& target, const glm::vec2& source) {
    write(&target, &source, NumberType::Float, 2, Conversion::None);
}

void ValueWriter::write(glm::vec3& target, const glm::vec3& source, Conversion conversion) {
    write(&target, &source, NumberType::Float, 3, conversion);
}

void ValueWriter::write(glm::vec4& target, const glm::vec4& source) {
    write(&target, &source, NumberType::Float, 4, Conversion::None);
}

void ValueWriter::write(glm::vec2& target, const Range& source, Conversion conversion) {
    write(target.x, source.min, conversion);
    write(target.y, source.max, conversion);
}

glsl::Curve ValueWriter::write(glsl::ValueSettings& target, const Value& source, Conversion conversion) {
    write(target.start, source.start, conversion);
    if (source.end) write(target.end, *source.end, conversion);
    glsl::Curve curve = write(source.overLife);
    curve.hasEnd = source.end.has_value();
    curve.isUniform = isUniform(source.start) && isUniform(source.end.value_or(source.start));
    curve.easing = static_cast<int>(source.easing);
    hasEasing_ |= source.easing != Easing::Linear;
    return curve;
}

glsl::Curve ValueWriter::write(const std::vector<Stop<float>>& stops) {
    const std::uint32_t first = stops.empty() ? 0 : addExtras(stops.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        writeExtra(first + i, 0, &stops[i].at, 1);
        writeExtra(first + i, 1, &stops[i].value, 1);
        const glm::vec2 shape = shapeOfPiece(stops[std::max<std::size_t>(i, 1) - 1], stops[i]);
        std::memcpy(extraWord(first + i, 2), &shape, sizeof shape);
        hasEasing_ |= shape != glm::vec2(glsl::easingLinear, glsl::noTangent);
    }
    return {false, static_cast<int>(first), static_cast<int>(stops.size()), false, glsl::easingLinear};
}

glsl::Curve ValueWriter::write(glsl::ColorSettings& target, const ColorValue& source) {
    write(target.startMin, source.start.min);
    write(target.startMax, source.start.max);
    if (source.end) {
        write(target.endMin, source.end->min);
        write(target.endMax, source.end->max);
    }
    glsl::Curve curve = write(source.overLife);
    curve.hasEnd = source.end.has_value();
    curve.isUniform = isUniform(source.start) && isUniform(source.end.value_or(source.start));
    curve.easing = static_cast<int>(source.easing);
    hasEasing_ |= source.easing != Easing::Linear;
    return curve;
}

glsl::Curve ValueWriter::write(const Gradient& stops) {
    const std::uint32_t first = stops.empty() ? 0 : addExtras(2 * stops.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        writeExtra(first + 2 * i, 0, &stops[i].at, 1);
        writeExtra(first + 2 * i + 1, 0, &stops[i].value, 4);
        values_.extras[first + 2 * i].z = glm::floatBitsToUint(static_cast<float>(stops[i].easing));
        hasEasing_ |= stops[i].easing != Easing::Linear;
    }
    return {false, static_cast<int>(first), static_cast<int>(stops.size()), false, glsl::easingLinear};
}

glsl::Curve ValueWriter::write(const std::vector<Color>& palette) {
    const std::uint32_t first = addExtras(palette.size());
    for (std::size_t i = 0; i < palette.size(); ++i) writeExtra(first + i, 0, &palette[i], 4);
    return {false, static_cast<int>(first), static_cast<int>(palette.size()), false, glsl::easingLinear};
}

std::uint32_t ValueWriter::addExtras(std::size_t texels) {
    const std::size_t first = values_.extras.size();
    values_.extras.resize(first + texels, glsl::Texel(0));
    return static_cast<std::uint32_t>(first);
}

void* ValueWriter::extraWord(std::size_t texel, std::size_t word) const {
    return &bytesOf(values_, Section::Extras)[texel * sizeof(glsl::Texel) + word * sizeof(glsl::uint)];
}

void ValueWriter::writeExtra(std::size_t texel, std::size_t word, const void* source, int components) {
    write(extraWord(texel, word), source, NumberType::Float, components, Conversion::None);
}

std::vector<Destination> ValueWriter::destinationsOf(const void* source) const {
    std::vector<Destination> found;
    for (auto [at, end] = destinations_.equal_range(source); at != end; ++at) found.push_back(at->second);
    return found;
}

}  // namespace spindrift
