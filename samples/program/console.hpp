#pragma once

#include <string>
#include <vector>

// These functions hide how a program's arguments and output differ between systems.
namespace spindrift::samples {

/// Returns the program's arguments in UTF-8, without its name. It also makes the console take the output for UTF-8.
std::vector<std::string> openConsole(int count, char** words);

/// Lets standard output carry any bytes, and turns a closed pipe into a write error instead of a signal.
void makeOutputRaw();

}  // namespace spindrift::samples
