#pragma once

#include <spindrift/export.h>

#include <string>
#include <string_view>

namespace spindrift {

/// A short decimal, the same in every locale, that gives `value` again when parsed as a double and then narrowed.
SPINDRIFT_API std::string formatNumber(float value);
SPINDRIFT_API std::string formatNumber(double value);

/// A user's UTF-8 text made fit for a message: control characters become '?', and a long text is cut short.
SPINDRIFT_API std::string excerpt(std::string_view text);

/// The excerpt in double quotes.
SPINDRIFT_API std::string quote(std::string_view text);

/// True for every byte of a UTF-8 character but its first.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace spindrift
