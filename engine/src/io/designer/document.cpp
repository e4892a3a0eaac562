#include "io/designer/document.hpp"

#include "effect/text.hpp"
#include "io/files.hpp"

#include <spindrift/limits.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <locale>
#include <optional>
#include <sstream>

namespace spindrift::io::designer {
namespace {

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
    return lower;
}

std::optional<double> parseNumber(const std::string& text) {
    const std::string word = inLowerCase(text);
    if (word == "true" || word == "false" || word.empty()) return word == "true" ? 1 : 0;
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && (stream >> std::ws).eof() ? std::optional(number) : std::nullopt;
}

}  // namespace

void Document::add(const std::string& key, std::string_view value) {
    entries_[inLowerCase(key)] = {key, std::string(value)};
}

Result<Document> Document::parse(std::string_view xml) {
    if (xml.size() > limits::effectFileBytes) return tooLarge(limits::effectFileBytes);
    if (static_cast<std::size_t>(std::count_if(xml.begin(), xml.end(), [](char c) { return c == '<' || c == '"'; })) >
        limits::effectFileValues) {
        return Error{ErrorCode::LimitExceeded, "",
                     "has more than " + std::to_string(limits::effectFileValues) + " tags and values"};
    }
    if (xml.starts_with("bplist")) {
        return Error{ErrorCode::Unsupported, "", "is a binary property list; convert it with plutil -convert xml1"};
    }
    pugi::xml_document tree;
    if (const auto parsed = tree.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_trim_pcdata);
        !parsed) {
        const std::string_view before = xml.substr(0, parsed.offset);
        return Error{
            ErrorCode::Syntax, "",
            "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n')) + ": " + parsed.description()};
    }

    Document document;
    const pugi::xml_node root = tree.document_element();
    document.isPex_ = inLowerCase(root.name()) == "particleemitterconfig";
    if (document.isPex_) {
        for (const pugi::xml_node& element : root.children()) {
            for (const pugi::xml_attribute& attribute : element.attributes()) {
                const std::string part = attribute.name();
                document.add(element.name() + (inLowerCase(part) == "value" ? "" : part), attribute.value());
            }
        }
    } else {
        for (const pugi::xml_node& key : root.child("dict").children("key")) {
            const pugi::xml_node value = key.next_sibling();
            const std::string_view tag = value.name();
            document.add(key.child_value(), tag == "true" || tag == "false" ? tag : value.child_value());
        }
    }
    if (!document.entries_.contains("maxparticles")) {
        return Error{ErrorCode::Syntax, "maxParticles", "is missing, so this is not a Particle Designer file"};
    }
    return document;
}

std::string Document::text(std::string_view key) {
    const auto found = entries_.find(inLowerCase(key));
    if (found == entries_.end()) return {};
    found->second.used = true;
    return found->second.value;
}

double Document::number(std::string_view key, double missing) {
    const std::string written = text(key);
    if (written.empty()) return missing;
    const std::optional<double> parsed = parseNumber(written);
    if (!parsed) {
        errors_.push_back({ErrorCode::InvalidValue, std::string(key), "must be a number, not " + quote(written)});
    } else if (std::abs(*parsed) > limits::magnitude) {
        errors_.push_back({ErrorCode::LimitExceeded, std::string(key), "is past the limit of 1e9"});
    } else {
        return *parsed;
    }
    return missing;
}

std::vector<std::string> Document::unusedKeys() const {
    std::vector<std::string> keys;
    for (const auto& [lower, entry] : entries_) {
        if (!entry.used && parseNumber(entry.value) != 0.0) keys.push_back(entry.key);
    }
    return keys;
}

}  // namespace spindrift::io::designer
