#pragma once

#include <filesystem>
#include <system_error>

/// These functions wait until what has been written is on the disk, so that it survives a power cut.
namespace spindrift::samples {

std::error_code syncFile(const std::filesystem::path& file);

/// Syncs a folder's list of names, where the system and the file system allow that. If they do not, a power cut may
/// undo a rename, but cannot leave it half done.
void syncFolder(const std::filesystem::path& folder);

}  // namespace spindrift::samples
