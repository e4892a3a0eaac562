#include "program/editor/properties.hpp"

#include "program/editor/stops.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <sstream>

namespace spindrift::samples {
namespace {

void collectFiles(const Property& property, const std::string& path, std::vector<NamedFile>& files) {
    if (property.kind() == Property::Kind::File) files.push_back({property, path});
    for (std::size_t i = 0; i < property.size(); ++i) collectFiles(property[i], childPath(property, path, i), files);
}

void setToTypicalValue(const Property& number) {
    number.setNumber(std::clamp(number.unit() == "degrees" ? 45.0 : 1.0, number.least(), number.greatest()));
}

}  // namespace

std::string childPath(const Property& parent, const std::string& path, std::size_t index) {
    if (parent.kind() == Property::Kind::List) return path + "[" + std::to_string(index) + "]";
    const std::string key(parent[index].key());
    return path.empty() || key.empty() ? path + key : path + "." + key;
}

bool hasErrorAt(const Errors& errors, const std::string& path) {
    return std::any_of(errors.begin(), errors.end(), [&](const Error& error) {
        return error.path == path || error.path.starts_with(path + ".") || error.path.starts_with(path + "[");
    });
}

std::vector<NamedFile> filesIn(Effect& effect) {
    std::vector<NamedFile> files;
    collectFiles(Property(effect), {}, files);
    return files;
}

void copyValue(const Property& from, const Property& to) {
    if (from.kind() == Property::Kind::Number) to.setNumber(from.number());
    std::copy(from.components().begin(), from.components().end(), to.components().begin());
    for (std::size_t i = 0; i < from.size(); ++i) copyValue(from[i], to[i]);
}

void keepInOrder(const Property& range, std::size_t changedEnd) {
    const Property changed = range[changedEnd];
    const Property other = range[1 - changedEnd];
    const auto pushed = [changedEnd](auto end, auto by) {
        return changedEnd == 0 ? std::max(end, by) : std::min(end, by);
    };
    if (other.kind() == Property::Kind::Number) other.setNumber(pushed(other.number(), changed.number()));
    if (other.kind() != Property::Kind::Vector) return;
    const std::span<float> components = other.components();
    std::transform(components.begin(), components.end(), changed.components().begin(), components.begin(), pushed);
}

void makeValid(const Property& property) {
    const Property::Kind kind = property.kind();
    if ((kind == Property::Kind::Number || kind == Property::Kind::Count) && !property.allows(property.number())) {
        setToTypicalValue(property);
    }
    for (std::size_t i = 0; i < property.size(); ++i) makeValid(property[i]);
    while (kind == Property::Kind::List && property.size() < property.leastSize()) appendValid(property);
}

void appendValid(const Property& list) {
    const Property child = list.append();
    if (child.kind() == Property::Kind::Stop) return writeStops(list, {{0, Color(1)}, {1, Color(1)}});
    if (child.kind() == Property::Kind::Rgba) std::fill(child.components().begin(), child.components().end(), 1.0F);
    // Zero is not valid as a direction, and not useful as a duration.
    if (child.kind() == Property::Kind::Vector) child.components().back() = 1;
    // Four numbers are a region, whose last two are its size.
    if (child.kind() == Property::Kind::Vector && child.components().size() == 4) child.components()[2] = 1;
    if (child.kind() == Property::Kind::Number && child.unit() == "s") setToTypicalValue(child);
    makeValid(child);
}

std::string rangeText(const Property& property) {
    const bool hasLeast = property.least() > -limits::magnitude;
    const bool hasGreatest = property.greatest() < limits::magnitude;
    std::ostringstream text;
    text.precision(9);
    if (hasLeast) text << (property.allows(property.least()) ? "at least " : "above ") << property.least();
    if (hasLeast && hasGreatest) text << ", ";
    if (hasGreatest) text << (property.allows(property.greatest()) ? "at most " : "below ") << property.greatest();
    return text.str();
}

}  // namespace spindrift::samples
