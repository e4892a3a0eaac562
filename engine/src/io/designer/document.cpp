#include "io/designer/document.hpp"

#include "effect/text.hpp"
#include "io/designer/binary_plist.hpp"
#include "io/files.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <locale>
#include <optional>
#include <sstream>

namespace spindrift::io::designer {
namespace {

/// This bounds the XML parser's memory. A real file has about 200 tags and attributes.
constexpr std::size_t maxTags = 20'000;

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::optional<double> parseNumber(std::string_view text, char decimalMark) {
    if (text.size() > limits::textBytes) return std::nullopt;
    std::string word = inLowerCase(text);
    if (word == "true" || word == "false" || word.empty()) return word == "true" ? 1 : 0;
    std::replace(word.begin(), word.end(), decimalMark, '.');
    std::istringstream stream(word);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && (stream >> std::ws).eof() ? std::optional(number) : std::nullopt;
}

Error pastLimit(std::size_t limit, const std::string& things) {
    return {ErrorCode::LimitExceeded, "", "has more than the limit of " + std::to_string(limit) + " " + things};
}

/// Walks the XML tree, and stops at the first thing that no Particle Designer file holds.
struct XmlChecker : pugi::xml_tree_walker {
    Status status;

    bool for_each(pugi::xml_node& node) override {
        if (static_cast<std::size_t>(depth()) > limits::effectFileNesting) {
            status = pastLimit(limits::effectFileNesting, "levels of nesting");
        } else if (std::strlen(node.name()) > limits::textBytes) {
            status = pastLimit(limits::textBytes, "characters in a tag's name");
        } else if (node.type() == pugi::node_doctype && std::strstr(node.value(), "<!ENTITY") != nullptr) {
            status = Error{ErrorCode::Unsupported, "", "declares XML entities, which are not expanded"};
        }
        return static_cast<bool>(status);
    }
};

Status loadXml(std::string_view xml, pugi::xml_document& tree) {
    if (xml.size() > limits::effectFileBytes) return tooLarge(limits::effectFileBytes);
    if (xml.starts_with("bplist")) {
        const Result<std::string> converted = xmlOfBinaryPlist(xml, maxTags);
        return converted ? loadXml(*converted, tree) : converted.errors();
    }
    const auto marks = std::count_if(xml.begin(), xml.end(), [](char c) { return c == '<' || c == '='; });
    if (static_cast<std::size_t>(marks) > maxTags) {
        return pastLimit(maxTags, "tags and attributes");
    }
    const pugi::xml_parse_result parsed =
        tree.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_trim_pcdata | pugi::parse_doctype);
    if (!parsed) {
        // pugixml's offset counts the bytes of the text as UTF-8, so the line number is right only for that encoding.
        const std::string_view before = xml.substr(0, parsed.offset);
        const std::string line = "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n')) + ": ";
        return Error{ErrorCode::Syntax, "",
                     (parsed.encoding == pugi::encoding_utf8 ? line : "") + parsed.description()};
    }
    XmlChecker checker;
    tree.traverse(checker);
    return checker.status;
}

}  // namespace

void Document::add(const std::string& key, std::string_view value) {
    entries_[inLowerCase(key)] = {key, std::string(value)};
    if (value.find('.') != std::string_view::npos && parseNumber(value, '.')) decimalMark_ = '.';
}

Result<Document> Document::parse(std::string_view xml) {
    pugi::xml_document tree;
    if (const Status loaded = loadXml(xml, tree); !loaded) return loaded.errors();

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
            const bool holdsText = tag != "true" && tag != "false" && tag != "array" && tag != "dict";
            document.add(key.child_value(), holdsText ? value.child_value() : tag);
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

std::string Document::fileName(std::string_view key) {
    std::string name = text(key);
    if (name.size() > limits::textBytes) {
        refuse({ErrorCode::LimitExceeded, std::string(key), pastLimit(limits::textBytes, "characters").message});
        return {};
    }
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

double Document::number(std::string_view key, double missing, double limit) {
    const std::string written = text(key);
    if (written.empty()) return missing;
    const std::optional<double> parsed = parseNumber(written, decimalMark_);
    if (!parsed) {
        refuse({ErrorCode::InvalidValue, std::string(key), "must be a number, not " + quote(written)});
    } else if (std::abs(*parsed) > limit) {
        refuse({ErrorCode::LimitExceeded, std::string(key), "is past the limit of " + formatNumber(limit)});
    } else {
        return *parsed;
    }
    return missing;
}

void Document::refuse(Error error) {
    const auto isAboutKey = [&error](const Error& known) { return known.path == error.path; };
    if (std::none_of(errors_.begin(), errors_.end(), isAboutKey)) errors_.push_back(std::move(error));
}

std::vector<std::string> Document::unusedKeys() const {
    std::vector<std::string> keys;
    for (const auto& [lower, entry] : entries_) {
        if (!entry.used && parseNumber(entry.value, decimalMark_) != 0.0) keys.push_back(entry.key);
    }
    return keys;
}

}  // namespace spindrift::io::designer
