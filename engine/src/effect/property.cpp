#include "effect/schema.hpp"

#include <spindrift/property.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace spindrift {

using schema::as;

Property::Property(Effect& effect) : Property(schema::effectType(), &effect, nullptr, nullptr) {}

Property::Property(const schema::Type& type, void* object, const schema::Field* field, const schema::Field* governing)
    : type_(&type), object_(object), field_(field), governing_(governing) {}

Property::Kind Property::kind() const {
    using Own = schema::Kind;
    switch (type_->kind) {
        case Own::Bool:
            return Kind::Flag;
        case Own::Float:
        case Own::Double:
            return Kind::Number;
        case Own::Count:
            return Kind::Count;
        case Own::Text:
            return Kind::Text;
        case Own::Enum:
            return Kind::Enum;
        case Own::Vector:
            return Kind::Vector;
        case Own::Color:
            return Kind::Rgba;
        case Own::Optional:
            return Kind::Optional;
        case Own::List:
            return Kind::List;
        case Own::Variant:
        case Own::Keywords:
            return Kind::Variant;
        case Own::Between:
            return Kind::MinMax;
        case Own::Animated:
            return Kind::Animated;
        case Own::Stop:
            return Kind::Stop;
        case Own::Asset:
            return Kind::File;
        case Own::Struct:
            break;
    }
    return Kind::Group;
}

std::string_view Property::key() const {
    return field_ != nullptr ? field_->key : "";
}

std::string_view Property::help() const {
    return field_ != nullptr ? field_->help : "";
}

std::string_view Property::unit() const {
    return governing_ != nullptr ? governing_->unit : "";
}

const schema::Domain& Property::domain() const {
    return governing_ != nullptr ? governing_->domain : schema::any;
}

double Property::least() const {
    return domain().min.value;
}

double Property::greatest() const {
    return domain().max.value;
}

bool Property::allows(double number) const {
    Report report;
    // A float is judged as it would be stored: 0.01F is less than 0.01, and must pass that bound.
    return type_->kind == schema::Kind::Float && std::abs(number) <= std::numeric_limits<float>::max()
               ? checkNumber(static_cast<float>(number), domain(), report)
               : checkNumber(number, domain(), report);
}

bool Property::flag() const {
    assert(kind() == Kind::Flag);
    return as<bool>(object_);
}

void Property::setFlag(bool flag) const {
    assert(kind() == Kind::Flag);
    as<bool>(object_) = flag;
}

double Property::number() const {
    assert(kind() == Kind::Number || kind() == Kind::Count);
    if (kind() == Kind::Count) return as<std::uint32_t>(object_);
    return type_->kind == schema::Kind::Float ? as<float>(object_) : as<double>(object_);
}

void Property::setNumber(double number) const {
    assert(kind() == Kind::Number || kind() == Kind::Count);
    constexpr double greatestCount = std::numeric_limits<std::uint32_t>::max();
    if (type_->kind == schema::Kind::Float) as<float>(object_) = static_cast<float>(number);
    if (type_->kind == schema::Kind::Double) as<double>(object_) = number;
    if (kind() == Kind::Count)
        as<std::uint32_t>(object_) =
            static_cast<std::uint32_t>(std::round(std::fmin(std::fmax(number, 0), greatestCount)));
}

const std::string& Property::text() const {
    assert(kind() == Kind::Text || kind() == Kind::File);
    return as<std::string>(kind() == Kind::File ? type_->fields[0].in(object_) : object_);
}

void Property::setText(std::string text) const {
    if (text == this->text()) return;
    const_cast<std::string&>(this->text()) = std::move(text);
    if (kind() == Kind::File) type_->attach(object_, nullptr);
}

std::span<float> Property::components() const {
    return {static_cast<float*>(object_), type_->components};
}

std::vector<std::string_view> Property::choices() const {
    std::vector<std::string_view> names(type_->names.begin(), type_->names.end());
    for (const schema::Preset& preset : type_->presets) names.push_back(preset.name);
    for (const schema::Type* alternative : type_->alternatives)
        names.push_back(alternative->name.empty() ? "range" : alternative->name);
    return names;
}

std::optional<std::size_t> Property::choice() const {
    if (type_->index != nullptr) return type_->index(object_);
    for (std::size_t i = 0; i < type_->presets.size(); ++i) {
        if (type_->presets[i].matches(object_)) return i;
    }
    return {};
}

void Property::choose(std::size_t index) const {
    assert(index < choices().size());
    if (type_->select == nullptr) return type_->presets[index].apply(object_);
    type_->select(object_, index);
}

std::size_t Property::size() const {
    if (type_->element != nullptr) return type_->size(object_);
    return kind() == Kind::Variant ? 1 : kind() == Kind::File ? 0 : type_->fields.size();
}

Property Property::operator[](std::size_t index) const {
    assert(index < size());
    if (type_->element != nullptr)
        return {*type_->element, const_cast<void*>(type_->item(object_, index)), nullptr, governing_};
    if (kind() == Kind::Variant) {
        return {*type_->alternatives[type_->index(object_)], const_cast<void*>(type_->selected(object_)), nullptr,
                governing_};
    }
    const schema::Field& field = type_->fields[index];
    const bool governs = kind() == Kind::Group || (kind() == Kind::Stop && index != 1);
    return {*field.type, field.in(object_), &field, governs ? &field : governing_};
}

Property Property::child(std::string_view key) const {
    const auto hasKey = [key](const schema::Field& field) { return field.key == key; };
    const auto found = std::find_if(type_->fields.begin(), type_->fields.end(), hasKey);
    return (*this)[static_cast<std::size_t>(found - type_->fields.begin())];
}

bool Property::isDefault(std::size_t index) const {
    assert(kind() == Kind::Group && index < size());
    const schema::Field& field = type_->fields[index];
    return field.type->equal(field.in(object_), field.in(type_->makeDefault().get()));
}

std::size_t Property::leastSize() const {
    return domain().minItems;
}

std::size_t Property::greatestSize() const {
    assert(kind() == Kind::List);
    // A curve over life shares the domain of its value, which says nothing of lists.
    const bool isCurve = type_->element->kind == schema::Kind::Stop;
    return isCurve ? std::min(domain().maxItems, limits::stops) : domain().maxItems;
}

Property Property::append() const {
    assert(type_->element != nullptr);
    return {*type_->element, type_->append(object_), nullptr, governing_};
}

void Property::erase(std::size_t index) const {
    assert(type_->element != nullptr && index < size());
    type_->erase(object_, index);
}

}  // namespace spindrift
