#include "io/color_text.hpp"

#include <charconv>
#include <cmath>

namespace spindrift::io {

std::optional<Color> parseHexColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return std::nullopt;
    Color color(1);
    int channel = 0;
    for (text.remove_prefix(1); !text.empty(); text.remove_prefix(2)) {
        unsigned byte = 0;
        if (std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2) return std::nullopt;
        color[channel++] = static_cast<float>(byte) / 255;
    }
    return color;
}

std::optional<std::string> formatHexColor(const Color& color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int channel = 0; channel < (color.w == 1 ? 3 : 4); ++channel) {
        const auto byte = static_cast<std::size_t>(std::lround(color[channel] * 255)) % 256;
        text += {digits[byte / 16], digits[byte % 16]};
    }
    if (parseHexColor(text) != color) return std::nullopt;
    return text;
}

}  // namespace spindrift::io
