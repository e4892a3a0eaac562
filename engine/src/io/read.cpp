#include "io/read.hpp"

#include "effect/schema.hpp"
#include "effect/text.hpp"
#include "io/color_text.hpp"
#include "io/keys.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace spindrift::io {
namespace {

using schema::as;
using schema::Field;
using schema::Kind;
using schema::Type;

/// Says where a JSON value is to be stored. The object starts at its default, and stays so if the value cannot be read.
struct Target {
    const Type& type;
    void* object;
    const schema::Domain& domain;

    Target part(const Field& field) const {
        return {*field.type, field.in(object), type.kind == Kind::Struct ? field.domain : domain};
    }
    Target appended() const { return {*type.element, type.append(object), domain}; }
    Target selected(std::size_t index) const { return {*type.alternatives[index], type.select(object, index), domain}; }
};

template <class Items, class Name>
std::vector<std::string_view> namesOf(const Items& items, Name name) {
    std::vector<std::string_view> names;
    for (const auto& item : items) names.push_back(std::invoke(name, item));
    return names;
}

/// Describes, for an error message, how a single value of this type is written.
std::string formOf(const Type& type) {
    if (type.kind == Kind::Color) return R"(a colour ("#rrggbb", "#rrggbbaa", [r, g, b] or [r, g, b, a]))";
    return type.kind == Kind::Vector ? "an array of " + std::to_string(type.components) + " numbers" : "a number";
}

class Reader {
public:
    Reader(const AssetSource& assets, Report& report) : assets_(assets), report_(report) {}

    /// `extraKey` is a key that the caller has already read, and that must not be reported as unknown.
    void readStruct(const Json& json, const Target& target, std::string_view extraKey = {}) {
        if (!expect(json.is_object(), json, "an object")) return;
        std::vector<std::string_view> keys = namesOf(target.type.fields, &Field::key);
        if (!extraKey.empty()) keys.push_back(extraKey);
        checkKeys(json, keys, report_);
        for (const Field& field : target.type.fields) readMember(json, target, field);
    }

private:
    void read(const Json& json, const Target& target) {
        if (report_.full()) return;
        switch (target.type.kind) {
            case Kind::Bool:
                if (expect(json.is_boolean(), json, "true or false")) as<bool>(target.object) = json.get<bool>();
                return;
            case Kind::Float:
                return readFloat(json, as<float>(target.object), target.domain);
            case Kind::Double:
                if (expect(json.is_number(), json, "a number")) as<double>(target.object) = json.get<double>();
                return;
            case Kind::Count:
                return readCount(json, target);
            case Kind::Text:
                if (expect(json.is_string(), json, "a string") && schema::checkText(textOf(json), report_))
                    as<std::string>(target.object) = textOf(json);
                return;
            case Kind::Enum:
                if (const auto index = matchName(json, target.type.names, report_))
                    target.type.select(target.object, *index);
                return;
            case Kind::Vector:
                return readComponents(json, target, target.type.components);
            case Kind::Color:
                return readColor(json, target);
            case Kind::Struct:
                if (target.type.presets.empty() || json.is_object()) return readStruct(json, target);
                return readPreset(json, target);
            case Kind::Optional:
                return read(json, target.appended());
            case Kind::List:
                return readList(json, target);
            case Kind::Variant:
                return readVariant(json, target);
            case Kind::Keywords:
                return readKeywords(json, target);
            case Kind::Between:
                return readBetween(json, target);
            case Kind::Animated:
                return readAnimated(json, target);
            case Kind::Stop:
                return readStop(json, target);
            case Kind::Asset:
                return readAsset(json, target);
        }
    }

    bool expect(bool holds, const Json& json, std::string_view form) {
        if (!holds) refuseForm(json, form, report_);
        return holds;
    }

    void readMember(const Json& json, const Target& owner, const Field& field) {
        const Report::Scope scope(report_, field.key);
        if (const Json* member = findMember(json, field.key)) read(*member, owner.part(field));
    }

    // These two check the range of a number that its field cannot store, because validation would never see that
    // number.
    void readFloat(const Json& json, float& value, const schema::Domain& domain) {
        if (!expect(json.is_number(), json, "a number")) return;
        const auto narrowed = static_cast<float>(json.get<double>());
        if (std::isfinite(narrowed) || checkNumber(json.get<double>(), domain, report_)) value = narrowed;
    }

    void readCount(const Json& json, const Target& target) {
        const bool whole = json.is_number() && json.get<double>() == std::floor(json.get<double>());
        if (expect(whole, json, "a whole number") && checkNumber(json.get<double>(), target.domain, report_)) {
            as<std::uint32_t>(target.object) = static_cast<std::uint32_t>(json.get<double>());
        }
    }

    void readComponents(const Json& json, const Target& target, std::size_t minComponents) {
        const std::size_t count = json.is_array() ? json.size() : 0;
        if (!expect(count >= minComponents && count <= target.type.components, json, formOf(target.type))) return;
        for (std::size_t i = 0; i < count; ++i) {
            const Report::Scope scope(report_, i);
            readFloat(json[i], static_cast<float*>(target.object)[i], target.domain);
        }
    }

    void readColor(const Json& json, const Target& target) {
        const std::optional<Color> hex = parseHexColor(textOf(json));
        as<Color>(target.object) = hex.value_or(Color(1));
        if (!hex) readComponents(json, target, 3);
    }

