// A host may include <windows.h> first, with all its macros, and may use our namespace beside its names.
#include <windows.h>

// MinGW's standard library does not allow min and max as macros. Microsoft's does, and so does glm.
#include <cassert>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>

#include <glm/glm.hpp>

#define min(a, b) ((a) < (b) ? (a) : (b))  // NOLINT(readability-identifier-naming)
#define max(a, b) ((a) > (b) ? (a) : (b))  // NOLINT(readability-identifier-naming)

#include <spindrift/spindrift.h>
#include <spindrift/cpu.hpp>
#include <spindrift/io.hpp>
#include <spindrift/spindrift.hpp>

using namespace spindrift;

Result<Engine> createWithWin32Names(HMODULE library) {
    return Engine::create({.getProcAddress = [=](const char* name) { return GetProcAddress(library, name); }});
}
