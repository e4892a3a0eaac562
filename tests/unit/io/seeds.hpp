#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace spindrift::test {

/// The bytes of each file in a folder of tests/fuzz/seeds, by its name.
inline std::map<std::string, std::string> seedFiles(const std::string& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(SPINDRIFT_SEEDS_FOLDER "/" + folder)) {
        std::ifstream stream(entry.path(), std::ios::binary);
        files[entry.path().filename().string()] = std::string(std::istreambuf_iterator<char>(stream), {});
    }
    return files;
}

/// The text with the first `old` in it replaced. Throws if there is none.
inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

/// Returns the bytes of the numbers, which are floats unless a type is named.
template <class T = float>
std::string bytesOf(const std::vector<std::type_identity_t<T>>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace spindrift::test
