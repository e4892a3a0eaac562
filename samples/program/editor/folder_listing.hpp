#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift::samples {

/// Lists "../", a folder's subfolders, each with a slash, and then its files that have one of these extensions in any
/// letter case. Hidden entries are left out.
std::vector<std::string> listFolder(const std::filesystem::path& folder, std::span<const std::string_view> extensions);

/// Returns the extensions of the files that hold a kind of asset, as io::assetKind names it.
std::vector<std::string_view> extensionsOf(std::string_view kind);

/// Returns the names of the built-in samples' files of that kind.
std::vector<std::string> builtInAssets(std::string_view kind);

}  // namespace spindrift::samples
