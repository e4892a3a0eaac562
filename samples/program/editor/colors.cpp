#include "program/editor/colors.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace spindrift::samples {

float intensityOf(const Color& color) {
    return std::max({color.r, color.g, color.b, 1.0F});
}

std::string hexOf(const Color& color, bool withAlpha) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int channel = 0; channel < (withAlpha ? 4 : 3); ++channel) {
        const long level = std::lround(255 * std::clamp(color[channel], 0.0F, 1.0F));
        text += {digits[level / 16], digits[level % 16]};
    }
    return text;
}

std::optional<Color> colorFromHex(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return {};
    Color color(1);
    for (int channel = 0; !text.empty(); ++channel, text.remove_prefix(2)) {
        unsigned level = 0;
        if (std::from_chars(text.data(), text.data() + 2, level, 16).ptr != text.data() + 2) return {};
        color[channel] = static_cast<float>(level) / 255;
    }
    return color;
}

}  // namespace spindrift::samples
