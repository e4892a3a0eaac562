#pragma once

#include <spindrift/result.hpp>

#include <imgui.h>

#include <string_view>

// The panels are set in the system's fonts. Dear ImGui draws only the letters that are in its atlas, so the atlas
// starts with Latin-1 and takes in other letters as they are needed.
namespace spindrift::samples {

/// The atlas holds its fonts in this order.
enum class Typeface { Text, Strong, Heading };

/// Fails if the system has no font that can be drawn.
Status findFonts();

/// Makes sure that this UTF-8 text can be drawn from the next frame on, as far as the system has fonts for it.
void requireGlyphs(std::string_view text);
void requireGlyph(ImWchar letter);
/// Returns whether letters have been required since the atlas was last built.
bool lacksGlyphs();
/// Fills Dear ImGui's atlas for so many framebuffer pixels in a logical one. Call it between frames.
void buildFontAtlas(float pixelRatio);

ImFont* fontOf(Typeface typeface);

}  // namespace spindrift::samples
