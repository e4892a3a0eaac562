#pragma once

#include "compiler/emitter_values.hpp"

#include <spindrift/value.hpp>

#include <map>
#include <span>

namespace spindrift {

/// Reads a number or a vector of the description.
glm::dvec4 readValue(const void* source, NumberType type, int components);

/// Copies numbers from an emitter's description to its values, and remembers where each one went. That is how bindings
/// are resolved, with no code for any particular key. So a source must be the description's own member, not a copy.
class ValueWriter {
public:
    ValueWriter(EmitterValues& values, bool hasBindings) : values_(values), hasBindings_(hasBindings) {}

    /// Whether any curve so far has an easing or tangents.
    bool hasEasing() const { return hasEasing_; }

    /// Whether a range is a single value, and no parameter can make it anything else.
    bool isUniform(const auto& range) const { return !hasBindings_ && range.min == range.max; }

    /// The target lies within the values, and has the same form as the source.
    void write(void* target, const void* source, NumberType type, int components, Conversion conversion);
    void write(float& target, const float& source, Conversion conversion = Conversion::None);
    void write(double& target, const double& source);
    void write(std::uint32_t& target, const std::uint32_t& source);
    void write(glm::vec2& target, const glm::vec2& source);
    void write(glm::vec3& target, const glm::vec3& source, Conversion conversion = Conversion::None);
    void write(glm::vec4& target, const glm::vec4& source);
    void write(glm::vec2& target, const Range& source, Conversion conversion = Conversion::None);

    // These put any stops among the extras, and give the curve's descriptor.
    glsl::Curve write(glsl::ValueSettings& target, const Value& source, Conversion conversion = Conversion::None);
    glsl::Curve write(glsl::ColorSettings& target, const ColorValue& source);
    glsl::Curve write(const std::vector<Stop<float>>& stops);
    glsl::Curve write(const Gradient& stops);
    glsl::Curve write(const std::vector<Color>& palette);

    /// Appends a struct to the extras, and gives its texel. `fill` may make the struct's members targets of `write`.
    template <class Part>
    std::uint32_t addPart(const auto& fill) {
        const std::uint32_t first = addExtras((sizeof(Part) + sizeof(glsl::Texel) - 1) / sizeof(glsl::Texel));
        fillPart<Part>(first, fill);
        return first;
    }
    /// Does the same in extras that are there already.
    template <class Part>
    void fillPart(std::uint32_t texel, const auto& fill) {
        Part part{};
        part_ = {std::as_writable_bytes(std::span(&part, 1)), texel * sizeof(glsl::Texel)};
        fill(part);
        std::memcpy(extraWord(texel), &part, sizeof part);
        part_ = {};
    }

    /// Appends texels of zeros to the extras, and gives the index of the first.
    std::uint32_t addExtras(std::size_t texels);
    /// Gives the address of a word that is counted from a texel of the extras. It lasts until they next grow.
    void* extraWord(std::size_t texel, std::size_t word = 0) const;

    std::vector<Destination> destinationsOf(const void* source) const;

    void setMeaning(const void* source, Meaning meaning) { meanings_[source] = meaning; }
    Meaning meaningOf(const void* source) const {
        return meanings_.contains(source) ? meanings_.at(source) : Meaning::Plain;
    }

private:
    void writeExtra(std::size_t texel, std::size_t word, const void* source, int components);

    EmitterValues& values_;
    bool hasBindings_;
    bool hasEasing_ = false;
    /// The extras may move while a part is being filled, so it lies elsewhere until it goes to this offset in them.
    std::pair<std::span<std::byte>, std::size_t> part_{};
    std::multimap<const void*, Destination> destinations_;
    std::map<const void*, Meaning> meanings_;
};

}  // namespace spindrift
