#include "files/storage.hpp"
#include "files/sync.hpp"
#include "scene/catalogue.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

std::error_code writeAndClose(std::ofstream stream, std::string_view bytes) {
    if (stream << bytes) stream.close();
    return stream ? std::error_code() : std::error_code(errno, std::generic_category());
}

/// Unlike fs::canonical, this follows a link to a file that is not there yet. The links must not form a loop.
fs::path followLinks(fs::path file) {
    for (std::error_code isNoLink;;) {
        const fs::path next = fs::read_symlink(file, isNoLink);
        if (isNoLink) return file;
        file = file.parent_path() / next;
    }
}

std::error_code replace(const fs::path& file, std::string_view bytes) {
    std::error_code failure;
    const fs::file_status old = fs::status(file, failure);
    if (!fs::status_known(old)) return failure;
    if (fs::exists(old) && !fs::is_regular_file(old))
        return writeAndClose(std::ofstream(file, std::ios::binary), bytes);
    // A rename needs only the folder's permission, and would replace a read-only file. Opening the file to append
    // checks its own permission first.
    failure = fs::exists(old) ? writeAndClose(std::ofstream(file, std::ios::app), {}) : std::error_code();
    if (failure) return failure;

    const fs::path target = followLinks(file);
    std::random_device random;
    const fs::path temporary =
        target.parent_path() / (".spindrift-" + std::to_string(random()) + std::to_string(random()));
    std::ofstream stream(temporary, std::ios::binary);
    if (stream && fs::exists(old)) fs::permissions(temporary, old.permissions(), failure);
    if (!failure) failure = writeAndClose(std::move(stream), bytes);
    // Without this, the new name could reach the disk before the bytes, and a power cut would leave an empty file.
    if (!failure) failure = syncFile(temporary);
    if (!failure) fs::rename(temporary, target, failure);
    if (!failure) syncFolder(target.parent_path());
    if (std::error_code ignored; failure) fs::remove(temporary, ignored);
    return failure;
}

}  // namespace

Status writeFile(const fs::path& file, std::string_view bytes) {
    const std::error_code failure = replace(file, bytes);
    if (failure) return Error{ErrorCode::File, {}, "cannot be written: " + failure.message(), toUtf8(file)};
    return {};
}

}  // namespace spindrift::samples
