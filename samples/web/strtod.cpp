// The C library's strtod computes in 128-bit floats, whose code is a fiftieth of the download. The browser gives the
// same double for every decimal number, and the core reads no other kind.
#include <emscripten/val.h>

#include <cstring>
#include <string>

// The linker's --wrap sends every call here.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" double __wrap_strtod(const char* text, char** end) {
    const std::size_t length = std::strspn(text, "0123456789+-.eE");
    if (end != nullptr) *end = const_cast<char*>(text) + length;
    return emscripten::val::global("parseFloat")(std::string(text, length)).as<double>();
}
