#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace spindrift::samples {

/// A file's stamp changes when the file is written, replaced or removed.
struct FileStamp {
    std::filesystem::file_time_type time{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& file);

/// Notices changes to files. It goes by their names, so a file may be replaced, or vanish and come back.
class Watcher {
public:
    /// Does nothing for a file that is watched already.
    void watch(const std::filesystem::path& file);
    /// Returns whether files have changed, and have then stayed the same since the last call. That lets a save in
    /// progress finish.
    bool poll();

private:
    struct Watched {
        FileStamp reported;
        FileStamp seen;
    };

    std::map<std::filesystem::path, Watched> files_;
};

}  // namespace spindrift::samples
