#pragma once

#include <spindrift/property.hpp>

#include <string>
#include <vector>

namespace spindrift::samples {

/// Returns a child's path, in the form of Error::path.
std::string childPath(const Property& parent, const std::string& path, std::size_t index);

/// Returns whether one of the errors is at this path or under it.
bool hasErrorAt(const Errors& errors, const std::string& path);

struct NamedFile {
    Property property;
    std::string path;
};

/// Returns every property of the effect that names a file.
std::vector<NamedFile> filesIn(Effect& effect);

/// Copies a number, a vector, a colour or a range of them to another of the same kind.
void copyValue(const Property& from, const Property& to);
/// After one end of a range has changed, pushes the other so that they stay in order. Colours have no order.
void keepInOrder(const Property& range, std::size_t changedEnd);

/// Makes a newly created part valid: numbers come into their range, and lists get the items that they need.
void makeValid(const Property& property);
/// Appends a valid child to a List or an Optional. An empty curve gets two stops that change nothing.
void appendValid(const Property& list);

/// Describes a number's range, such as "above 0, at most 1". The text is empty where any number will do.
std::string rangeText(const Property& property);

}  // namespace spindrift::samples
