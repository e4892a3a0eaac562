#include "program/text.hpp"

#include "scene/catalogue.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace spindrift::samples {

std::string grouped(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

Status writeFile(const std::string& file, const std::string& bytes) {
    std::ofstream stream(pathFromUtf8(file), std::ios::binary);
    if (stream << bytes << std::flush) return {};
    return Error{ErrorCode::File, {}, "cannot be written: " + std::generic_category().message(errno), file};
}

}  // namespace spindrift::samples
