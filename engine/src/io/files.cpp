#include "io/files.hpp"

#include <spindrift/limits.hpp>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace spindrift::io {

Error unreadable(const std::error_code& cause) {
    return {ErrorCode::File, "", "cannot be read: " + cause.message()};
}

Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit) {
    std::error_code failure;
    // Opening a FIFO would wait for a writer, and a device may never end.
    if (std::filesystem::is_other(file, failure))
        return Error{ErrorCode::File, "", "cannot be read: it is not a regular file"};
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure) return unreadable(failure);
    if (size > limit) return tooLarge(limit);

    std::string bytes(static_cast<std::size_t>(size), '\0');
    errno = EIO;  // A file that has shrunk fails to read without setting errno, so this value is reported then.
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return unreadable({errno, std::generic_category()});
    }
    return bytes;
}

Error filesTooLarge() {
    return {ErrorCode::LimitExceeded, "",
            "takes the effect's files past their limit of " + std::to_string(limits::assetFileBytes >> 20U) + " MiB"};
}

Error outsideFolder() {
    return {ErrorCode::File, "", "is outside the imported file's folder, and is not read"};
}

Error tooLarge(std::size_t limit) {
    return {ErrorCode::LimitExceeded, "", "is larger than the limit of " + std::to_string(limit >> 20U) + " MiB"};
}

std::filesystem::path pathFromUtf8(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace spindrift::io
