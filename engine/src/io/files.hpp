#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <system_error>

namespace spindrift::io {

/// Returns the bytes of a regular file. One that is larger than `limit` is refused unread. The error does not name the
/// file.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit);

Error unreadable(const std::error_code& cause);

/// Returns the error for an input of more than `limit` bytes.
Error tooLarge(std::size_t limit);

/// Returns the error for the file that takes an effect's files past limits::assetFileBytes in all.
Error filesTooLarge();

/// Returns the error for a file that an import names, and that is not within the import's folder.
Error outsideFolder();

/// These two convert explicitly, because on Windows a plain std::string is taken to be in the system's code page.
std::filesystem::path pathFromUtf8(const std::string& text);
std::string toUtf8(const std::filesystem::path& path);

inline Errors inFile(Errors errors, const std::string& name) {
    for (Error& error : errors) error.file = name;
    return errors;
}

}  // namespace spindrift::io