    void readPreset(const Json& json, const Target& target) {
        const auto index = matchName(json, namesOf(target.type.presets, &schema::Preset::name), report_, "an object");
        if (index) target.type.presets[*index].apply(target.object);
    }

    void readList(const Json& json, const Target& target) {
        if (!expect(json.is_array(), json, "an array")) return;
        if (!checkLength(json.size(), target.domain, report_)) return;
        for (std::size_t i = 0; i < json.size(); ++i) {
            const Report::Scope scope(report_, i);
            read(json[i], target.appended());
        }
    }

    std::optional<std::size_t> readTag(const Json& json, const Type& type) {
        const Json* tag = findMember(json, tagKey);
        if (tag == nullptr && !type.tagRequired) return 0;
        const Report::Scope scope(report_, tagKey);
        if (tag != nullptr) return matchName(*tag, namesOf(type.alternatives, &Type::name), report_);
        report_.fail("is required, and can be " + listNames(namesOf(type.alternatives, &Type::name)));
        return std::nullopt;
    }

    void readVariant(const Json& json, const Target& target) {
        if (!expect(json.is_object(), json, "an object with a \"type\"")) return;
        if (const auto index = readTag(json, target.type)) readStruct(json, target.selected(*index), tagKey);
    }

    void readKeywords(const Json& json, const Target& target) {
        if (json.is_number() || json.is_object()) return read(json, target.selected(0));
        const auto keywords = namesOf(target.type.alternatives.subspan(1), &Type::name);
        if (const auto index = matchName(json, keywords, report_, "a number, {min, max}")) target.selected(*index + 1);
    }

    void readEnds(const Json& json, const Target& range) {
        for (const Field& end : range.type.fields) {
            if (findMember(json, end.key) == nullptr)
                report_.failAt(end.key, "is required: a range has both min and max");
            readMember(json, range, end);
        }
    }

    void readBetween(const Json& json, const Target& target) {
        const std::string forms = formOf(*target.type.fields[0].type) + " or {min, max}";
        if (json.is_array() && target.type.fields[0].type->kind == Kind::Float) {
            refuseForm(json, forms, report_);
        } else if (!json.is_object()) {
            const std::size_t errors = report_.errors().size();
            read(json, target.part(target.type.fields[0]));
            if (report_.errors().size() == errors) read(json, target.part(target.type.fields[1]));
        } else if (findMember(json, "start") != nullptr || findMember(json, "end") != nullptr ||
                   findMember(json, "overLife") != nullptr) {
            report_.fail("is drawn once and cannot change over life, so it takes only " + forms);
        } else {
            checkKeys(json, namesOf(target.type.fields, &Field::key), report_);
            readEnds(json, target);
        }
    }

    void readAnimated(const Json& json, const Target& target) {
        const Target start = target.part(target.type.fields[0]);
        // The file gives a value whole, so an end that it has by default does not stay.
        const Target lastEnd = target.part(target.type.fields[1]);
        lastEnd.type.erase(lastEnd.object, 0);
        if (!json.is_object()) return read(json, start);

        std::vector<std::string_view> keys = namesOf(target.type.fields, &Field::key);
        for (const Field& end : start.type.fields) keys.push_back(end.key);
        checkKeys(json, keys, report_);

        const auto has = [&json](std::string_view key) { return findMember(json, key) != nullptr; };
        if (has("min") || has("max")) {
            if (has("start") || has("end")) return report_.fail("takes {min, max} or {start, end}, not both");
            readEnds(json, start);
        } else if (!has("start")) {
            if (has("end")) return report_.failAt("start", "is required with an end");
            if (json.empty()) return report_.fail("needs min and max, start and end, or overLife");
            setToOne(start);
        }
        for (const Field& field : target.type.fields) readMember(json, target, field);
    }

    static void setToOne(const Target& range) {
        for (const Field& end : range.type.fields) {
            std::fill_n(static_cast<float*>(end.in(range.object)), std::max<std::size_t>(end.type->components, 1),
                        1.0F);
        }
    }

    void readStop(const Json& json, const Target& target) {
        if (!expect(json.is_array() && (json.size() == 2 || json.size() == 3), json,
                    "a stop, [at, value], with an easing or [in, out] as an optional third item"))
            return;
        for (std::size_t i = 0; i < json.size(); ++i) {
            const Report::Scope scope(report_, i);
            read(json[i], target.part(target.type.fields[i == 2 && json[i].is_array() ? 3 : i]));
        }
    }

    void readAsset(const Json& json, const Target& target) {
        if (!expect(json.is_string(), json, "the name of a file") || !schema::checkText(textOf(json), report_)) return;
        read(json, target.part(target.type.fields[0]));
        const auto loaded = assets_(target.type.name, textOf(json));
        if (loaded) target.type.attach(target.object, *loaded);
        for (const Error& error : loaded.errors()) report_.fail(quote(textOf(json)) + ": " + error.message, error.code);
    }

    const AssetSource& assets_;
    Report& report_;
};

}  // namespace

Effect effectFrom(const Json& document, const AssetSource& assets, Report& report) {
    Effect effect;
    Reader(assets, report).readStruct(document, {schema::effectType(), &effect, schema::any}, versionKey);
    return effect;
}

}  // namespace spindrift::io
