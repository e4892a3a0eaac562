// When it is preloaded, this makes the driver faulty in the way that SPINDRIFT_FAULT names. "blend" ignores the blend
// factors, and "slow fences" says a few times that a fence which has passed has not.
#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

namespace {

using Function = void (*)();
using GetSync = void (*)(void* sync, unsigned name, int count, int* length, int* values);

GetSync driversGetSync = nullptr;

void ignoreBlend(unsigned /*buffer*/, unsigned /*a*/, unsigned /*b*/, unsigned /*c*/, unsigned /*d*/) {}

void getSyncLate(void* sync, unsigned name, int count, int* length, int* values) {
    constexpr int unsignaled = 0x9118;
    static int calls = 0;
    driversGetSync(sync, name, count, length, values);
    if (++calls % 4 != 0) *values = unsignaled;
}

}  // namespace

extern "C" Function eglGetProcAddress(const char* name) {
    const Function function =
        reinterpret_cast<decltype(&eglGetProcAddress)>(dlsym(RTLD_NEXT, "eglGetProcAddress"))(name);
    const char* variable = std::getenv("SPINDRIFT_FAULT");
    const std::string_view fault = variable != nullptr ? variable : "";
    if (fault == "blend" && std::string_view(name).starts_with("glBlendFuncSeparatei"))
        return reinterpret_cast<Function>(ignoreBlend);
    if (fault != "slow fences" || std::string_view(name) != "glGetSynciv") return function;
    driversGetSync = reinterpret_cast<GetSync>(function);
    return reinterpret_cast<Function>(getSyncLate);
}
