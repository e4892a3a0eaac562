#include "program/viewer/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <imgui_internal.h>

#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace spindrift::samples {
namespace {

struct FontFace {
    std::string file;
    int index = 0;  ///< A collection holds several faces in one file.
    std::shared_ptr<FcCharSet> letters;
};

struct FontLibrary {
    /// Each list starts with the best face. The others stand in for letters that it lacks.
    std::vector<FontFace> regular;
    std::vector<FontFace> bold;
    std::set<ImWchar> letters;
    std::size_t lettersInAtlas = 0;
};

/// Dear ImGui's rasteriser reads TrueType and CFF outlines, and neither colour fonts nor variable ones.
bool isDrawable(FcPattern* font) {
    FcChar8* format = nullptr;
    FcBool isColor = FcFalse;
    FcBool isVariable = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &isColor);
    FcPatternGetBool(font, FC_VARIABLE, 0, &isVariable);
    if (FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch) return false;
    const std::string_view name = reinterpret_cast<const char*>(format);
    return (name == "TrueType" || name == "CFF") && isColor == FcFalse && isVariable == FcFalse;
}

std::vector<FontFace> facesLike(const char* description) {
    // The rest of an index names one style of a variable font.
    constexpr int faceIndexMask = 0xffff;
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultMatch;
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
        FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    std::vector<FontFace> faces;
    if (!sorted) return faces;
    for (FcPattern* font : std::span(sorted->fonts, sorted->nfont)) {
        FcChar8* file = nullptr;
        FcCharSet* letters = nullptr;
        int index = 0;
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (file == nullptr || letters == nullptr || !isDrawable(font)) continue;
        faces.push_back(
            {reinterpret_cast<const char*>(file), index & faceIndexMask, {FcCharSetCopy(letters), FcCharSetDestroy}});
    }
    return faces;
}

FontLibrary& fontLibrary() {
    static FontLibrary library = [] {
        constexpr ImWchar lastOfLatin1 = 0xff;
        FontLibrary found{facesLike("Inter,sans-serif"), facesLike("Inter,sans-serif:semibold"), {}};
        for (ImWchar letter = ' '; letter <= lastOfLatin1; ++letter) found.letters.insert(letter);
        return found;
    }();
    return library;
}

/// These are Dear ImGui's glyph ranges, by the index of the face that draws them.
using GlyphRanges = std::map<std::size_t, std::vector<ImWchar>>;

GlyphRanges shareOutLetters(const std::vector<FontFace>& faces, const std::set<ImWchar>& letters) {
    GlyphRanges ranges;
    for (const ImWchar letter : letters) {
        for (std::size_t i = 0; i < faces.size(); ++i) {
            if (FcCharSetHasChar(faces[i].letters.get(), letter) == FcFalse) continue;
            ranges[i].insert(ranges[i].end(), {letter, letter});
            break;
        }
    }
    for (auto& [face, list] : ranges) list.push_back(0);
    return ranges;
}

void addFont(const std::vector<FontFace>& faces, const GlyphRanges& ranges, float pixels) {
    ImFontConfig config;
    config.OversampleH = 2;
    for (const auto& [face, list] : ranges) {
        config.FontNo = faces[face].index;
        ImGui::GetIO().Fonts->AddFontFromFileTTF(faces[face].file.c_str(), std::round(pixels), &config, list.data());
        config.MergeMode = true;
    }
}

}  // namespace

Status findFonts() {
    if (!fontLibrary().regular.empty()) return {};
    return Error{ErrorCode::File, {}, "fontconfig finds no TrueType or OpenType font; install one, such as Inter"};
}

void requireGlyph(ImWchar letter) {
    if (letter >= ' ') fontLibrary().letters.insert(letter);
}

void requireGlyphs(std::string_view text) {
    for (const char* next = text.data(); next < text.data() + text.size() && *next != '\0';) {
        unsigned letter = 0;
        next += ImTextCharFromUtf8(&letter, next, text.data() + text.size());
        requireGlyph(static_cast<ImWchar>(letter));
    }
}

bool lacksGlyphs() {
    return fontLibrary().letters.size() != fontLibrary().lettersInAtlas;
}

void buildFontAtlas(float pixelRatio) {
    constexpr float textPixels = 15;
    constexpr float headingPixels = 24;
    FontLibrary& library = fontLibrary();
    const GlyphRanges regular = shareOutLetters(library.regular, library.letters);
    const GlyphRanges bold = shareOutLetters(library.bold, library.letters);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    addFont(library.regular, regular, textPixels * pixelRatio);
    addFont(library.bold, bold, textPixels * pixelRatio);
    addFont(library.bold, bold, headingPixels * pixelRatio);
    atlas.Build();  // The atlas reads the ranges now, and not afterwards.
    library.lettersInAtlas = library.letters.size();
}

ImFont* fontOf(Typeface typeface) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(typeface)];
}

}  // namespace spindrift::samples
