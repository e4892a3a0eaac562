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
    for (const Field& field : part.type->fields) {
        if (field.key != step) continue;
        if (field.bindable) return part.field(field).held();
        return Error{ErrorCode::InvalidValue, "", "is shared by all instances, so no parameter can change it"};
    }
    return Error{ErrorCode::UnknownKey, "", "names nothing that this emitter has"};
}

Result<Part> locate(const Emitter& emitter, std::string_view key) {
    Result<Part> part = Part{&schema::emitterType(), &emitter};
    for (std::size_t at = 0; part && at <= key.size();) {
        const std::size_t end = std::min(key.find_first_of(".[", at), key.size());
        part = follow(*part, key.substr(at, end - at));
        at = end + 1;
    }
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

}  // namespace spindrift
