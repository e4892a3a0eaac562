#include "effect/binding.hpp"

#include "effect/schema.hpp"
#include "effect/text.hpp"

#include <algorithm>
#include <charconv>

namespace spindrift {
namespace {

using namespace schema;

/// A part of an emitter.
struct Part {
    const Type* type;
    void* object;
    Domain domain{};

    Part field(const Field& described) const {
        return {described.type, described.in(object), type->kind == Kind::Struct ? described.domain : domain};
    }
    Part item(std::size_t index) const { return {type->element, const_cast<void*>(type->item(object, index)), domain}; }

    /// What an optional or a variant holds now, since a key names that directly.
    Part held() const {
        if (type->kind == Kind::Optional && type->size(object) == 1) return item(0).held();
        if (type->alternatives.empty()) return *this;
        return {type->alternatives[type->index(object)], const_cast<void*>(type->selected(object)), domain};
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

Result<Part> locate(Emitter& emitter, std::string_view key) {
    Result<Part> part = Part{&emitterType(), &emitter};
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

struct Change {
    BindMode mode;
    ParameterValue value;
    Report report{};

    template <class Number>
    void number(Number& target, int component, const Domain& domain) {
        if (value.length > 1 && component >= value.length) return;
        const double given = value.components[component];
        const auto old = static_cast<double>(target);
        const double result = mode == BindMode::Set ? given : mode == BindMode::Add ? old + given : old * given;
        if (!checkNumber(result, domain, report)) return;
        target = static_cast<Number>(std::is_integral_v<Number> ? result + 0.5 : result);
    }

    void apply(const Part& part) {
        const Type& type = *part.type;
        const bool isNumber = type.kind == Kind::Float || type.kind == Kind::Double || type.kind == Kind::Count;
        if (isNumber && value.length > 1) return report.fail("takes a number, not a vector");
        if (type.kind == Kind::Float) number(as<float>(part.object), 0, part.domain);
        if (type.kind == Kind::Double) number(as<double>(part.object), 0, part.domain);
        if (type.kind == Kind::Count) number(as<std::uint32_t>(part.object), 0, part.domain);
        const std::span components(static_cast<float*>(part.object), type.components);
        for (std::size_t i = 0; i < components.size(); ++i) number(components[i], static_cast<int>(i), part.domain);
        const auto isZero = [](float component) { return component == 0; };
        if (part.domain.nonZero && std::all_of(components.begin(), components.end(), isZero)) report.fail("is zero");
        for (const Field& field : type.fields) apply(part.field(field).held());
    }
};

}  // namespace

void checkBindings(const Emitter& emitter, Report& report) {
    const Report::Scope list(report, "bind");
    for (std::size_t i = 0; i < std::min(emitter.bind.size(), limits::bindings); ++i) {
        const Report::Scope item(report, i);
        const Binding& binding = emitter.bind[i];
        if (binding.parameter.empty()) report.failAt("parameter", "is required");
        const Result<Part> part = locate(const_cast<Emitter&>(emitter), binding.key);
        if (!part) report.failAt("key", quote(binding.key) + " " + part.message(), part.errors().front().code);
    }
}

void applyBinding(Emitter& emitter, const Binding& binding, const ParameterValue& value, Report& report) {
    Change change{binding.mode, value};
    change.apply(*locate(emitter, binding.key));
    if (change.report.errors().empty()) return;
    const Error& first = change.report.errors().front();
    report.failAt(binding.key, "with the parameter " + quote(binding.parameter) + ", " + first.message, first.code);
}

}  // namespace spindrift
