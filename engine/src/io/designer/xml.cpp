#include "io/designer/xml.hpp"

#include "io/designer/binary_plist.hpp"
#include "io/files.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <cstring>

namespace spindrift::io::designer {
namespace {

/// This bounds the XML parser's memory. A real file has about 200 tags and attributes.
constexpr std::size_t maxTags = 20'000;

/// Walks the XML tree, and stops at the first thing that no Particle Designer file holds.
struct XmlChecker : pugi::xml_tree_walker {
    Status status;

    bool for_each(pugi::xml_node& node) override {
        if (static_cast<std::size_t>(depth()) > limits::effectFileNesting) {
            status = pastFileLimit(limits::effectFileNesting, "levels of nesting");
        } else if (std::strlen(node.name()) > limits::textBytes) {
            status = pastFileLimit(limits::textBytes, "characters in a tag's name");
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
        return pastFileLimit(maxTags, "tags and attributes");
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

Result<Document> parseDocument(std::string_view xml) {
    pugi::xml_document tree;
    if (const Status loaded = loadXml(xml, tree); !loaded) return loaded.errors();

    const pugi::xml_node root = tree.document_element();
    Document document(inLowerCase(root.name()) == "particleemitterconfig");
    if (document.isPex()) {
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
    return document;
}

}  // namespace spindrift::io::designer
