#include "program/console.hpp"

#include <csignal>

namespace spindrift::samples {

std::vector<std::string> openConsole(int count, char** words) {
    return {words + (count > 0 ? 1 : 0), words + count};
}

void makeOutputRaw() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

}  // namespace spindrift::samples
