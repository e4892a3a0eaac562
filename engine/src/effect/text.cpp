#include "effect/text.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace spindrift {
namespace {

// std::to_chars would do, but not every standard library that we build with has it for floats.
template <class T>
std::string formatShortest(T value) {
    std::array<char, 40> buffer{};
    for (int digits = std::numeric_limits<T>::digits10; digits <= std::numeric_limits<T>::max_digits10; ++digits) {
        std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, static_cast<double>(value));
        if (static_cast<T>(std::strtod(buffer.data(), nullptr)) == value) break;
    }
    std::string text = buffer.data();
    const std::size_t point = text.find_first_not_of("0123456789e+-");
    if (std::isfinite(value) && point != std::string::npos) {
        text.replace(point, text.find_first_of("0123456789", point) - point, 1, '.');
    }
    return text;
}

}  // namespace

std::string formatNumber(float value) {
    return formatShortest(value);
}

std::string formatNumber(double value) {
    return formatShortest(value);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string shown;
    for (const char byte : text) {
        if (shown.size() >= longest && !continuesCharacter(byte)) return shown + "...";
        shown += static_cast<unsigned char>(byte) < ' ' || byte == '\x7f' ? '?' : byte;
    }
    return shown;
}

std::string quote(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

}  // namespace spindrift
