#include <spindrift/result.hpp>

namespace spindrift {

std::string toString(const Errors& errors) {
    std::string text;
    for (const Error& error : errors) {
        if (!text.empty()) text += '\n';
        if (!error.file.empty()) text += error.file + ": ";
        if (!error.path.empty()) text += error.path + ": ";
        text += error.message;
    }
    return text;
}

}  // namespace spindrift
