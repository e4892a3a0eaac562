#include "effect/binding.hpp"

#include "effect/text.hpp"

#include <algorithm>
#include <charconv>

namespace spindrift {
namespace {

using schema::Domain;
using schema::Field;
using schema::Kind;
using schema::Type;

/// A part of an emitter.
struct Part {
    const Type* type;
    const void* object;
    Domain domain{};

    Part field(const Field& described) const {
        return {described.type, described.in(object), type->kind == Kind::Struct ? described.domain : domain};
    }
    Part item(std::size_t index) const { return {type->element, type->item(object, index), domain}; }

    /// What an optional or a variant holds now, since a key names that directly.
    Part held() const {
        if (type->kind == Kind::Optional && type->size(object) == 1) return item(0).held();
        if (type->alternatives.empty()) return *this;
        return {type->alternatives[type->index(object)], type->selected(object), domain};
    }
};

Result<Part> follow(const Part& part, std::string_view step) {
    if (part.type->kind == Kind::List) {
        std::size_t index = 0;
        const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), index);
        if (error == std::errc() && step.substr(end - step.data()) == "]" && index < part.type->size(part.object)) {
            return part.item(index).held();
        }
    }
    // A value with no end is written as its start alone.
    const std::span<const Field> fields = part.type->fields;
    if (part.type->kind == Kind::Animated && (step == "min" || step == "max") &&
        part.field(fields[1]).held().type->kind == Kind::Optional) {
        return follow(part.field(fields[0]), step);
    }
    for (const Field& field : fields) {
        if (field.key != step) continue;
        if (field.bindable) return part.field(field).held();
        return Error{ErrorCode::InvalidValue, "", "is shared by all instances, so no parameter can change it"};
    }
    return Error{ErrorCode::UnknownKey, "", "names nothing that this emitter has"};
}

Result<Part> walk(const Emitter& emitter, std::string_view key) {
    Result<Part> part = Part{&schema::emitterType(), &emitter};
    for (std::size_t at = 0; part && at <= key.size();) {
        const std::size_t end = std::min(key.find_first_of(".[", at), key.size());
        part = follow(*part, key.substr(at, end - at));
        at = end + 1;
    }
    return part;
}

Result<Part> locate(const Emitter& emitter, std::string_view key) {
    Result<Part> part = walk(emitter, key);
    if (!part) return part;
    constexpr std::array numeric{Kind::Float, Kind::Double,  Kind::Count,   Kind::Vector,
                                 Kind::Color, Kind::Between, Kind::Animated};
    if (std::find(numeric.begin(), numeric.end(), part->type->kind) != numeric.end()) return part;
    return Error{ErrorCode::InvalidValue, "", "is not a number, a vector or a colour that this emitter has"};
}

/// A curve's list has no fields, so its stops are reached only by a key that names them.
void addLeaves(const Part& part, std::vector<Leaf>& leaves) {
    const Kind kind = part.type->kind;
    if (kind == Kind::Float || kind == Kind::Double || kind == Kind::Count || part.type->components > 0) {
        leaves.push_back({part.type, part.object, part.domain});
    }
    for (const Field& field : part.type->fields) addLeaves(part.field(field).held(), leaves);
}

}  // namespace

void checkBindings(const Emitter& emitter, Report& report) {
    const Report::Scope list(report, "bind");
    for (std::size_t i = 0; i < std::min(emitter.bind.size(), limits::bindings); ++i) {
        const Report::Scope item(report, i);
        const Binding& binding = emitter.bind[i];
        if (binding.parameter.empty()) report.failAt("parameter", "is required");
        const Result<Part> part = locate(emitter, binding.key);
        if (!part) report.failAt("key", quote(binding.key) + " " + part.message(), part.errors().front().code);
    }
}

std::vector<Leaf> leavesOf(const Emitter& emitter, const Binding& binding) {
    std::vector<Leaf> leaves;
    addLeaves(*locate(emitter, binding.key), leaves);
    return leaves;
}

std::optional<OrderedPair> orderedPairOf(const Emitter& emitter, const Binding& binding) {
    using Keys = std::pair<std::string_view, std::string_view>;
    const std::size_t dot = binding.key.rfind('.');
    if (dot == std::string::npos) return {};
    const std::string_view key = binding.key;
    const Part owner = *walk(emitter, key.substr(0, dot));
    const bool isRange = owner.type->kind == Kind::Between || owner.type->kind == Kind::Animated;
    const auto [lowerKey, upperKey] = isRange ? Keys("min", "max") : Keys("innerRadius", "radius");
    if (key.substr(dot + 1) != lowerKey && key.substr(dot + 1) != upperKey) return {};

    const Result<Part> lower = follow(owner, lowerKey);
    const Result<Part> upper = follow(owner, upperKey);
    // The line between two colours may run either way.
    if (!lower || !upper || lower->type->kind == Kind::Color) return {};
    return OrderedPair{
        {lower->type, lower->object, lower->domain}, {upper->type, upper->object, upper->domain}, lowerKey, upperKey};
}

}  // namespace spindrift
