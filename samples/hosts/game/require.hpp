#pragma once

#include <cstdio>
#include <cstdlib>

/// Ends the program with the message, unless the condition holds.
inline void require(bool condition, const char* message) {
    if (condition) return;
    std::fprintf(stderr, "%s\n", message);
    std::exit(EXIT_FAILURE);
}
