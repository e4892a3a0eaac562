#pragma once

#include <spindrift/limits.hpp>
#include <spindrift/result.hpp>

#include <map>
#include <string_view>

namespace spindrift::io::designer {

std::string inLowerCase(std::string_view text);
Error pastFileLimit(std::size_t limit, const std::string& things);

/// Holds the keys of a Particle Designer file in one form for both of its formats: a .pex's `<gravity x="1"/>` becomes
/// the key gravityx, as in a .plist. Keys match without regard to case.
class Document {
public:
    explicit Document(bool isPex) : isPex_(isPex) {}

    void add(const std::string& key, std::string_view value);
    bool has(std::string_view key) const { return entries_.contains(inLowerCase(key)); }

    bool isPex() const { return isPex_; }
    /// Returns the key's value and marks the key as used. A missing key gives an empty string.
    std::string text(std::string_view key);
    /// Works like `text`, and turns backslashes into forward slashes.
    std::string fileName(std::string_view key);
    /// Returns the key's number, or `missing`. A key that is present but holds no number is recorded as an error, so
    /// ask only for the keys of the emitter mode in use.
    double number(std::string_view key, double missing = 0, double limit = limits::magnitude);

    /// Records an error, unless its key already has one.
    void refuse(Error error);
    const Errors& errors() const { return errors_; }
    /// Returns the keys that nothing has asked for and that are not off or zero, as the file spells them.
    std::vector<std::string> unusedKeys() const;

private:
    struct Entry {
        std::string key;
        std::string value;
        bool used = false;
    };

    std::map<std::string, Entry> entries_;  ///< The map's keys are in lower case.
    bool isPex_;
    /// A comma is taken for a decimal mark until any number has a point. After that a comma might separate thousands,
    /// so it is refused.
    char decimalMark_ = ',';
    Errors errors_;
};

}  // namespace spindrift::io::designer
