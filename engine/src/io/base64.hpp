#pragma once

#include <string>
#include <string_view>

namespace spindrift::io {

/// Skips line breaks, padding and any other stray character. Real damage shows later, when the bytes are decoded.
inline std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    int bitCount = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6U | digit;
        if ((bitCount += 6) >= 8) bytes += static_cast<char>(bits >> (bitCount -= 8));
    }
    return bytes;
}

}  // namespace spindrift::io
