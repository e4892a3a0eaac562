#include "files/effect_text.hpp"

#include "files/json_patch.hpp"

#include <spindrift/io.hpp>

#include <algorithm>

namespace spindrift::samples {
namespace {

std::size_t depthOf(const JsonSyntax& node) {
    std::size_t depth = 0;
    for (const JsonSyntax& item : node.items) depth = std::max(depth, depthOf(item) + 1);
    return depth;
}

}  // namespace

std::string revisedText(std::string_view text, const Effect& effect) {
    std::string wanted = io::toJson(effect);
    const Result<Effect> original = io::parseDraft(text);
    if (!original) return wanted;
    const std::string unedited = io::toJson(*original);
    const JsonSyntax written = parseSyntax(text);
    const JsonSyntax before = parseSyntax(unedited);
    const JsonSyntax after = parseSyntax(wanted);

    // A key that only spells out a default can clash with an edit, as a sphere's radius does once the shape is a box.
    // So each patch is read back, and such keys are given up from the innermost objects outwards until it is right.
    for (std::size_t trustedDepth = depthOf(written); trustedDepth > 0; --trustedDepth) {
        std::string patched = patchJson(written, before, after, trustedDepth);
        const Result<Effect> readBack = io::parseDraft(patched);
        if (readBack && io::toJson(*readBack) == wanted) return patched;
    }
    return patchJson(written, before, after, 0);
}

}  // namespace spindrift::samples
