#pragma once

#include <spindrift/limits.hpp>
#include <spindrift/result.hpp>

#include <map>
#include <string_view>

namespace spindrift::io::designer {

/// The keys of a Particle Designer file, in one form for both of its spellings: a .pex's `<gravity x="1"/>` is the key
/// gravityx, as in a .plist. Keys match without regard to case.
class Document {
public:
    static Result<Document> parse(std::string_view xml);

    bool isPex() const { return isPex_; }
    /// Empty for a key that is missing.
    std::string text(std::string_view key);
    /// The same, with forward slashes.
    std::string fileName(std::string_view key);
    /// A key that is there but holds no number is an error, so ask only for those of the mode in use.
    double number(std::string_view key, double missing = 0, double limit = limits::magnitude);

    /// Adds to the errors, unless its key already has one.
    void refuse(Error error);
    const Errors& errors() const { return errors_; }
    /// The keys that nothing has asked for, and that are not off or zero, as the file spells them.
    std::vector<std::string> unusedKeys() const;

private:
    struct Entry {
        std::string key;
        std::string value;
        bool used = false;
    };

    void add(const std::string& key, std::string_view value);

    std::map<std::string, Entry> entries_;  ///< By the key in lower case.
    bool isPex_ = false;
    char decimalMark_ = ',';  ///< Once any number has a point, a comma may be one between thousands, and is refused.
    Errors errors_;
};

}  // namespace spindrift::io::designer
