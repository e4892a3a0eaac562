#pragma once

#include <string>
#include <vector>

// What differs between systems about a program's arguments and output.
namespace spindrift::samples {

/// The program's arguments in UTF-8, without its name. From here on, the output is taken for UTF-8 too.
std::vector<std::string> openConsole(int count, char** words);

/// Lets standard output carry any bytes, and makes a reader that has left an error like any other.
void makeOutputRaw();

}  // namespace spindrift::samples
