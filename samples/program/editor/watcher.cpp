#include "program/editor/watcher.hpp"

#include <utility>

namespace spindrift::samples {

FileStamp stampOf(const std::filesystem::path& file) {
    std::error_code missing;  // For a missing file, both calls give a value that no real file has.
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void Watcher::watch(const std::filesystem::path& file) {
    const FileStamp now = stampOf(file);
    files_.try_emplace(file, Watched{now, now});
}

bool Watcher::poll() {
    bool changed = false;
    bool still = true;
    for (auto& [file, watched] : files_) {
        const FileStamp now = stampOf(file);
        still = std::exchange(watched.seen, now) == now && still;
        changed = changed || now != watched.reported;
    }
    if (!changed || !still) return false;
    for (auto& [file, watched] : files_) watched.reported = watched.seen;
    return true;
}

}  // namespace spindrift::samples
