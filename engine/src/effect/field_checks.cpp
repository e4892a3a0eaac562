#include "effect/field_checks.hpp"

#include "effect/schema.hpp"

#include <algorithm>
#include <cstdint>

// Paths follow the shortest form that a value has in a file, so that they name keys which the user wrote.
namespace spindrift::schema {
namespace {

void check(const Type& type, const void* object, const Domain& domain, Report& report);

void checkField(const Field& field, const void* owner, const Domain& domain, Report& report) {
    const Report::Scope scope(report, field.key);
    check(*field.type, field.in(owner), domain, report);
}

void checkVector(std::span<const float> components, const Domain& domain, Report& report) {
    for (std::size_t i = 0; i < components.size(); ++i) {
        const Report::Scope scope(report, i);
        checkNumber(components[i], domain, report);
    }
    if (domain.nonZero && std::all_of(components.begin(), components.end(), [](float x) { return x == 0; })) {
        report.fail("must not be zero, as it gives a direction");
    }
}

void checkList(const Type& type, const void* object, const Domain& domain, Report& report) {
    if (!checkLength(type.size(object), domain, report)) return;
    for (std::size_t i = 0; i < type.size(object); ++i) {
        const Report::Scope scope(report, i);
        check(*type.element, type.item(object, i), domain, report);
    }
}

void checkBetween(const Type& type, const void* object, const Domain& domain, Report& report) {
    const Field& min = type.fields[0];
    const Field& max = type.fields[1];
    if (min.type->equal(min.in(object), max.in(object))) return check(*min.type, min.in(object), domain, report);
    checkField(min, object, domain, report);
    checkField(max, object, domain, report);
}

void checkAnimated(const Type& type, const void* object, const Domain& domain, Report& report) {
    const Field& start = type.fields[0];
    const Field& end = type.fields[1];
    if (end.type->size(end.in(object)) == 0) {
        check(*start.type, start.in(object), domain, report);
    } else {
        checkField(start, object, domain, report);
        checkField(end, object, domain, report);
    }
    checkField(type.fields[2], object, domain.items(0, limits::stops), report);
    checkField(type.fields[3], object, any, report);
}

void checkStop(const Type& type, const void* object, const Domain& domain, Report& report) {
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
        const Field& field = type.fields[i];
        // An easing and tangents share the third place.
        const Report::Scope scope(report, std::min<std::size_t>(i, 2));
        check(*field.type, field.in(object), i == 1 ? domain : field.domain, report);
    }
}

void checkParts(const Type& type, const void* object, const Domain& domain, Report& report) {
    switch (type.kind) {
        case Kind::Bool:
        case Kind::Asset:
            break;
        case Kind::Text:
            checkText(as<std::string>(object), report);
            break;
        case Kind::Float:
            checkNumber(as<float>(object), domain, report);
            break;
        case Kind::Double:
            checkNumber(as<double>(object), domain, report);
            break;
        case Kind::Count:
            checkNumber(static_cast<double>(as<std::uint32_t>(object)), domain, report);
            break;
        case Kind::Enum:
            if (type.index(object) >= type.names.size()) report.fail("is none of the enumerators");
            break;
        case Kind::Vector:
        case Kind::Color:
            return checkVector(floatsOf(type, object), domain, report);
        case Kind::Struct:
            for (const Field& field : type.fields) checkField(field, object, field.domain, report);
            break;
        case Kind::Optional:
            if (type.size(object) > 0) check(*type.element, type.item(object, 0), domain, report);
            break;
        case Kind::List:
            return checkList(type, object, domain, report);
        case Kind::Variant:
        case Kind::Keywords:
            return check(*type.alternatives[type.index(object)], type.selected(object), domain, report);
        case Kind::Between:
            return checkBetween(type, object, domain, report);
        case Kind::Animated:
            return checkAnimated(type, object, domain, report);
        case Kind::Stop:
            return checkStop(type, object, domain, report);
    }
}

void check(const Type& type, const void* object, const Domain& domain, Report& report) {
    if (report.full()) return;
    checkParts(type, object, domain, report);
    type.rule(object, report);
}

}  // namespace

void checkFields(const Effect& effect, Report& report) {
    check(effectType(), &effect, any, report);
}

}  // namespace spindrift::schema
