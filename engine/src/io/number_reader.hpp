#pragma once

#include <algorithm>
#include <locale>
#include <optional>
#include <sstream>
#include <string_view>

namespace spindrift::io {

/// Reads decimal numbers in any locale. Not every standard library that we build with has std::from_chars for floats.
class NumberReader {
public:
    NumberReader() { stream_.imbue(std::locale::classic()); }

    /// Returns nothing unless the whole word is one finite number.
    std::optional<float> read(std::string_view word) {
        constexpr std::size_t maxLength = 400;  // Any double fits in this, even when written with no exponent.
        constexpr double maxMagnitude = 1e30;   // Clamping to this keeps the conversion to float defined.
        if (word.size() > maxLength) return {};
        stream_.clear();
        stream_.str(std::string(word));
        double number = 0;
        if (!(stream_ >> number) || !stream_.eof()) return {};
        return static_cast<float>(std::clamp(number, -maxMagnitude, maxMagnitude));
    }

    /// Also takes a comma for the point, since some exporters write in their user's locale.
    std::optional<float> readWithEitherMark(std::string_view word) {
        std::string plain(word);
        std::replace(plain.begin(), plain.end(), ',', '.');
        return read(plain);
    }

private:
    std::istringstream stream_;
};

}  // namespace spindrift::io
