#include "program/console.hpp"
#include "scene/catalogue.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

#include <cstdio>
#include <cstdlib>

// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the faster one to a program that exports these.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;                 // NOLINT(readability-identifier-naming)
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;  // NOLINT(readability-identifier-naming)
}

namespace spindrift::samples {

// The arguments that main gets are in the system's code page, and have lost any letter that it lacks. So they are
// fetched again as UTF-16.
std::vector<std::string> openConsole(int count, char** /*words*/) {
    static const UINT shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shellsCodePage); });

    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(toUtf8(wide[i]));
    LocalFree(wide);
    return arguments;
}

void makeOutputRaw() {
    _setmode(_fileno(stdout), _O_BINARY);
}

}  // namespace spindrift::samples
