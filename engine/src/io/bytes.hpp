#pragma once

#include <spindrift/result.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

/// These helpers are shared by the readers of all file formats.
namespace spindrift::io {

/// Reads an unsigned number of `count` bytes, at most 4, at offset `at`. Bytes past the end count as zero, so a reader
/// can parse a truncated header without checking each field.
inline std::uint32_t numberAt(std::string_view bytes, std::size_t at, std::size_t count, bool isBigEndian = false) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t index = at + (isBigEndian ? i : count - 1 - i);
        number = number << 8U | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
    }
    return number;
}

inline std::uint32_t bigEndianAt(std::string_view bytes, std::size_t at, std::size_t count) {
    return numberAt(bytes, at, count, true);
}

/// Reads a little-endian value that lies wholly within the bytes.
template <class T>
T valueAt(std::string_view bytes, std::size_t at) {
    static_assert(std::endian::native == std::endian::little);
    T value;
    std::memcpy(&value, bytes.data() + at, sizeof value);
    return value;
}

/// Works like substr, but returns an empty view where substr would throw.
inline std::string_view slice(std::string_view bytes, std::size_t at, std::size_t count = std::string_view::npos) {
    return bytes.substr(std::min(at, bytes.size()), count);
}

inline std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// Returns true for a space and for every control character.
constexpr bool isSpacing(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// Removes the next word from the text, with the blanks before it, and returns it. At the end of the text it returns an
/// empty view.
inline std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::find_if_not(text.begin(), text.end(), isSpacing) - text.begin());
    const std::string_view word = text.substr(0, std::find_if(text.begin(), text.end(), isSpacing) - text.begin());
    text.remove_prefix(word.size());
    return word;
}

/// Removes the next line from the text, with its LF, CRLF or CR.
inline std::string_view takeLine(std::string_view& text) {
    const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line = text.substr(0, std::find_if(text.begin(), text.end(), endsLine) - text.begin());
    text = slice(text, line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1));
    return line;
}

inline Error truncatedFile() {
    return {ErrorCode::Syntax, "", "is cut short"};
}

/// Returns the error for a format that the CMake option has left out. A page's visitor has no use for the option's
/// name.
inline Error leftOutOfBuild(const std::string& format, [[maybe_unused]] const std::string& option) {
#ifdef __EMSCRIPTEN__
    return {ErrorCode::Unsupported, "", "is " + format + ", which cannot be read in a browser; save it in another way"};
#else
    return {ErrorCode::Unsupported, "", "is " + format + ", and this Spindrift was built with " + option + " off"};
#endif
}

inline Error pastLimit(std::size_t limit, const std::string& unit) {
    return {ErrorCode::LimitExceeded, "", "is past the limit of " + std::to_string(limit) + " " + unit};
}

}  // namespace spindrift::io
